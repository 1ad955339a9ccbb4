import { Svg } from "../draw/svg.js";

/** @import { BoardLayer } from "./layer.js" */

/** What the page's style sheet gives to arrows. */
const PAINT = ["fill", "stroke", "stroke-width", "stroke-dasharray", "stroke-linejoin"];
const PNG_SCALE = 3;

/** @param {Element} group */
function painted(group) {
  const copy = /** @type {Element} */ (group.cloneNode(true));
  const copies = copy.querySelectorAll("path");
  for (const [index, path] of [...group.querySelectorAll("path")].entries()) {
    const style = getComputedStyle(path);
    for (const name of PAINT)
      copies[index].setAttribute(name, style.getPropertyValue(name).replaceAll("px", ""));
  }
  return copy;
}

/** @param {BoardLayer} layer @param {string} title */
function svg(layer, title) {
  const picture = /** @type {SVGSVGElement} */ (layer.picture.cloneNode(true));
  picture.removeAttribute("aria-hidden");
  // A captured piece that is still fading out has no square.
  picture.append(
    ...[...layer.pieces.querySelectorAll("[data-piece]")].map((it) => it.cloneNode(true)),
    painted(layer.arrows),
  );
  picture.prepend(Svg.make("title", {}, title), Svg.defs(picture));
  return Svg.file(picture);
}

/** @param {BoardLayer} layer @param {string} title */
const png = (layer, title) => Svg.png(svg(layer, title), PNG_SCALE);

/** A live board as a picture that needs nothing from the page. */
export const BoardPicture = { svg, png };
