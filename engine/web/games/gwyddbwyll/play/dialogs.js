import { Words } from "../../../text/words.js";
import { PlayList } from "./list.jsx";
import { PlayMatch } from "./match.js";
import { PlayStorage } from "./storage.js";

/** @import { PlayRunner } from "./runner.js" */

/** The menu and the form for a new game. The game waits while a dialog is open. */
export class PlayDialogs {
  /** @param {PlayRunner} runner */
  constructor(runner) {
    this.runner = runner;
    this.list = new PlayList(runner);
    const { screen } = runner;
    this.all = [...screen.root.querySelectorAll("dialog")];
    for (const dialog of this.all) {
      dialog.addEventListener("close", () => !this.opened && runner.stopped && runner.resume());
      dialog.addEventListener("mousedown", (event) => event.target === dialog && dialog.close());
      // Material's one-letter shortcuts would leave the page.
      dialog.addEventListener("keydown", (event) => event.stopPropagation());
    }
    screen.part("switches").addEventListener("change", ({ target }) => {
      // Only the switch that was turned: the die's shows this game's, which need not be the player's choice.
      const { name, checked } = /** @type {HTMLInputElement} */ (target);
      runner.choose({ [name]: checked });
      if (runner.match && name === "realDie") runner.match.realDie = checked;
    });
    screen.part("choices").addEventListener("change", () => this.#showSides());
    screen.part("choices").addEventListener("submit", () => {
      runner.choose(this.#read("choices"));
      runner.seat(PlayMatch.begin(runner.ownRules, runner.choices));
    });
  }

  get opened() {
    return this.all.some((it) => it.open);
  }

  /** @param {"menu" | "new-game" | "share" | "load" | "games" | "guide"} name */
  open(name) {
    const { screen, match, choices } = this.runner;
    const shown = name === "menu" && match ? { ...choices, realDie: match.realDie } : choices;
    this.close();
    this.runner.stop();
    for (const input of screen.root.querySelectorAll("input")) {
      if (input.name) input.checked = input.value === String(Reflect.get(shown, input.name));
    }
    this.#showSides();
    if (match) this.#fillMenu(match);
    if (name === "games") this.list.show();
    screen.part("fault").textContent = "";
    /** @type {HTMLDialogElement} */ (screen.part(name)).showModal();
  }

  close() {
    for (const dialog of this.all) dialog.close();
  }

  /** @param {PlayMatch} match */
  #fillMenu({ game, solo }) {
    const { screen } = this.runner;
    const { result, turns, position } = game;
    const offered = {
      review: turns.length,
      resign: !result,
      draw: !result,
      reopen: result && !game.rewound(turns.length).result,
    };
    for (const [action, shown] of Object.entries(offered))
      screen.part(`do-${action}`).hidden = !shown;
    screen.part("do-resign").textContent = Words.say(`play.resign.${solo ? "you" : position.turn}`);
    screen.part("do-draw").textContent = Words.say(solo ? "play.draw.offer" : "play.draw.agree");
  }

  /** @param {string} form */
  #read(form) {
    const fields = new FormData(/** @type {HTMLFormElement} */ (this.runner.screen.part(form)));
    // A switch that is off is not among a form's fields.
    return PlayStorage.choices((name) => fields.get(name) ?? "false");
  }

  #showSides() {
    this.runner.screen.part("choose-side").hidden = !this.#read("choices").level;
  }
}
