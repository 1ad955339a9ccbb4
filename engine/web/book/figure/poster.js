import { Svg } from "../../draw/svg.js";

const { make } = Svg;
const MARGIN = 24;
const GAP = 24;
const WIDE = 680;
// A saved file cannot reach the site's fonts.
const FONT = "Georgia, serif";
const BOLDER = 1.1;
const PNG_SCALE = 2;
const INK = "#2b2418";
const GOLD = "#85590a";
// As on the page, a verdict that the reader's rules overturn steps back and loses its tick or cross.
const BOLD = ".figure-title, [data-verdict]:not(.overruled *), .panel-label, .house-note";
const MARKS = 'use:is([*|href="#_yes"], [*|href="#_no"])';

/** What the page sets apart by its look needs punctuation here. @param {Node} node */
function wordsOf(node) {
  if (node instanceof Element && node.matches(".badge")) return `(${node.textContent})`;
  if (node instanceof Element && node.matches(".house-note > b")) return `${node.textContent}.`;
  return node.textContent;
}

/**
 * In ems. The file may be opened where Georgia is missing, so this allows for the widest of the usual
 * stand-ins, DejaVu Serif. @param {string} text
 */
function ems(text) {
  const width = (/** @type {string} */ sign) =>
    /[\silj.,:;]/.test(sign) ? 0.33 : /[\p{Lu}mwжмфшщыю]/u.test(sign) ? 0.86 : 0.61;
  return [...text].reduce((sum, sign) => sum + width(sign), 0);
}

/** @param {string} text @param {number} room in ems */
function wrap(text, room) {
  /** @type {string[]} */
  const lines = [];
  for (const word of text.trim().split(/[ \n]+/)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && ems(longer) <= room) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** @param {HTMLElement} figure */
function svg(figure) {
  const sheet = make("g", { fill: INK });
  /** Gives the height reached. @param {Iterable<Element>} paragraphs @param {number} left @param {number} top @param {number} room */
  function write(paragraphs, left, top, room) {
    for (const paragraph of paragraphs) {
      const size = paragraph.matches(".figure-title")
        ? 22
        : paragraph.matches("[data-verdict]")
          ? 17
          : 15;
      const weight = paragraph.matches(BOLD) ? "bold" : "normal";
      const fill = paragraph.matches(".house-note") ? GOLD : INK;
      const text = [...paragraph.childNodes].map(wordsOf);
      for (const line of wrap(text.join(""), room / size / (weight === "bold" ? BOLDER : 1))) {
        sheet.append(
          make(
            "text",
            {
              x: left,
              y: Math.round(top + size),
              "font-size": size,
              "font-weight": weight,
              fill,
            },
            `${line} `,
          ),
        );
        top += size * 1.3;
      }
      top += 5;
    }
    return top;
  }

  const pictures = [
    .../** @type {NodeListOf<SVGSVGElement>} */ (
      figure.querySelectorAll(".panel > svg, :scope > svg")
    ),
  ];
  const widest = Math.max(...pictures.map((it) => it.viewBox.baseVal.width));
  // A close-up is drawn small, and shown at twice its size.
  const scale = Math.min(
    (pictures.length > 1 ? (WIDE - GAP) / 2 : 440) / widest,
    widest < 100 ? 1.3 : 2,
  );
  const column = widest * scale;
  const columns = Math.min(pictures.length, Math.floor((WIDE + GAP + 1) / (column + GAP)));
  const width = Math.max(380, columns * (column + GAP) - GAP);
  const cell = (width + GAP) / columns - GAP;

  const head = figure.querySelectorAll(".figure-title, [data-verdict], .house-note:not(.panel *)");
  let bottom = write(head, 0, 0, width);
  let top = bottom;
  for (const [index, picture] of pictures.entries()) {
    if (index % columns === 0) top = bottom + 10;
    const left = (index % columns) * (cell + GAP);
    const box = picture.viewBox.baseVal;
    const place = `translate(${left + (cell - box.width * scale) / 2} ${top})scale(${scale})translate(${-box.x} ${-box.y})`;
    const copy = /** @type {Element} */ (picture.cloneNode(true));
    if (picture.closest(".overruled")) for (const it of copy.querySelectorAll(MARKS)) it.remove();
    const shapes = [...copy.children].filter((it) => !it.matches(".ghost"));
    sheet.append(
      make(
        "g",
        { transform: place, "font-family": picture.getAttribute("font-family") ?? FONT },
        ...shapes,
      ),
    );
    const words =
      picture.closest(".panel")?.querySelectorAll(".house-note, .panel-label, .panel-text") ?? [];
    bottom = Math.max(bottom, write(words, left, top + box.height * scale + 6, cell));
  }
  bottom = write(
    figure.querySelectorAll(":is(.figure-notes, .figure-remarks) p"),
    0,
    bottom + 4,
    width,
  );

  const size = { width: Math.ceil(width + 2 * MARGIN), height: Math.ceil(bottom + 2 * MARGIN - 8) };
  const file = make(
    "svg",
    {
      ...size,
      viewBox: `${-MARGIN} ${-MARGIN} ${size.width} ${size.height}`,
      role: "img",
      "font-family": FONT,
    },
    make("title", {}, pictures.map((it) => it.getAttribute("aria-label")).join(" ")),
    Svg.defs(sheet),
    make("rect", { x: -MARGIN, y: -MARGIN, ...size, fill: "#fff" }),
    sheet,
  );
  return Svg.file(file);
}

/** @param {HTMLElement} figure */
async function png(figure) {
  const picture = await Svg.png(svg(figure), PNG_SCALE);
  if (!picture) throw new Error("the browser gave no PNG");
  return picture;
}

/** A figure with all its steps and words as one SVG, put together from what the page shows. */
export const FigurePoster = { svg, png };
