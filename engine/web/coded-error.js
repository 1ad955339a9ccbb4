/** Bad input named by a message key: tell it with `Words.say(error.key, error.details)`. */
export class CodedError extends Error {
  /**
   * @param {string} key
   * @param {Record<string, string | number>} [details]
   */
  constructor(key, details = {}) {
    const facts = Object.entries(details).map(
      ([name, value]) => `${name}=${JSON.stringify(value)}`,
    );
    super(facts.length ? `${key} (${facts.join(", ")})` : key);
    this.name = "CodedError";
    this.key = key;
    this.details = details;
    /** Told before the message, such as a key. */
    this.place = "";
  }

  /** @param {string} place */
  at(place) {
    if (!this.place) [this.place, this.message] = [place, `${place}: ${this.message}`];
    return this;
  }
}
