import { Svg } from "../../draw/svg.js";

const SLIDE_MS = 450;
const still = matchMedia("(prefers-reduced-motion: reduce)");

/** @typedef {{use: SVGUseElement, name: string, x: number, y: number}} DrawnPiece */

/** @param {Element} picture @returns {DrawnPiece[]} */
function piecesOf(picture) {
  const drawn = /** @type {NodeListOf<SVGUseElement>} */ (
    picture.querySelectorAll("use[data-piece-term]")
  );
  return [...drawn].map((use) => {
    const [x, y] = /translate\((\S+) ([^)]+)/
      .exec(use.getAttribute("transform") ?? "")
      ?.slice(1) ?? [use.getAttribute("x"), use.getAttribute("y")];
    return { use, name: use.href.baseVal, x: Number(x), y: Number(y) };
  });
}

/** A group to move it by: the piece's own transform sets its place and size. @param {Element} use */
function handle(use) {
  if (use.parentElement?.matches(".handle")) return use.parentElement;
  const group = Svg.make("g", { class: "handle" });
  use.replaceWith(group);
  group.append(use);
  return group;
}

/** @param {Element} element @param {Keyframe[]} frames @param {FillMode} [fill] */
function run(element, frames, fill = "none") {
  return element.animate(frames, {
    duration: still.matches ? 0 : SLIDE_MS,
    easing: "ease-in-out",
    fill,
  });
}

/** @param {DrawnPiece} from @param {DrawnPiece} to */
const shift = (from, to) => ({ transform: `translate(${to.x - from.x}px, ${to.y - from.y}px)` });
const HOME = { transform: "translate(0px, 0px)" };
const FALL = [{ opacity: 1 }, { opacity: 1, offset: 0.4 }, { opacity: 0 }];

/** Shows what has changed: who has moved, come or gone. @param {Element} before @param {Element} picture */
function change(before, picture) {
  if (still.matches || before.getAttribute("viewBox") !== picture.getAttribute("viewBox")) return;
  /** @param {DrawnPiece[]} these @param {DrawnPiece[]} those */
  const only = (these, those) =>
    these.filter(
      (it) => !those.some(({ name, x, y }) => name === it.name && x === it.x && y === it.y),
    );
  const [old, now] = [piecesOf(before), piecesOf(picture)];
  const gone = only(old, now);
  for (const piece of only(now, old)) {
    const same = gone.findIndex(({ name }) => name === piece.name);
    run(
      handle(piece.use),
      same < 0 ? [{ opacity: 0 }, { opacity: 1 }] : [shift(piece, gone.splice(same, 1)[0]), HOME],
    );
  }
  for (const { use } of gone) {
    const ghost = /** @type {SVGElement} */ (use.cloneNode());
    ghost.removeAttribute("data-piece-term");
    ghost.classList.add("ghost");
    // Under the piece that takes its place.
    picture.insertBefore(ghost, picture.querySelector(":scope > :is(.handle, [data-piece-term])"));
    const fall = run(ghost, FALL);
    fall.onfinish = fall.oncancel = () => ghost.remove();
  }
  for (const arrows of picture.querySelectorAll(".arrows"))
    run(arrows, [{ opacity: 0 }, { opacity: 0, offset: 0.6 }, { opacity: 1 }]);
}

/** The striker takes the victim's place, and stays until the result is called. @param {DrawnPiece} striker @param {DrawnPiece} victim */
function strike(striker, victim) {
  const runs = [
    run(handle(striker.use), [HOME, shift(striker, victim)], "forwards"),
    run(
      handle(victim.use),
      [...FALL.slice(0, 2), { opacity: 0, visibility: "hidden" }],
      "forwards",
    ),
  ];
  return () => runs.forEach((it) => it.cancel());
}

/** Moves the pieces of a figure's pictures. It changes no attribute, so a saved copy is as drawn. */
export const FigureMotion = { still, piecesOf, change, strike };
