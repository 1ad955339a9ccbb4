import { Words } from "../text/words.js";
import { Widgets } from "../widgets/widgets.js";
import { BoardLayer } from "./layer.js";

/** A die that shows its pips. */
export class Die {
  /** The places of the pips on a 3 × 3 grid, by roll. */
  static PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

  /** @param {HTMLElement} element an empty one */
  constructor(element) {
    this.element = element;
    element.classList.add("die");
    element.setAttribute("role", "img");
    this.show(null);
  }

  /** @param {number | null} roll null for a blank face */
  show(roll) {
    this.element.dataset.roll = String(roll ?? "");
    this.element.setAttribute(
      "aria-label",
      roll ? Words.say("board.die", { roll }) : Words.say("board.no-die"),
    );
    const pip = (/** @type {number} */ place) =>
      Widgets.make("i", { style: `grid-area:${Math.floor(place / 3) + 1}/${(place % 3) + 1}` });
    this.element.replaceChildren(...Die.PIPS[roll ?? 0].map(pip));
  }

  /** Shows the roll with a tumble; the promise ends when the die rests. @param {number} roll */
  async roll(roll) {
    this.show(roll);
    if (BoardLayer.still) return;
    const frames = [
      { rotate: "-200deg", scale: 0.55 },
      { rotate: "12deg", scale: 1.12, offset: 0.75 },
      { rotate: "0deg", scale: 1 },
    ];
    await this.element
      .animate(frames, { duration: 380, easing: "ease-out" })
      .finished.catch(() => {});
  }
}
