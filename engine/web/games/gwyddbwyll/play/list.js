import { Words } from "../../../text/words.js";
import { Widgets } from "../../../widgets/widgets.js";

/** @import { PlayRunner } from "./runner.js" */
/** @import { PlayStored } from "./storage.js" */

/** "My games": every game that was played or opened here, to go on with or to remove. */
export class PlayList {
  /** @param {PlayRunner} table */
  constructor(table) {
    this.table = table;
  }

  show() {
    const { screen, storage } = this.table;
    screen.part("game-list").replaceChildren(...storage.games.map((it) => this.#row(it)));
    screen.part("no-games").hidden = storage.games.length > 0;
  }

  /** @param {string} id */
  remove(id) {
    const { table } = this;
    const stored = table.storage.games.find((it) => it.id === id);
    if (stored && confirm(Words.say("play.list.remove-sure", { game: this.#title(stored) }))) {
      table.storage.remove(id);
      if (table.match?.id === id) table.match = null;
    }
    this.show();
    table.screen.part("games").querySelector("button")?.focus();
  }

  /** @param {PlayStored} stored */
  #row(stored) {
    const { make } = Widgets;
    const title = this.#title(stored);
    const open = make(
      "button",
      { type: "button", "data-game": stored.id },
      make("b", {}, title),
      make("small", {}, this.#detail(stored)),
    );
    if (stored.id === this.table.match?.id) open.setAttribute("aria-current", "true");
    const label = Words.say("play.list.remove", { game: title });
    const remove = make(
      "button",
      { type: "button", "data-remove": stored.id, "aria-label": label },
      Words.say("play.list.remove-short"),
    );
    return make("li", {}, open, remove);
  }

  /** @param {PlayStored} stored */
  #title({ about, own, skirmish }) {
    if (!about?.players) return Words.say("play.list.damaged");
    const { story, skirmishes } = this.table.screen;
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
