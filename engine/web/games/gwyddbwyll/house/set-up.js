import { Picker } from "../../../widgets/picker.js";
import { GwyddbwyllBoard } from "../board.js";

/** @import { GwyddbwyllBoardData } from "../board.js" */

/** The board on which a table lays out its own set-up: choose a piece, then tap squares. */
export class HouseSetUp {
  tool = "R";

  /** @param {(name: string) => HTMLElement} part @param {GwyddbwyllBoardData} data @param {(line: string) => void} changed */
  constructor(part, data, changed) {
    this.board = new GwyddbwyllBoard(part("board"), data, {
      tap: (square) => {
        const { rules, position } = this.board;
        const piece = rules.byLetter[this.tool];
        const next = rules.at(position, square)?.letter === this.tool ? null : piece;
        // There is one Pendragon: putting it down again moves it.
        const old =
          next?.kind === "pendragon"
            ? rules.pieces(position).find((it) => it.piece === next)
            : null;
        const placed = rules.withPieces(position, {
          ...(old && { [old.square]: null }),
          [square]: next ?? null,
        });
        changed(rules.notation.writePosition(placed).split(" ")[0]);
      },
    });
    this.tools = new Picker(part("tools"), (tool) => this.tools.show((this.tool = tool)));
    this.tools.show(this.tool);
  }

  /** Even one that cannot be played yet. @param {string} line */
  show(line) {
    const letters = [...line.replaceAll("/", "").replace(/\d/g, (gap) => ".".repeat(Number(gap)))];
    this.board.showPosition({ board: this.board.rules.notation.readBoard(letters), turn: "lleu" });
    this.board.offer({});
  }
}
