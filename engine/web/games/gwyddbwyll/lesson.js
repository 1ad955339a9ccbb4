import { LessonPlayer } from "../../book/lessons/player.jsx";
import { Words } from "../../text/words.js";
import { Widgets } from "../../widgets/widgets.js";
import { GwyddbwyllBoard } from "./board.js";

/** @import { BoardHandlers, BoardNotes } from "../../board/board.js" */
/** @import { LessonFrame, LessonReply, LessonState, LessonTable, LessonView } from "../../book/lessons/types.js" */
/** @import { GwyddbwyllBlow } from "../../rules/gwyddbwyll/rules.js" */
/** @import { GwyddbwyllBoardData } from "./board.js" */

/** Gwyddbwyll for the lesson player. Python answers the legal moves; the rules here refuse the rest. @implements {LessonTable} */
class GwyddbwyllLesson {
  /** @param {HTMLElement} element @param {GwyddbwyllBoardData} data @param {BoardHandlers} handlers */
  constructor(element, data, handlers) {
    this.board = new GwyddbwyllBoard(Widgets.part(element, "board"), data, handlers);
    // Until the die is taught, a step has none, and any piece may move.
    this.bestRoll = Math.max(...data.facts.rolls);
  }

  /** @param {LessonView | undefined} view */
  lay(view) {
    this.board.showPosition(this.board.rules.notation.parsePosition(String(view)));
  }

  /** @param {LessonFrame} frame */
  async play({ path = [], view }) {
    if (view !== undefined) return this.lay(view);
    const [origin = "", target = ""] = path;
    const move = { origin, target, capture: false };
    const mover = origin && this.board.rules.at(this.board.position, origin);
    if (mover)
      this.board.announce(
        Words.say("gwyddbwyll.reason.move", {
          piece: Words.say(`gwyddbwyll.kind.${mover.kind}`),
          origin,
          target,
        }),
      );
    await this.board.showPosition(this.board.rules.after(this.board.position, move), move);
  }

  /** @param {LessonState} state */
  offer({ roll = this.bestRoll }) {
    this.board.offerMoves(roll);
  }

  /** @param {LessonState} state @param {string} square */
  idle(state, square) {
    const piece = this.board.rules.at(this.board.position, square);
    return piece && state.roll && state.roll < piece.leastRoll
      ? this.refusal(state, square, square)
      : null;
  }

  /** @param {LessonState} state @param {string} origin @param {string} target @returns {LessonReply | null} */
  refusal({ roll = this.bestRoll }, origin, target) {
    const { rules, explain, position } = this.board;
    const verdict = rules.judge(position, roll, { origin, target, capture: false });
    if (!verdict.piece)
      return { outcome: "refused", text: Words.say("lesson.not-a-move"), links: [] };
    const notes =
      verdict.reason === "too-weak" && verdict.blow ? this.#weak(verdict.blow, target) : undefined;
    return {
      outcome: "refused",
      text: explain.text(verdict),
      links: [explain.rule(verdict)],
      notes,
    };
  }

  /** @param {GwyddbwyllBlow} blow @param {string} square @returns {BoardNotes} */
  #weak({ attackers, sum, victim }, square) {
    const text = `${sum}${sum < victim.strength ? "<" : "="}${victim.strength}`;
    return {
      arrows: attackers.map((it) => ({ path: [it.square, square], kind: "help" })),
      badges: [{ square, text, kind: "bad" }],
    };
  }
}

Widgets.mount("gwyddbwyll-lesson", (root, { lesson, board }) => {
  new LessonPlayer(
    root,
    lesson,
    (element, handlers) => new GwyddbwyllLesson(element, board, handlers),
  );
});
