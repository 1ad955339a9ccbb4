import { CodedError } from "../../../coded-error.js";
import { Words } from "../../../text/words.js";
import { Widgets } from "../../../widgets/widgets.js";
import { DeskClock } from "./clock.js";
import { DeskFilesPanel } from "./files-panel.js";
import { DeskPlayersPanel } from "./players-panel.js";
import { DeskRoundPanel } from "./round-panel.js";
import { DeskSetUpPanel } from "./set-up-panel.js";
import { DeskSheets } from "./sheets.js";
import { DeskStandingsPanel } from "./standings-panel.js";
import { DeskStore } from "./store.js";
import { DeskTournament } from "./tournament.js";
import { DeskView } from "./view.js";

/** @import { DeskEventData, DeskTables } from "./event.js" */
/** @import { DeskKept } from "./store.js" */

/** @typedef {{tables: DeskTables, fairness: string[], draw_turns: number, house: string[]}} DeskData */

/** The tournament desk: the stored event, what the host is looking at, and the way from a tap to a change. */
export class Desk {
  static PANELS = {
    round: DeskRoundPanel,
    standings: DeskStandingsPanel,
    players: DeskPlayersPanel,
    files: DeskFilesPanel,
  };

  /** @type {keyof typeof Desk.PANELS} */
  #tab = "round";
  /** An earlier round that is being looked at. @type {number | null} */
  #round = null;
  /** The sheet asked for, which stays until the next change: a phone prints some time after it is asked. @type {(typeof DeskSheets.NAMES)[number] | null} */
  #sheet = null;
  #told = { text: "", error: false };

  /** @param {HTMLElement} root @param {DeskData} data */
  constructor(root, data) {
    this.root = root;
    this.data = data;
    this.tables = data.tables;
    this.store = new DeskStore(data.tables);
    this.kept = this.store.saved.read();
    this.clock = new DeskClock(this);
    this.setUp = new DeskSetUpPanel(this);
    this.store.saved.watch(() => this.attempt(() => {}));
    addEventListener("beforeprint", () => this.#layOutPaper());
    this.show();
  }

  get tournament() {
    return new DeskTournament(this.kept.event, this.tables);
  }

  get round() {
    return Math.min(this.#round ?? Infinity, this.kept.event.rounds.length - 1);
  }

  /** @param {() => void} change @param {string} [told] what to say if it works */
  attempt(change, told = "") {
    try {
      change();
      this.tell(told);
    } catch (error) {
      if (!(error instanceof CodedError)) throw error;
      this.tell("", error);
    }
  }

  /** @param {string} step @param {(tournament: DeskTournament, kept: DeskKept) => void} edit @param {string} [told] */
  act(step, edit, told) {
    this.attempt(() => this.store.act(step, edit), told);
  }

  /** A change that Undo leaves alone. @param {(kept: DeskKept) => void} edit */
  note(edit) {
    this.attempt(() => this.store.saved.change(edit));
  }

  /** A step that pairs a round. @param {(tournament: DeskTournament) => void} edit */
  turn(edit) {
    this.act("round", edit);
    this.look("round");
  }

  /** @param {DeskEventData} event */
  open(event) {
    const aside =
      this.kept.event.players.length > 0 &&
      JSON.stringify(event) !== JSON.stringify(this.kept.event);
    this.attempt(() => this.store.open(event));
    this.look("round");
    if (aside && this.store.saved.kept) this.tell(DeskView.say("told.aside"));
  }

  /** @param {keyof typeof Desk.PANELS} tab @param {number} [round] */
  look(tab, round) {
    this.#tab = tab;
    this.#round = round === undefined || round >= this.kept.event.rounds.length - 1 ? null : round;
    this.tell("");
    scrollTo(0, 0);
  }

  /** @param {string} text @param {CodedError} [error] */
  tell(text, error) {
    this.#told = {
      text: error ? `${text} ${Words.say(error.key, error.details)}` : text,
      error: Boolean(error),
    };
    this.#sheet = null;
    this.kept = this.store.saved.read();
    this.show();
  }

  /** @param {(typeof DeskSheets.NAMES)[number]} sheet */
  print(sheet) {
    this.#sheet = sheet;
    this.#layOutPaper();
    print();
  }

  show() {
    const { h, say } = DeskView;
    const { event, past } = this.kept;
    const tabs = /** @type {(keyof typeof Desk.PANELS)[]} */ (
      event.format ? Object.keys(Desk.PANELS) : []
    );
    const undo = () => {
      const step = this.store.undo();
      if (step === "round") this.#round = null;
      this.tell(step && say(`undone.${step}`));
    };
    document.body.toggleAttribute("data-desk-running", Boolean(event.format));
    DeskView.update(Widgets.part(this.root, "screen"), [
      h(
        "div.desk-panel",
        { "data-panel": event.format ? this.#tab : "set-up" },
        event.format ? Desk.PANELS[this.#tab].view(this) : this.setUp.view(),
      ),
      h(
        "div.desk-foot",
        {},
        h("p.desk-told", { role: "status", "data-error": this.#told.error }, this.#told.text),
        h(
          "div.desk-bar",
          { hidden: !tabs.length && !past.length },
          ...tabs.map((tab) =>
            h(
              "button",
              {
                type: "button",
                "data-tab": tab,
                "aria-current": String(tab === this.#tab),
                onclick: () => this.look(tab),
              },
              say(`tab.${tab}`),
            ),
          ),
          h(
            "button",
            { type: "button", "data-act": "undo", disabled: !past.length, onclick: undo },
            say("do.undo"),
          ),
        ),
      ),
    ]);
    this.store.saved.tell(Widgets.part(this.root, "trouble"), { shared: true });
    this.clock.tick();
  }

  /** The browser's own Print gives the round and the standings. */
  #layOutPaper() {
    const names = !this.kept.event.format
      ? []
      : this.#sheet
        ? [this.#sheet]
        : DeskSheets.NAMES.slice(0, 2);
    Widgets.part(this.root, "paper").replaceChildren(
      ...names.map((name) => DeskSheets[name](this)),
    );
  }
}

Widgets.mount("tournament-desk", (root, /** @type {DeskData} */ data) => new Desk(root, data));
