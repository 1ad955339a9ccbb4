import { Die } from "../../../board/die.js";
import { Svg } from "../../../draw/svg.js";
import { Words } from "../../../text/words.js";
import { Widgets } from "../../../widgets/widgets.js";

/** @import { GwyddbwyllGame, GwyddbwyllTurn } from "../../../rules/gwyddbwyll/game.js" */
/** @import { GwyddbwyllPiece, GwyddbwyllSide } from "../../../rules/gwyddbwyll/notation.js" */
/** @import { GwyddbwyllBoard } from "../board.js" */
/** @import { PlayMatch } from "./match.js" */
/** @import { PlayStory } from "./story.js" */

/** What stands beside the board: each side's card, and the list of turns. */
export class PlayTally {
  /** @type {readonly GwyddbwyllTurn[]} */
  #listed = [];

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
    Widgets.part(card, "last").replaceChildren(...(last ? this.#turn(last) : []));
    const taken = game.captured(game.rules.enemy(side));
    const kinds = [...new Set(taken)].sort((one, other) => other.strength - one.strength);
    Widgets.part(card, "taken").replaceChildren(
      ...kinds.map((piece) => this.#trophy(piece, taken.filter((it) => it === piece).length)),
    );
  }

  /** @param {GwyddbwyllPiece} piece @param {number} count */
  #trophy(piece, count) {
    const label = Words.say("play.taken", {
      piece: Words.say(`gwyddbwyll.piece.${piece.letter}`),
      count,
    });
    const svg = Svg.make(
      "svg",
      { viewBox: "-24 -24 48 48" },
      Svg.make("use", { href: `#${this.board.symbols[piece.letter]}` }),
    );
    const number = count > 1 ? [Widgets.make("b", {}, String(count))] : [];
    return Widgets.make("span", { role: "img", "aria-label": label, title: label }, svg, ...number);
  }

  /** @param {GwyddbwyllTurn} turn */
  #turn(turn) {
    const die = new Die(Widgets.make("span"));
    die.show(turn.verdict.roll);
    const kind = turn.missed ? "missed" : turn.verdict.reason;
    return [die.element, Widgets.make("span", { "data-kind": kind }, this.story.brief(turn))];
  }

  /** Adds only what is new, as a game may have thousands of turns. @param {readonly GwyddbwyllTurn[]} turns @param {number} shown */
  #list(turns, shown) {
    const { list } = this;
    let kept = Math.min(turns.length, this.#listed.length);
    while (kept && turns[kept - 1] !== this.#listed[kept - 1]) kept--;
    while (list.children.length > kept) list.lastElementChild?.remove();
    for (let number = kept + 1; number <= turns.length; number++) {
      const turn = turns[number - 1];
      const attributes = {
        type: "button",
        tabindex: "-1",
        "data-view": String(number),
        "data-side": turn.before.turn,
      };
      list.append(
        Widgets.make(
          "button",
          attributes,
          Widgets.make("small", {}, String(number)),
          ...this.#turn(turn),
        ),
      );
    }
    this.#listed = turns;
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const current = list.children[shown - 1];
    current?.setAttribute("aria-current", "step");
    list.scrollTop = current instanceof HTMLElement ? current.offsetTop - list.clientHeight / 2 : 0;
  }
}
