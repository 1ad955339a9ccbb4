/** Drawing in SVG, and taking a drawing out of the page. */
export const Svg = {
  /** @param {string} tag @param {Record<string, string | number>} [attributes] @param {...(Node | string)} children */
  make(tag, attributes = {}, ...children) {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes))
      element.setAttribute(name, String(value));
    element.append(...children);
    return element;
  },

  /** Copies of the page's symbols that a drawing uses, directly or through one another. @param {Element} drawing */
  defs(drawing) {
    const found = new Set([drawing]);
    for (const part of found) {
      for (const use of part.querySelectorAll("use")) {
        const symbol = document.getElementById(use.href.baseVal.slice(1));
        if (symbol) found.add(symbol);
      }
    }
    return Svg.make("defs", {}, ...[...found].slice(1).map((it) => it.cloneNode(true)));
  },

  /** @param {Element} drawing */
  file: (drawing) =>
    new Blob([new XMLSerializer().serializeToString(drawing)], { type: "image/svg+xml" }),

  /** Null where the browser gives none. @param {Blob} file @param {number} scale @returns {Promise<Blob | null>} */
  async png(file, scale) {
    const image = new Image();
    // From a folder, a blob's address would taint the canvas in some browsers.
    image.src = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(await file.text())}`;
    await image.decode();
    const canvas = Object.assign(document.createElement("canvas"), {
      width: image.width * scale,
      height: image.height * scale,
    });
    canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
    return new Promise((done) => canvas.toBlob(done));
  },
};
