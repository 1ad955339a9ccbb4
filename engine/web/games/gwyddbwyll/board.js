import { Board } from "../../board/board.js";
import { GwyddbwyllRules } from "../../rules/gwyddbwyll/rules.js";
import { Words } from "../../text/words.js";
import { GwyddbwyllExplain } from "./explain.js";

/** @import { BoardHandlers } from "../../board/board.js" */
/** @import { BoardGrid } from "../../board/layer.js" */
/** @import { GwyddbwyllFacts, GwyddbwyllPosition } from "../../rules/gwyddbwyll/notation.js" */

/**
 * @typedef {object} GwyddbwyllBoardData view("board")
 * @property {GwyddbwyllFacts} facts
 * @property {GwyddbwyllExplain["verdicts"]} verdicts
 * @property {BoardGrid} grid
 * @property {Record<string, string>} symbols by the piece's letter
 */

/** Puts Gwyddbwyll positions on the board widget. */
export class GwyddbwyllBoard extends Board {
  /** @param {HTMLElement} element @param {GwyddbwyllBoardData} data @param {BoardHandlers} [handlers] */
  constructor(element, data, handlers) {
    super(element, data.grid, handlers);
    this.rules = new GwyddbwyllRules(data.facts);
    this.explain = new GwyddbwyllExplain(this.rules, data.verdicts);
    this.symbols = data.symbols;
    this.position = this.rules.start;
  }

  /**
   * @param {GwyddbwyllPosition} position
   * @param {{origin: string, target: string}} [move] the one that led here from the position last shown
   */
  showPosition(position, move) {
    const path = move?.origin ? this.path(move) : [];
    const standing = this.rules.pieces(position);
    this.position = position;
    const pieces = standing.map(({ square, piece }) => ({
      square,
      symbol: this.symbols[piece.letter],
    }));
    const labels = Object.fromEntries(
      standing.map(({ square, piece }) => [square, Words.say(`gwyddbwyll.piece.${piece.letter}`)]),
    );
    return this.show({ pieces, labels }, path);
  }

  /** Lets the side to move try any move, and shows the legal ones. @param {number} roll */
  offerMoves(roll) {
    const own = this.rules.pieces(this.position, this.position.turn);
    /** @type {Record<string, string[]>} */
    const destinations = Object.fromEntries(own.map(({ square }) => [square, []]));
    for (const { origin, target } of this.rules.legalMoves(this.position, roll))
      destinations[origin].push(target);
    this.offer(destinations);
  }

  /** The squares that a move goes through in the position shown. @param {{origin: string, target: string}} move */
  path({ origin, target }) {
    const { rules, position } = this;
    return (
      rules.reach(position, origin).get(target) ?? [
        ...(rules.approaches(position, origin).get(target) ?? [origin]),
        target,
      ]
    );
  }
}
