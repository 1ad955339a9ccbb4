// The first mention of each term in what a script writes into a `data-terms` element: book/terms.py's twin.
(() => {
  /** Ids and patterns, from the glossary. @type {[string, string][]} */
  const forms = JSON.parse(document.getElementById("rulebook-terms")?.textContent ?? "[]");
  if (!forms.length) return;
  const PASSAGE = "[data-terms]";
  const NO_TERMS =
    "a, button, code, h1, h2, h3, h4, h5, h6, label, option, summary, svg, script, textarea, [data-no-terms]";
  // iOS 15 cannot look behind, so the sign before a word is matched too.
  const words = forms.map(([, pattern]) => `(${pattern})`).join("|");
  const mention = new RegExp(
    `(^|\\P{L})(?:${words})(?![\\p{L}\\d])(?=((?:’s)?[.,;:!?»”)]*))`,
    "giu",
  );

  /** @param {string} id @param {string} shown @param {string} before @param {string} after */
  function term(id, shown, before, after) {
    const word = Object.assign(document.createElement("span"), {
      className: "term",
      textContent: shown,
      tabIndex: 0,
    });
    word.dataset.term = id;
    word.setAttribute("role", "button");
    word.setAttribute("aria-describedby", `term-${id}`);
    const line = Object.assign(document.createElement("span"), { className: "term-line" });
    line.append(before, word, after);
    return line;
  }

  /** @param {Text} node @param {Set<string | null>} marked */
  function markText(node, marked) {
    const parts = [];
    let done = 0;
    for (const { 0: whole, 1: sign, index, ...groups } of node.data.matchAll(mention)) {
      const [id] = forms[forms.findIndex((_, place) => groups[place + 2])];
      if (marked.has(id)) continue;
      marked.add(id);
      const before = /[«“(]/.test(sign) ? sign : "";
      const after = groups[forms.length + 2];
      parts.push(
        node.data.slice(done, index + sign.length - before.length),
        term(id, whole.slice(sign.length), before, after),
      );
      done = index + whole.length + after.length;
    }
    if (!parts.length) return;
    parts.push(node.data.slice(done));
    // In a flex or grid box, each part would be laid out as an item of its own.
    const boxed = /flex|grid/.test(
      getComputedStyle(/** @type {Element} */ (node.parentElement)).display,
    );
    if (!boxed) return node.replaceWith(...parts);
    const sentence = document.createElement("span");
    sentence.append(...parts);
    node.replaceWith(sentence);
  }

  /** @param {Element} passage */
  function mark(passage) {
    const own = (/** @type {Element | null} */ element) => element?.closest(PASSAGE) === passage;
    const marked = new Set(
      [...passage.querySelectorAll("[data-term]")]
        .filter(own)
        .map((it) => it.getAttribute("data-term")),
    );
    const walker = document.createTreeWalker(passage, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(/** @type {Text} */ (walker.currentNode));
    for (const text of texts) {
      if (own(text.parentElement) && !text.parentElement?.closest(NO_TERMS)) markText(text, marked);
    }
  }

  const watcher = new MutationObserver((changes) => {
    const changed = changes.flatMap(({ target, addedNodes }) => [
      /** @type {Element} */ (target).closest(PASSAGE),
      ...[...addedNodes].flatMap((node) =>
        node instanceof HTMLElement
          ? [node.closest(PASSAGE), ...node.querySelectorAll(PASSAGE)]
          : [],
      ),
    ]);
    for (const passage of new Set(changed)) if (passage) mark(passage);
    watcher.takeRecords();
  });
  for (const widget of document.querySelectorAll("[data-widget]")) {
    widget.querySelectorAll(PASSAGE).forEach(mark);
    watcher.observe(widget, { childList: true, subtree: true });
  }
})();
