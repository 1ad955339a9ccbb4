import { Words } from "../../../text/words.js";
import { GwyddbwyllAnswer } from "../answer.js";

/** @import { BoardNotes } from "../../../board/board.js" */
/** @import { BoardArrow } from "../../../board/layer.js" */
/** @import { GwyddbwyllMove, GwyddbwyllPosition, GwyddbwyllSide } from "../../../rules/gwyddbwyll/notation.js" */
/** @import { GwyddbwyllRules } from "../../../rules/gwyddbwyll/rules.js" */

/** Every piece of a position that can fall: the captures of the side to move, and the other side's threats. */
export class GwyddbwyllLabFindings {
  /** @param {GwyddbwyllRules} rules @param {GwyddbwyllPosition} position @param {number | null} roll null for any */
  constructor(rules, position, roll) {
    this.rules = rules;
    this.position = position;
    /** @param {GwyddbwyllSide} side @param {number | null} rolled */
    const falling = (side, rolled) =>
      rules
        .pieces(position, side)
        .map(({ square }) => new GwyddbwyllAnswer(rules, position, square, rolled))
        .filter(({ blow }) => blow.captures);
    this.captures = falling(rules.enemy(position.turn), roll);
    // The opponent will have a roll of their own.
    this.threats = falling(position.turn, null);
  }

  /** @returns {BoardNotes} */
  get notes() {
    /** @param {GwyddbwyllAnswer[]} rulings @param {BoardArrow["kind"]} kind */
    const arrows = (rulings, kind) =>
      rulings.flatMap(({ strikers, square }) =>
        strikers.map((it) => ({ path: [it, square], kind })),
      );
    return {
      marks: Object.fromEntries(this.threats.map(({ square }) => [square, "threat"])),
      arrows: [...arrows(this.threats, "threat"), ...arrows(this.captures, "strike")],
    };
  }

  /** The counts, in words. */
  get summary() {
    const captures = this.captures.filter((it) => it.strikers.length).length;
    const threats = this.threats.length;
    return Words.say(captures || threats ? "lab.summary" : "lab.quiet", { captures, threats });
  }

  /** @param {"captures" | "threats"} list @param {(move: GwyddbwyllMove) => void} play */
  rows(list, play) {
    if (!this[list].length) return <li class="lab-none">{Words.say(`lab.no-${list}`)}</li>;
    return this[list].map((ruling) => {
      const { square, blow, strikers, roll } = ruling;
      const moves = strikers.map((origin) => {
        const move = { origin, target: square, capture: true };
        const text = this.rules.notation.printMove(move);
        if (list === "threats") return <span data-move="">{text}</span>;
        return (
          <button type="button" class="button" data-move="" onClick={() => play(move)}>
            {text}
          </button>
        );
      });
      const victim = Words.say("lab.piece-on", {
        piece: Words.say(`gwyddbwyll.kind.${blow.victim.kind}`),
        square,
      });
      return (
        <li data-victim={square}>
          <p>
            <b>{victim}</b>
            <span>{ruling.sum}</span>
            <small>{Words.say("lab.chance", { chance: ruling.details.chance })}</small>
          </p>
          <p class="lab-strikes">
            {moves.length ? moves : <i>{Words.say("lab.barred", { roll })}</i>}
          </p>
        </li>
      );
    });
  }
}
