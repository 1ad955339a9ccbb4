import { Board } from "../../board/board.js";
import { Words } from "../../text/words.js";
import { Widgets } from "../../widgets/widgets.js";
import { LessonPlayer } from "./player.jsx";

/** @import { BoardHandlers } from "../../board/board.js" */
/** @import { LessonData, LessonFrame, LessonState, LessonTable, LessonView } from "./types.js" */

/** Lessons of a game with no rules in the browser: Python draws each state and answers each try. @implements {LessonTable} */
class LessonPictures {
  /** @type {Board | null} */
  board = null;
  #shape = "";

  /** @param {HTMLElement} element @param {LessonData} data @param {BoardHandlers} handlers */
  constructor(element, data, handlers) {
    this.element = element;
    this.data = data;
    this.handlers = handlers;
  }

  /** @param {LessonView | undefined} view */
  lay(view) {
    this.element.hidden = view === undefined;
    this.play({ view });
  }

  /** @param {LessonFrame} frame */
  async play({ view, path }) {
    if (view === undefined) return;
    const { svg, grid, labels, caption } = this.data.pictures[Number(view)];
    const holder = document.createElement("template");
    // Our own drawing, in which svgwrite has escaped every text.
    holder.innerHTML = svg;
    const picture = /** @type {SVGSVGElement} */ (
      document.importNode(holder.content, true).firstElementChild
    );
    const shape = JSON.stringify([grid, picture.getAttribute("viewBox")]);
    if (!grid || !this.board || shape !== this.#shape) {
      const { width, height } = picture.viewBox.baseVal;
      const element = Widgets.make("div", { class: "board" }, picture.cloneNode(true));
      this.element.style.setProperty("--shape", String(width / height));
      this.element.style.setProperty("--natural", `${width * (grid ? 1.6 : 1.3)}px`);
      this.element.replaceChildren(
        element,
        Widgets.make("p", { class: "panel-label", "data-part": "caption" }),
      );
      this.board = grid && new Board(element, grid, this.handlers);
      this.#shape = shape;
    }
    Widgets.part(this.element, "caption").textContent = caption;
    await this.board?.show({ picture, labels }, path);
  }

  /** @param {LessonState} state */
  offer(state) {
    /** @type {Record<string, string[]>} */
    const destinations = {};
    for (const [answer, reply] of Object.entries(state.replies)) {
      const [origin, target] = answer.split("-");
      if (!target) continue;
      destinations[origin] ??= [];
      if (this.data.replies[reply].outcome !== "refused") destinations[origin].push(target);
    }
    this.board?.offer(destinations, { reselect: false });
  }

  /** Python leaves out a try only where the reader means to lift another piece. @type {LessonTable["refusal"]} */
  refusal(_state, origin, target) {
    if (origin === target)
      return { outcome: "refused", text: Words.say("lesson.not-a-move"), links: [] };
    this.board?.select(target);
    return null;
  }
}

Widgets.mount("picture-lesson", (root, { lesson }) => {
  new LessonPlayer(
    root,
    lesson,
    (element, handlers) => new LessonPictures(element, lesson, handlers),
  );
});
