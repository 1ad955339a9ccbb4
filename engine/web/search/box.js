const box = document.querySelector(".md-search__input");
// Material searches on key presses only, which misses pasted and dictated words.
box?.addEventListener("input", () => box.dispatchEvent(new Event("keyup")));

const [QUERY, KEY] = [2, "rulebook:gwyddbwyll-house-rules"];

/** The reader's house rules. Not every page has `HouseChoice`, so this reads what it stored. */
function chosenRules() {
  for (let spare = 1; ; spare++) {
    let text = null;
    try {
      text = localStorage.getItem(spare > 1 ? `${KEY}#${spare}` : KEY);
      const { version, on, table } = JSON.parse(text ?? "");
      if (version === 1 && typeof on === "boolean") return on ? table?.changes : null;
    } catch {
      // `Saved` leaves a damaged value where it is, and goes on under the next key.
    }
    if (text === null) return null;
  }
}

/** A worker cannot read storage, and Material keeps ours to itself: so each query takes the rules along. */
export function sendRulesAlong() {
  window.Worker = class extends Worker {
    /** @type {object | undefined} */
    #query;

    /** @param {string | URL} url @param {WorkerOptions} [options] */
    constructor(url, options) {
      super(url, options);
      this.searches = String(url).includes("search-worker");
      let sent = JSON.stringify(chosenRules());
      // Material asks again only when the words change.
      const askAgain = () => {
        const before = sent;
        sent = JSON.stringify(chosenRules());
        if (this.#query && sent !== before) this.postMessage(this.#query);
      };
      for (const event of ["storage", "pageshow", "focusin"]) addEventListener(event, askAgain);
    }

    /** @param {any} message @param {any} [options] */
    postMessage(message, options) {
      if (!this.searches || message.type !== QUERY) return super.postMessage(message, options);
      this.#query = message;
      super.postMessage({ ...message, chosen: chosenRules() });
    }
  };
}
