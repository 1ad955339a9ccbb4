import { flag } from "../../../widgets/panel.jsx";
import { Button } from "./controls.jsx";
import { DeskEvent } from "./event.js";
import { say } from "./wording.js";

/** @import { Desk } from "./desk.jsx" */

/** @typedef {{left: number, since: number | null}} DeskClockState The milliseconds left at `since`, which is null in a pause. */

/** The round's clock. It keeps times, not ticks, so a reload or a locked phone costs it nothing. */
export class DeskClock {
  /** @type {AudioContext | null} */
  #audio = null;
  /** @type {number | undefined} */
  #timer;

  /** @param {Desk} desk */
  constructor(desk) {
    this.desk = desk;
  }

  get #state() {
    const { clocks, event } = this.desk.kept;
    return (
      clocks[event.rounds.length - 1] ?? {
        left: 60_000 * DeskEvent.format(event).minutes,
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
    const running = this.#state.since !== null && left > 0;
    const fresh = !this.desk.kept.clocks[this.desk.kept.event.rounds.length - 1];
    const startOrPause = () => this.#set({ left: this.#left, since: running ? null : Date.now() });
    return (
      <div class="desk-clock" data-over={flag(!left)}>
        <span
          class="desk-digits"
          role="timer"
          aria-label={say("clock")}
          ref={(digits) => this.#showDigits(digits)}
        />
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
    if (!this.desk.kept.event.format || this.#state.since === null || !this.#left) return;
    this.#timer = window.setTimeout(
      () => {
        this.#showDigits(this.desk.root.querySelector(".desk-digits"));
        if (this.#left) return this.tick();
        this.#ring();
        return this.desk.show();
      },
      this.#left % 1000 || 1000,
    );
  }

  /** @param {DeskClockState | null} state */
  #set(state) {
    // A phone allows sound only to a page that asked during a tap.
    this.#audio ??= "AudioContext" in window ? new AudioContext() : null;
    this.desk.note((kept) => {
      if (state) kept.clocks[kept.event.rounds.length - 1] = state;
      else delete kept.clocks[kept.event.rounds.length - 1];
    });
  }

  #ring() {
    const audio = this.#audio;
    if (!audio) return;
    if ("vibrate" in navigator) navigator.vibrate([300, 200, 300, 200, 300]);
    for (const delay of [0, 0.5, 1]) {
      const tone = audio.createOscillator();
      tone.frequency.value = 880;
      tone.connect(audio.destination);
      tone.start(audio.currentTime + delay);
      tone.stop(audio.currentTime + delay + 0.3);
    }
  }
}
