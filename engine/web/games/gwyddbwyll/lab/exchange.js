import { BoardPicture } from "../../../board/picture.js";
import { CodedError } from "../../../coded-error.js";
import { Words } from "../../../text/words.js";
import { Files } from "../../../widgets/files.js";
import { LinkState } from "../../../widgets/link-state.js";
import { Widgets } from "../../../widgets/widgets.js";
import { rulesOfLink } from "../house/link.js";
import { GwyddbwyllLabLink } from "./link.js";

/** @import { GwyddbwyllLab } from "./lab.jsx" */

/** The ways into and out of the lab: typed text, a file, a link and a picture. */
export class GwyddbwyllLabExchange {
  /** The position that the text box was last given; until it changes, what the reader types there stays. */
  #written = "";

  /** @param {GwyddbwyllLab} lab */
  constructor(lab) {
    this.lab = lab;
    this.notation = lab.rules.notation;
    const input = (/** @type {string} */ name) => /** @type {HTMLInputElement} */ (lab.part(name));
    this.text = input("text");
    this.link = input("link");
    this.move = input("typed-move");
    this.file = input("file");
    if (location.protocol === "file:") {
      lab
        .part("share-note")
        .after(
          Widgets.make("p", { class: "lab-note", "data-part": "local" }, Words.say("link.local")),
        );
    }
    this.#submits("text-form", () => this.#read(() => this.text.value));
    this.#submits("move-form", () => this.#playTyped());
    lab.part("open").addEventListener("click", () => this.file.click());
    this.file.addEventListener("change", () => this.#openFile());
    this.text.addEventListener("paste", (event) => this.#pasted(event));
    this.link.addEventListener("focus", () => this.link.select());
    lab.part("copy").addEventListener("click", async () => {
      const copied = await Files.copy(this.link.value);
      if (!copied) this.link.focus();
      this.#note("share-note", Words.say(copied ? "lab.copied" : "lab.copy-yourself"));
    });
    for (const format of /** @type {const} */ (["png", "svg"])) {
      lab.part(format).addEventListener("click", async () => {
        const picture = await BoardPicture[format](
          lab.board.layer,
          this.notation.writePosition(lab.position),
        );
        if (picture) Files.download(`gwyddbwyll.${format}`, picture);
      });
    }
  }

  show() {
    const { position, hash } = this.lab;
    // In the letters that the pieces wear: a reader who adds one must not end up with two alphabets.
    const grid = this.notation.writeGrid(
      position,
      /[а-я]/i.test(Words.say("gwyddbwyll.letter.rycar")),
    );
    if (grid !== this.#written) this.text.value = this.#written = grid;
    this.link.value = location.href.split("#")[0] + hash;
    for (const name of ["text-note", "move-note", "share-note"]) this.#note(name, "");
  }

  /** @param {string} name @param {() => void} act */
  #submits(name, act) {
    this.lab.part(name).addEventListener("submit", (event) => {
      event.preventDefault();
      act();
    });
  }

  /** @param {string} name @param {string} text @param {boolean} [bad] */
  #note(name, text, bad = false) {
    this.lab.part(name).textContent = text;
    this.lab.part(name).classList.toggle("link-alert", bad);
  }

  /** @param {string} name @param {unknown} error */
  #refuse(name, error) {
    if (!(error instanceof CodedError)) throw error;
    const cause = Words.say(error.key, error.details);
    this.#note(
      name,
      error.key.startsWith("link.") ? Words.say("link.damaged", { cause }) : cause,
      true,
    );
  }

  /** A position, or a link to one. @param {string} text */
  #parse(text) {
    const pasted = LinkState.pasted(text);
    if (pasted?.has("turns") || pasted?.has("victim")) throw new CodedError("link.elsewhere");
    const fields = pasted && LinkState.read(text);
    if (!fields)
      return {
        rules: this.lab.rules,
        position: this.notation.parsePosition(text),
        roll: this.lab.roll,
      };
    const rules = rulesOfLink(this.lab.rules, fields);
    return { rules, ...GwyddbwyllLabLink.read(rules, fields) };
  }

  /** @param {() => string | Promise<string>} source */
  async #read(source) {
    try {
      const { rules, position, roll } = this.#parse(await source());
      if (rules !== this.lab.rules)
        return location.assign(GwyddbwyllLabLink.hash(rules, position, roll));
      this.lab.roll = roll;
      this.#written = "";
      this.lab.setUp(position);
      this.#note("text-note", Words.say("lab.read"));
      this.lab.reveal();
    } catch (error) {
      this.#refuse("text-note", error);
    }
  }

  /** A whole position replaces the one in the box; anything less is pasted as usual. @param {ClipboardEvent} event */
  #pasted(event) {
    const text = event.clipboardData?.getData("text") ?? "";
    try {
      this.#parse(text);
    } catch {
      return;
    }
    event.preventDefault();
    this.#read(() => text);
  }

  #openFile() {
    const file = this.file.files?.[0];
    if (file) this.#read(async () => (this.text.value = await Files.readText(file)));
    // So that the same file can be chosen again once it is mended.
    this.file.value = "";
  }

  #playTyped() {
    try {
      const verdict = this.lab.attempt(this.notation.parseMove(this.move.value));
      if (verdict.legal) this.move.value = "";
      else this.#note("move-note", this.lab.board.explain.text(verdict), true);
    } catch (error) {
      this.#refuse("move-note", error);
    }
  }
}
