import { Awake } from "../../../widgets/awake.js";
import { flag } from "../../../widgets/panel.jsx";
import { Bell } from "./bell.js";
import { Button } from "./controls.jsx";
import { DeskEvent } from "./event.js";
import { say } from "./wording.js";

/** @import { Desk } from "./desk.jsx" */

/** @typedef {{left: number, since: number | null}} DeskClockState The milliseconds left at `since`, which is null in a pause. */

/** The round's clock. It keeps times, not ticks, so a reload or a locked phone costs it nothing. */
export class DeskClock {
  #awake = new Awake();
  #bell = new Bell(() => this.desk.show());
  /** @type {number | undefined} */
  #timer;

  /** @param {Desk} desk */
  constructor(desk) {
    this.desk = desk;
    document.addEventListener("click", () => this.#running && this.#bell.wake());
  }

  /** Whether the last round's clock has been started. */
  get started() {
    const { clocks, event } = this.desk.kept;
    return event.rounds.length - 1 in clocks;
  }

  get #running() {
    const { started, desk } = this;
    return (
      started && this.#state.since !== null && this.#left > 0 && desk.tournament.champion === null
    );
  }

  get #state() {
    const { clocks, event } = this.desk.kept;
    return (
      clocks[event.rounds.length - 1] ?? {
        left: 60_000 * DeskEvent.gameMinutes(event, event.rounds.length - 1),
        since: null,
      }
    );
  }

  get #left() {
    const { left, since } = this.#state;
    return Math.max(since === null ? left : left - Math.max(Date.now() - since, 0), 0);
  }

  get #digits() {
    const seconds = Math.ceil(this.#left / 1000);
    return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  }

  view() {
    const left = this.#left;
    const running = this.#running;
    const fresh = !this.started;
    const startOrPause = () => this.#set({ left: this.#left, since: running ? null : Date.now() });
    return (
      <div class="desk-clock" data-over={flag(!left)}>
        <span
          class="desk-digits"
          role="timer"
          translate={false}
          aria-label={say("clock")}
          ref={(digits) => this.#showDigits(digits)}
        />
        {running && this.#bell.needsTap && <Button act="sound" primary />}
        {!running && !fresh && <Button act="reset" onClick={() => this.#set(null)} />}
        {left > 0 && (
          <Button
            act={running ? "pause" : fresh ? "start-clock" : "resume"}
            onClick={startOrPause}
          />
        )}
        {!left && <p role="alert">{say("time-up")}</p>}
      </div>
    );
  }

  /** Written directly, so that a second's tick does not redraw the desk. @param {Element | null} element */
  #showDigits(element) {
    element?.replaceChildren(this.#digits);
  }

  /** After every drawing, whichever tab is open. */
  tick() {
    clearTimeout(this.#timer);
    this.#awake.keep(this.#running);
    if (!this.#running) return;
    this.#timer = window.setTimeout(
      () => {
        this.#showDigits(this.desk.root.querySelector(".desk-digits"));
        if (this.#left) return this.tick();
        this.#bell.ring();
        return this.desk.show();
      },
      this.#left % 1000 || 1000,
    );
  }

  /** @param {DeskClockState | null} state */
  #set(state) {
    this.#bell.wake();
    this.desk.note((kept) => {
      if (state) kept.clocks[kept.event.rounds.length - 1] = state;
      else delete kept.clocks[kept.event.rounds.length - 1];
    });
  }
}
