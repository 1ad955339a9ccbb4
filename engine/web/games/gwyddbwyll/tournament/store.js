import { CodedError } from "../../../coded-error.js";
import { Saved } from "../../../widgets/saved.js";
import { DeskEvent } from "./event.js";
import { DeskTournament } from "./tournament.js";

/** @import { DeskClockState } from "./clock.jsx" */
/** @import { DeskEventData, DeskTables } from "./event.js" */

/**
 * @typedef {object} DeskKept
 * @property {DeskEventData} event
 * @property {{step: string, event: DeskEventData, clocks?: DeskKept["clocks"]}[]} past for Undo, the latest last
 * @property {DeskEventData[]} earlier events put aside; only the host removes one
 * @property {string} typed names that are not in the list yet
 * @property {Record<number, DeskClockState>} clocks by round
 */

/** The event as the browser keeps it and as a file holds it. */
export class DeskStore {
  static VERSION = 2;
  static FILE = "gwyddbwyll-tournament";
  static UNDO_STEPS = 30;

  /** @param {DeskTables} tables */
  constructor(tables) {
    this.tables = tables;
    /** @type {Saved<DeskKept>} */
    this.saved = new Saved("gwyddbwyll-tournament", {
      version: DeskStore.VERSION,
      // Version 2 only allows more: byes and substitutes in the play-off, and a round's own time limit.
      upgrades: { 1: (kept) => kept },
      empty: () => ({ event: DeskEvent.empty(), past: [], earlier: [], typed: "", clocks: {} }),
      valid: (/** @type {DeskKept} */ kept) =>
        typeof kept.typed === "string" &&
        Object.values(kept.clocks).every((clock) => Number.isFinite(clock.left)) &&
        [kept.event, ...kept.past.map((it) => it.event), ...kept.earlier].every(
          (event) => !DeskEvent.damage(event, tables),
        ),
    });
  }

  /** One step that Undo can take back. If it throws, nothing changes. @param {string} step @param {(desk: DeskTournament, kept: DeskKept) => void} edit */
  act(step, edit) {
    this.saved.change((kept) => {
      const before = JSON.stringify(kept.event);
      const clocks = { ...kept.clocks };
      edit(new DeskTournament(kept.event, this.tables), kept);
      if (JSON.stringify(kept.event) === before) return;
      const /** @type {DeskEventData} */ event = JSON.parse(before);
      kept.past = [
        ...kept.past,
        { step, event, ...(["event", "round"].includes(step) && { clocks }) },
      ].slice(-DeskStore.UNDO_STEPS);
      if (step !== "round") return;
      // A round that is paired anew has a new clock.
      kept.event.rounds.forEach((round, at) => {
        if (JSON.stringify(round) !== JSON.stringify(event.rounds[at])) delete kept.clocks[at];
      });
    });
  }

  /** Gives the name of the step taken back, if there was one. */
  undo() {
    let step = "";
    this.saved.change((kept) => {
      const last = kept.past.pop();
      if (!last) return;
      step = last.step;
      if (step === "event") DeskStore.#swap(kept, last.event, last.clocks);
      else Object.assign(kept, { event: last.event, clocks: last.clocks ?? kept.clocks });
    });
    return step;
  }

  /** Puts the present event aside for another. @param {DeskEventData} event */
  open(event) {
    this.act("event", (_, kept) => DeskStore.#swap(kept, event));
  }

  /** @param {DeskEventData} event */
  remove(event) {
    this.saved.change((kept) => {
      kept.earlier = kept.earlier.filter((it) => JSON.stringify(it) !== JSON.stringify(event));
    });
  }

  /** @param {DeskKept} kept @param {DeskEventData} event */
  static #swap(kept, event, clocks = {}) {
    if (JSON.stringify(event) === JSON.stringify(kept.event)) return;
    const aside = kept.event.players.length ? [kept.event, ...kept.earlier] : kept.earlier;
    const texts = new Set(aside.map((it) => JSON.stringify(it)));
    texts.delete(JSON.stringify(event));
    Object.assign(kept, { event, earlier: [...texts].map((text) => JSON.parse(text)), clocks });
  }

  /** @param {DeskEventData} event */
  static write(event) {
    return JSON.stringify({ format: DeskStore.FILE, version: DeskStore.VERSION, event });
  }

  /** @param {string} text @param {string} file @returns {DeskEventData} */
  parse(text, file) {
    let saved;
    try {
      saved = JSON.parse(text);
    } catch {
      throw new CodedError(
        text.includes(DeskStore.FILE) ? "desk.error.cut" : "desk.error.not-ours",
        { file },
      );
    }
    if (saved?.format !== DeskStore.FILE) throw new CodedError("desk.error.not-ours", { file });
    if (saved.version > DeskStore.VERSION) throw new CodedError("desk.error.newer", { file });
    const damage = [1, DeskStore.VERSION].includes(saved.version)
      ? DeskEvent.damage(saved.event, this.tables)
      : { part: "settings", n: 0 };
    if (damage) throw new CodedError(`desk.error.damaged.${damage.part}`, { file, n: damage.n });
    return saved.event;
  }
}
