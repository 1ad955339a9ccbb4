/** The clock's sound. A browser allows it only after a tap, and a phone that has slept needs another. */
export class Bell {
  /** @type {AudioContext | null} */
  #audio = null;
  #waking = false;

  /** @param {() => void} changed called when `needsTap` may have changed */
  constructor(changed) {
    this.changed = changed;
  }

  get needsTap() {
    return "AudioContext" in window && !this.#waking && this.#audio?.state !== "running";
  }

  /** Works only during a tap. */
  async wake() {
    if (!this.needsTap) return;
    this.#audio ??= new AudioContext();
    this.#audio.onstatechange = this.changed;
    this.#waking = true;
    // Where sound is not allowed, resume() never settles.
    const patience = new Promise((resolve) => setTimeout(resolve, 1000));
    await Promise.race([this.#audio.resume().catch(() => {}), patience]);
    this.#waking = false;
    this.changed();
  }

  ring() {
    const audio = this.#audio;
    if (audio?.state !== "running") return;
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
