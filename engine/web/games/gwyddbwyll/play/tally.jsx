import { render } from "preact";
import { Die } from "../../../board/die.js";
import { Words } from "../../../text/words.js";
import { fill } from "../../../widgets/panel.jsx";
import { Widgets } from "../../../widgets/widgets.js";

/** @import { GwyddbwyllGame, GwyddbwyllTurn } from "../../../rules/gwyddbwyll/game.js" */
/** @import { GwyddbwyllPiece, GwyddbwyllSide } from "../../../rules/gwyddbwyll/notation.js" */
/** @import { GwyddbwyllBoard } from "../board.js" */
/** @import { PlayMatch } from "./match.js" */
/** @import { PlayStory } from "./story.js" */

/** @param {{roll: number}} props */
export function StillDie({ roll }) {
  return <span ref={(face) => void (face && new Die(face).show(roll))} />;
}

/** What stands beside the board: each side's card, and the list of turns. */
export class PlayTally {
  /** @type {readonly GwyddbwyllTurn[]} */
  #listed = [];
  /** @type {import("preact").VNode[]} */
  #rows = [];

  /** @param {HTMLElement} root @param {GwyddbwyllBoard} board @param {PlayStory} story */
  constructor(root, board, story) {
    this.root = root;
    this.board = board;
    this.story = story;
    this.list = Widgets.part(root, "turns");
  }

  /** @param {PlayMatch} match */
  show(match) {
    const game = match.shown;
    this.#card(match, game, "lleu");
    this.#card(match, game, "coraniaid");
    this.#list(match.game.turns, game.turns.length);
    Widgets.part(this.root, "quiet").textContent = Words.say("play.quiet", {
      quiet: game.quiet,
      turns: game.rules.facts.drawTurns,
    });
  }

  /** @param {PlayMatch} match @param {GwyddbwyllGame} game @param {GwyddbwyllSide} side */
  #card(match, game, side) {
    const card = Widgets.part(this.root, side);
    const level = match.level(side);
    card.toggleAttribute(
      "data-active",
      game.result ? game.result.winner === side : game.position.turn === side,
    );
    const you = match.mine === side ? Words.say("play.you") : "";
    Widgets.part(card, "player").textContent = level
      ? Words.say("play.computer", { level })
      : (match.players[side] ?? you);
    const last = game.turns.slice(-2).find((turn) => turn.before.turn === side);
    fill(Widgets.part(card, "last"), last && this.#turn(last));
    const taken = game.captured(game.rules.enemy(side));
    const kinds = [...new Set(taken)].sort((one, other) => other.strength - one.strength);
    fill(
      Widgets.part(card, "taken"),
      kinds.map((piece) => this.#trophy(piece, taken.filter((it) => it === piece).length)),
    );
  }

  /** @param {GwyddbwyllPiece} piece @param {number} count */
  #trophy(piece, count) {
    const label = Words.say("play.taken", {
      piece: Words.say(`gwyddbwyll.piece.${piece.letter}`),
      count,
    });
    return (
      <span role="img" aria-label={label} title={label}>
        <svg viewBox="-24 -24 48 48">
          <use href={`#${this.board.symbols[piece.letter]}`} />
        </svg>
        {count > 1 && <b>{count}</b>}
      </span>
    );
  }

  /** @param {GwyddbwyllTurn} turn */
  #turn(turn) {
    const kind = turn.missed ? "missed" : turn.verdict.reason;
    return [
      <StillDie roll={turn.verdict.roll} />,
      <span data-kind={kind}>{this.story.brief(turn)}</span>,
    ];
  }

  /** Draws only what is new, as a game may have thousands of turns. @param {readonly GwyddbwyllTurn[]} turns @param {number} shown */
  #list(turns, shown) {
    const { list } = this;
    let kept = Math.min(turns.length, this.#listed.length);
    while (kept && turns[kept - 1] !== this.#listed[kept - 1]) kept--;
    this.#rows = turns.map((turn, at) =>
      at < kept ? (
        this.#rows[at]
      ) : (
        <button type="button" tabIndex={-1} data-view={at + 1} data-side={turn.before.turn}>
          <small>{at + 1}</small>
          {this.#turn(turn)}
        </button>
      ),
    );
    render(this.#rows, list);
    this.#listed = turns;
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const current = list.children[shown - 1];
    current?.setAttribute("aria-current", "step");
    list.scrollTop = current instanceof HTMLElement ? current.offsetTop - list.clientHeight / 2 : 0;
  }
}
