import { Words } from "../../../text/words.js";
import { fill } from "../../../widgets/panel.jsx";

/** @import { PlayRunner } from "./runner.js" */
/** @import { PlayStored } from "./storage.js" */

/** "My games": every game that was played or opened here, to go on with or to remove. */
export class PlayList {
  /** @param {PlayRunner} runner */
  constructor(runner) {
    this.runner = runner;
  }

  show() {
    const { screen, storage } = this.runner;
    fill(
      screen.part("game-list"),
      storage.listed.map((it) => this.#row(it)),
    );
    screen.part("no-games").hidden = storage.listed.length > 0;
  }

  /** @param {string} id */
  remove(id) {
    const { runner } = this;
    const stored = runner.storage.games.find((it) => it.id === id);
    if (stored && confirm(Words.say("play.list.remove-sure", { game: this.#title(stored) }))) {
      runner.storage.remove(id);
      if (runner.match?.id === id) runner.match = null;
    }
    this.show();
    runner.screen.part("games").querySelector("button")?.focus();
  }

  /** @param {PlayStored} stored */
  #row(stored) {
    const title = this.#title(stored);
    const current = stored.id === this.runner.match?.id || undefined;
    return (
      <li>
        <button type="button" data-game={stored.id} aria-current={current}>
          <b>{title}</b>
          <small>{this.#detail(stored)}</small>
        </button>
        <button
          type="button"
          data-remove={stored.id}
          aria-label={Words.say("play.list.remove", { game: title })}
        >
          {Words.say("play.list.remove-short")}
        </button>
      </li>
    );
  }

  /** @param {PlayStored} stored */
  #title({ about, own, skirmish }) {
    if (!about?.players) return Words.say("play.list.damaged");
    const { story, skirmishes } = this.runner.screen;
    const [lleu, coraniaid] = story.names(about.players, Boolean(own));
    const players = Words.say("play.list.players", { lleu, coraniaid });
    return skirmish && Object.hasOwn(skirmishes, skirmish)
      ? `${skirmishes[skirmish].title}: ${players}`
      : players;
  }

  /** @param {PlayStored} stored */
  #detail({ about, time, record }) {
    if (!about?.players) return "";
    const { turns, result } = about;
    const when = new Date(time ?? 0).toLocaleString(document.documentElement.lang, {
      day: "numeric",
      month: "short",
      hour: "numeric",
      minute: "2-digit",
    });
    const state = Words.say(
      result ? `play.won.${result.winner ?? "draw"}` : "play.list.unfinished",
    );
    const rules = /^Rules:/m.test(record) ? [Words.say("house.sign.title")] : [];
    return [when, Words.say("play.list.turns", { turns }), state, ...rules].join(" · ");
  }
}
