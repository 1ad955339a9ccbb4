import { Words } from "../../../text/words.js";
import { fill } from "../../../widgets/panel.jsx";

/** @import { BoardArrow } from "../../../board/layer.js" */
/** @import { GwyddbwyllGame } from "../../../rules/gwyddbwyll/game.js" */
/** @import { GwyddbwyllMove } from "../../../rules/gwyddbwyll/notation.js" */
/** @import { PlayKeyMove, PlayKeyMoves } from "./key-moves.js" */
/** @import { PlayMatch } from "./match.js" */
/** @import { PlayScreen } from "./screen.jsx" */

/** The coach's word after a game: the moves that mattered, each of which can be put on the board. */
export class PlayDebrief {
  /** @type {GwyddbwyllGame | null} */
  #game = null;
  #working = new AbortController();
  /** @type {PlayKeyMove[]} */
  #found = [];

  /** @param {PlayScreen} screen @param {PlayKeyMoves} keyMoves */
  constructor(screen, keyMoves) {
    this.screen = screen;
    this.keyMoves = keyMoves;
  }

  /** @param {PlayMatch} match @param {boolean} coached */
  show(match, coached) {
    const wanted =
      coached && match.game.result && match.game.turns.some((turn) => match.chosen(turn));
    const game = wanted ? match.game : null;
    this.screen.part("debrief").hidden = !game;
    if (game !== this.#game) {
      this.#game = game;
      this.#found = [];
      this.#working.abort();
      this.#working = new AbortController();
      if (game) this.#list(match, this.#working.signal);
    }
    const key = this.#found.find((it) => it.index === match.viewing);
    for (const button of this.screen.part("key-moves").querySelectorAll("button:not(.term)")) {
      button.ariaCurrent = button.getAttribute("data-view") === String(key?.index) ? "step" : null;
    }
    if (game && key) this.#point(game, key);
  }

  /** @param {PlayMatch} match @param {AbortSignal} signal */
  async #list(match, signal) {
    const { screen } = this;
    const [list, progress] = [screen.part("key-moves"), screen.part("progress")];
    fill(list);
    progress.hidden = false;
    try {
      const found = await this.keyMoves.find(match, signal, (share) =>
        progress.setAttribute("value", String(share)),
      );
      signal.throwIfAborted();
      this.#found = found;
    } catch (error) {
      if (signal.aborted) return;
      throw error;
    }
    progress.hidden = true;
    fill(
      list,
      this.#found.map((key) => {
        const advice = this.keyMoves.explain(match.game, key);
        return (
          <li data-kind={key.better ? "mistake" : "good"}>
            <button type="button" data-view={key.index}>
              {this.#title(match.game, key)}
            </button>
            <p>
              {advice.text} {screen.followUp(advice)}
            </p>
          </li>
        );
      }),
    );
  }

  /** On the board before the move: the move made, and the better one. @param {GwyddbwyllGame} game @param {PlayKeyMove} key */
  #point(game, key) {
    const { screen } = this;
    const { before, verdict } = game.turns[key.index];
    /** @type {(move: GwyddbwyllMove | null, kind: "move" | "hint") => BoardArrow[]} */
    const arrow = (move, kind) => (move?.origin ? [{ path: screen.board.path(move), kind }] : []);
    screen.die.show(verdict.roll);
    screen.setStatus(
      this.#title(game, key),
      Words.say(`coach.before.${before.turn}`, { roll: verdict.roll }),
    );
    screen.say({
      ...this.keyMoves.explain(game, key),
      tone: "advice",
      arrows: [...arrow(verdict.move, "move"), ...arrow(key.better, "hint")],
    });
  }

  /** @param {GwyddbwyllGame} game @param {PlayKeyMove} key */
  #title({ turns }, { index, better }) {
    return Words.say(better ? "coach.mistake" : "coach.good", {
      turn: index + 1,
      move: this.screen.story.brief(turns[index]),
    });
  }
}
