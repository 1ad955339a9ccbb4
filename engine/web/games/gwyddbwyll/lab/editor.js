import { Words } from "../../../text/words.js";
import { Picker } from "../../../widgets/picker.js";

/** @import { GwyddbwyllPiece } from "../../../rules/gwyddbwyll/notation.js" */
/** @import { GwyddbwyllLab } from "./lab.jsx" */

/** The lab's set-up mode: pieces are put down, moved and taken off with no regard to the rules of moving. */
export class GwyddbwyllLabEditor {
  static ERASER = "erase";

  /** A piece's letter, the eraser, or "" for the hand that moves pieces. */
  tool = "";

  /** @param {GwyddbwyllLab} lab */
  constructor(lab) {
    this.lab = lab;
    this.rules = lab.rules;
    this.tools = new Picker(lab.part("tools"), (tool) => {
      this.tool = tool;
      lab.show();
    });
    for (const button of this.tools.buttons)
      button.hidden = this.rules.byLetter[button.value]?.count === 0;
    const { start } = this.rules;
    lab.part("start").addEventListener("click", () => lab.setUp(start));
    lab
      .part("empty")
      .addEventListener("click", () =>
        lab.setUp({ ...lab.position, board: start.board.map(() => null) }),
      );
  }

  get instruction() {
    if (!this.tool) return Words.say("lab.how.hand");
    if (this.tool === GwyddbwyllLabEditor.ERASER) return Words.say("lab.how.erase");
    return Words.say("lab.how.place", { piece: Words.say(`gwyddbwyll.piece.${this.tool}`) });
  }

  offer() {
    const { board, position } = this.lab;
    const loose = this.tool ? [] : this.rules.pieces(position);
    this.tools.show(this.tool);
    board.offer(Object.fromEntries(loose.map(({ square }) => [square, []])));
  }

  /** @param {string} square */
  tap(square) {
    if (!this.tool) return;
    const { position } = this.lab;
    const piece = this.rules.byLetter[this.tool] ?? null;
    if (this.rules.at(position, square) === piece) return this.#change({ [square]: null });
    // There is only one Pendragon and one Champion: putting one down again moves it.
    const only = this.rules.pieces(position).find((it) => it.piece === piece && piece.count === 1);
    this.#change({ ...(only && { [only.square]: null }), [square]: piece });
  }

  /** @param {string} origin @param {string} target */
  move(origin, target) {
    this.#change({ [origin]: null, [target]: this.rules.at(this.lab.position, origin) });
  }

  /** @param {Record<string, GwyddbwyllPiece | null>} changes */
  #change(changes) {
    const position = this.rules.withPieces(this.lab.position, changes);
    const extra = this.rules.facts.pieces.find(
      (piece) => position.board.filter((it) => it === piece).length > piece.count,
    );
    if (extra) this.lab.tell("refused", Words.say("lab.spent", { n: extra.count }));
    else this.lab.setUp(position);
  }
}
