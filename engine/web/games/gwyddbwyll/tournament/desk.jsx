import { render } from "preact";
import { FigurePlace } from "../../../book/figure/place.js";
import { CodedError } from "../../../coded-error.js";
import { printOnly } from "../../../paper/print-only.js";
import { printPage } from "../../../paper/print.js";
import { Words } from "../../../text/words.js";
import { fill, flag } from "../../../widgets/panel.jsx";
import { Widgets } from "../../../widgets/widgets.js";
import { HouseChoice } from "../house/choice.js";
import { HouseSign } from "../house/sign.jsx";
import { DeskClock } from "./clock.jsx";
import { saveFocusedField } from "./controls.jsx";
import { DeskEvent } from "./event.js";
import { FilesPanel } from "./files-panel.jsx";
import { PlayersPanel } from "./players-panel.jsx";
import { RoundPanel } from "./round-panel.jsx";
import { SetUpPanel } from "./set-up-panel.jsx";
import { SHEETS } from "./sheets.jsx";
import { StandingsPanel } from "./standings-panel.jsx";
import { DeskStore } from "./store.js";
import { DeskTournament } from "./tournament.js";
import { say } from "./wording.js";

/** @import { DeskEventData, DeskTables } from "./event.js" */
/** @import { PastedColumn } from "./pasted.js" */
/** @import { DeskKept } from "./store.js" */

/** @typedef {{tables: DeskTables, fairness: string[], draw_turns: number, house: string[]}} DeskData */
/** @typedef {{desk: Desk}} DeskProps */

const TABS = {
  round: RoundPanel,
  standings: StandingsPanel,
  players: PlayersPanel,
  files: FilesPanel,
};

/** The tournament desk: the stored event, what the host is looking at, and the way from a tap to a change. */
export class Desk {
  /** The host's choice among the formats that fit. */
  chosenFormat = "";
  /** The columns of a pasted table, while the host is asked which has the names. @type {PastedColumn[]} */
  columns = [];
  /** @type {keyof typeof TABS} */
  #tab = "round";
  /** An earlier round that is being looked at. @type {number | null} */
  #round = null;
  /** The sheet asked for, which stays until the next change: a phone prints some time after it is asked. @type {string | null} */
  #sheet = null;
  #told = { text: "", error: false };
  /** Whether something else, such as the browser's translator, has replaced the screen's text. */
  #rewritten = false;
  #watcher = new MutationObserver((changes) => {
    this.#rewritten ||= changes.some(
      ({ target }) => !(target instanceof Element && target.closest("[translate=no]")),
    );
  });

  /** @param {HTMLElement} root @param {DeskData} data */
  constructor(root, data) {
    this.root = root;
    this.data = data;
    this.tables = data.tables;
    this.store = new DeskStore(data.tables);
    this.kept = this.store.saved.read();
    this.clock = new DeskClock(this);
    this.store.saved.watch(() => this.attempt(() => {}));
    addEventListener("beforeprint", () => this.#layOutPaper());
    addEventListener("pagehide", saveFocusedField);
    document.addEventListener("visibilitychange", saveFocusedField);
    this.#watcher.observe(Widgets.part(root, "screen"), { childList: true, subtree: true });
    HouseChoice.watch(() => this.#followHouseRules());
    this.#followHouseRules();
    FigurePlace.add({
      name: () => (this.#tab === "round" ? "" : this.#tab),
      show: ([tab]) => {
        if (!Object.keys(TABS).includes(tab)) return;
        this.#tab = /** @type {keyof typeof TABS} */ (tab);
        this.show();
      },
    });
    FigurePlace.restore();
  }

  /** What the sheets say of the game's rules: the host's own, or else the book's. */
  get house() {
    const { name, changes } = HouseSign.own();
    if (!HouseSign.differences(changes, HouseSign.book.changes, "page").length)
      return { names: this.data.house, drawTurns: this.data.draw_turns };
    const changed = HouseSign.differences(changes, HouseSign.usual, "standard").length > 0;
    return {
      names: [name, changed ? Words.say("house.sign.title") : ""].filter(Boolean),
      drawTurns: changes.draw_turns ?? HouseSign.standard.draw_turns,
    };
  }

  #followHouseRules() {
    const switchTo = () => this.#followHouseRules();
    HouseSign.follow({ changes: HouseSign.own().changes, switchTo, below: this.root });
    this.show();
  }

  get tournament() {
    return new DeskTournament(this.kept.event, this.tables);
  }

  get round() {
    return Math.min(this.#round ?? Infinity, this.kept.event.rounds.length - 1);
  }

  /** The first round whose games have not begun. */
  get roundToCome() {
    const { rounds } = this.kept.event;
    const last = rounds.length - 1;
    const begun =
      this.clock.started || DeskEvent.begun(rounds[last]) || this.tournament.unfinished < 0;
    return begun ? last + 1 : last;
  }

  /** For the games that remain. @param {number} minutes */
  limitGames(minutes) {
    const from = this.roundToCome;
    this.act(
      "set-up",
      (it) => it.limitGames(minutes, from),
      say("told.limit", { n: from + 1, minutes }),
    );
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
  pair(edit) {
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
    if (aside && this.store.saved.kept) this.tell(say("told.aside"));
  }

  /** @param {keyof typeof TABS} tab @param {number} [round] */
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
    this.columns = [];
    this.kept = this.store.saved.read();
    this.show();
  }

  /** @param {string} sheet */
  print(sheet) {
    this.#sheet = sheet;
    this.#layOutPaper();
    printPage();
  }

  #undo() {
    const step = this.store.undo();
    if (step === "round") this.#round = null;
    this.tell(step && say(`undone.${step}`));
  }

  #screen() {
    const { event, past } = this.kept;
    const tabs = /** @type {(keyof typeof TABS)[]} */ (event.format ? Object.keys(TABS) : []);
    const Panel = event.format ? TABS[this.#tab] : SetUpPanel;
    return (
      <>
        <div class="desk-panel" data-panel={event.format ? this.#tab : "set-up"}>
          <Panel desk={this} />
        </div>
        <div class="desk-foot">
          <p class="desk-told" role="status" data-error={flag(this.#told.error)}>
            {this.#told.text}
          </p>
          <div class="desk-bar" hidden={!tabs.length && !past.length}>
            {tabs.map((tab) => (
              <button
                type="button"
                data-tab={tab}
                aria-current={tab === this.#tab}
                onClick={() => this.look(tab, tab === "round" ? undefined : this.round)}
              >
                {say(`tab.${tab}`)}
              </button>
            ))}
            <button
              type="button"
              data-act="undo"
              disabled={!past.length}
              onClick={() => this.#undo()}
            >
              {say("do.undo")}
            </button>
          </div>
        </div>
      </>
    );
  }

  show() {
    const running = Boolean(this.kept.event.format);
    document.body.toggleAttribute("data-desk-running", running);
    printOnly(running ? Widgets.part(this.root, "paper") : null);
    const screen = Widgets.part(this.root, "screen");
    // Preact would update text that is no longer on the page. But a field must keep its focus.
    if (this.#rewritten && !screen.querySelector("textarea:focus, input:focus")) {
      fill(screen, this.#screen());
      this.#rewritten = false;
    } else render(this.#screen(), screen);
    this.#watcher.takeRecords();
    this.store.saved.tell(Widgets.part(this.root, "trouble"), { shared: true });
    this.clock.tick();
    FigurePlace.keep();
  }

  /** The browser's own Print gives the round and the standings. */
  #layOutPaper() {
    const names = this.#sheet ? [this.#sheet] : ["pairings", "standings"];
    const sheets = names.map((name) => SHEETS[name]).map((Sheet) => <Sheet desk={this} />);
    fill(Widgets.part(this.root, "paper"), this.kept.event.format && sheets);
  }
}

Widgets.mount("tournament-desk", (root, data) => new Desk(root, data));
