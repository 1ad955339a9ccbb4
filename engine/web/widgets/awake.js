/** Keeps the screen from going dark, where the browser allows it: not over plain HTTP, nor before Safari 16.4. */
export class Awake {
  #wanted = false;
  #asking = false;
  /** @type {WakeLockSentinel | null} */
  #lock = null;

  constructor() {
    // A hidden page loses its lock, and Safari may give one only after a tap.
    for (const type of ["visibilitychange", "click"])
      document.addEventListener(type, () => this.#settle());
  }

  /** May be called at every drawing. @param {boolean} wanted */
  keep(wanted) {
    if (wanted === this.#wanted) return;
    this.#wanted = wanted;
    this.#settle();
  }

  async #settle() {
    if (this.#asking || !("wakeLock" in navigator)) return;
    if (this.#wanted && !document.hidden && (this.#lock?.released ?? true)) {
      this.#asking = true;
      // A phone that is saving its battery refuses.
      this.#lock = await navigator.wakeLock.request("screen").catch(() => null);
      this.#asking = false;
    }
    if (this.#wanted) return;
    this.#lock?.release();
    this.#lock = null;
  }
}
