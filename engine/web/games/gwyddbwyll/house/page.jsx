import { CodedError } from "../../../coded-error.js";
import { HouseFile } from "../../../house-file.js";
import { printPage } from "../../../paper/print.js";
import { GwyddbwyllVariant } from "../../../rules/gwyddbwyll/variant.js";
import { Words } from "../../../text/words.js";
import { Files } from "../../../widgets/files.js";
import { LinkState } from "../../../widgets/link-state.js";
import { fill } from "../../../widgets/panel.jsx";
import { Widgets } from "../../../widgets/widgets.js";
import { GwyddbwyllPublic } from "../public.js";
import { HouseChoice } from "./choice.js";
import { HouseFollow } from "./follow.js";
import { HouseOutcome } from "./outcome.jsx";
import { HouseSetUp } from "./set-up.js";
import { HouseSharing } from "./sharing.js";
import { HouseSign } from "./sign.jsx";

/** @import { GwyddbwyllValues } from "../../../rules/gwyddbwyll/variant.js" */
/** @import { GwyddbwyllBoardData } from "../board.js" */
/** @import { HouseTable } from "./choice.js" */

/** @typedef {{board: GwyddbwyllBoardData, source: string[], longestName: number}} HousePageData */

/** The House rules page: every change is checked, kept and shown at once. */
class HousePage {
  /** The rules of a link or a file, shown but not yet taken. @type {HouseTable | null} */
  offered = null;
  /** What has been entered and cannot be played, such as a set-up with no King yet. @type {GwyddbwyllValues} */
  unfinished = {};
  /** A number as it was before the typing began: on the way to 5000, 500 is not a choice. @type {GwyddbwyllValues} */
  untyped = {};

  /** @param {HTMLElement} root @param {HousePageData} data */
  constructor(root, data) {
    /** @param {string} name */
    this.part = (name) => Widgets.part(root, name);
    this.data = data;
    this.setUp = new HouseSetUp(this.part, data.board, (line) => this.#set("set_up", line));
    this.book = this.setUp.board.rules;
    this.outcome = new HouseOutcome(this.part, this.book, data.source);
    this.fields = /** @type {HTMLInputElement[]} */ ([...root.querySelectorAll("[data-rule]")]);
    this.name = /** @type {HTMLInputElement} */ (this.part("name"));
    this.link = /** @type {HTMLInputElement} */ (this.part("link"));
    for (const field of this.fields) {
      field.addEventListener("input", () =>
        this.#set(field.name, field.type === "checkbox" ? field.checked : Number(field.value)),
      );
      if (field.type === "number") {
        field.addEventListener("focus", () => {
          this.untyped = { [field.name]: this.rules.facts.drawTurns };
        });
      }
    }
    this.name.addEventListener("input", () =>
      this.#keep({ ...this.table, name: HouseSharing.name(this.name.value, data.longestName) }),
    );
    this.link.addEventListener("focus", () => this.link.select());
    const picker = /** @type {HTMLInputElement} */ (this.part("file"));
    picker.addEventListener("change", async () => {
      const [file] = picker.files ?? [];
      if (file) await this.#openFile(file);
      picker.value = "";
    });
    this.#clicks({
      "usual-set-up": () =>
        this.#set("set_up", HouseSign.usual.set_up ?? this.book.facts.standard.set_up),
      accept: () => this.#answer(this.offered),
      decline: () => this.#answer(null),
      off: () => this.#switch(false),
      on: () => this.#switch(true),
      print: () => printPage(),
      open: () => picker.click(),
      save: () =>
        HouseFile.save(this.table.name, {
          gwyddbwyll: this.rules.facts.changes,
          corners: HouseFile.corners(),
        }),
      copy: async () => {
        const copied = await Files.copy(this.link.value);
        if (!copied) this.link.focus();
        this.part("copied").textContent = Words.say(copied ? "lab.copied" : "lab.copy-yourself");
      },
    });
    GwyddbwyllPublic.offerRules(this.book);
    HouseChoice.watch(() => this.#show());
    this.#show();
    LinkState.follow((fields) => this.#open(fields), this.part("alert"), "");
  }

  get table() {
    return this.offered ?? HouseSign.own();
  }

  get rules() {
    return this.offered
      ? GwyddbwyllVariant.of(this.book, this.offered.changes)
      : HouseFollow.own(this.book);
  }

  /** @param {Record<string, () => unknown>} actions by part */
  #clicks(actions) {
    for (const [name, act] of Object.entries(actions))
      this.part(name).addEventListener("click", act);
  }

  /** @param {URLSearchParams} fields */
  #open(fields) {
    this.#offer(HouseSharing.read(this.book, fields, this.data.longestName));
  }

  /** A bad one changes nothing. @param {File} file */
  async #openFile(file) {
    const told = this.part("opened");
    try {
      const text = await Files.readText(file);
      const { table, corners } = HouseSharing.readFile(this.book, text, this.data.longestName);
      this.#offer(table);
      const notes = [!this.offered && "same", corners && "corners"].filter(Boolean);
      told.textContent = notes.map((it) => Words.say(`house.page.${it}`)).join(" ");
      if (this.offered) this.part("offer").scrollIntoView({ block: "center" });
    } catch (error) {
      if (!(error instanceof CodedError)) throw error;
      const named = !error.key.startsWith("file.") && file.name;
      const parts = [named, error.place, Words.say(error.key, error.details)];
      told.textContent = parts.filter(Boolean).join(": ");
    }
  }

  /** Asks before it takes other rules than the reader's. @param {HouseTable} table */
  #offer(table) {
    const mine = HouseSign.own();
    const known =
      table.name === mine.name &&
      !HouseSign.differences(table.changes, mine.changes, "yours").length;
    this.offered = table;
    this.unfinished = {};
    if (known) this.#answer(null);
    else this.#show();
  }

  /** @param {HouseTable | null} taken */
  #answer(taken) {
    this.offered = null;
    LinkState.keep(location.pathname + location.search);
    if (taken) this.#keep(taken);
    else this.#show();
  }

  /** @param {string} key @param {GwyddbwyllValues[string]} value */
  #set(key, value) {
    if (this.offered) return;
    const { changes } = this.rules.facts;
    delete this.unfinished[key];
    try {
      this.#keep({
        ...this.table,
        changes: GwyddbwyllVariant.of(this.book, { ...changes, [key]: value }).facts.changes,
      });
    } catch (error) {
      if (!(error instanceof CodedError)) throw error;
      const earlier = this.untyped[key];
      if (earlier !== undefined && earlier !== this.rules.facts.drawTurns) {
        const restored = GwyddbwyllVariant.of(this.book, { ...changes, [key]: earlier });
        HouseChoice.change(() => ({
          table: { ...this.table, changes: restored.facts.changes },
          on: true,
        }));
      }
      this.unfinished[key] = value;
      this.#show();
    }
  }

  /** @param {HouseTable} table */
  #keep(table) {
    HouseChoice.change(() => ({ table, on: true }));
    this.#show();
  }

  /** @param {boolean} on */
  #switch(on) {
    this.unfinished = {};
    HouseChoice.change((kept) => ({ ...kept, on }));
    this.#show();
  }

  #show() {
    const { rules, table, offered } = this;
    const values = { ...rules.facts.standard, ...rules.facts.changes, ...this.unfinished };
    const stored = HouseChoice.read();
    HouseFollow.applyToPage(rules, this.data.board.symbols);
    for (const field of this.fields) {
      if (field.type === "checkbox") field.checked = Boolean(values[field.name]);
      else if (!(field.name in this.unfinished)) field.value = String(values[field.name]);
      field.classList.toggle("changed", field.name in rules.facts.changes);
      const printed = field.parentElement?.querySelector(".printed");
      if (printed) printed.textContent = field.value;
    }
    if (HouseSharing.name(this.name.value, this.data.longestName) !== table.name)
      this.name.value = table.name;
    this.setUp.show(String(values.set_up));
    this.outcome.show(table.name, rules);
    this.link.value = location.href.split("#")[0] + HouseSharing.hash(table.name, rules);
    this.part("copied").textContent = "";
    this.part("form").toggleAttribute("disabled", Boolean(offered));
    this.part("offer").hidden = !offered;
    this.part("off").hidden = Boolean(offered) || !stored.on;
    this.part("paused").hidden = Boolean(offered) || stored.on || !stored.table;
    this.part("local").hidden = location.protocol !== "file:";
    const against = HouseSign.differences(table.changes, HouseSign.own().changes, "yours");
    fill(
      this.part("against"),
      against.map(({ text }) => <li>{text}</li>),
    );
    for (const key of ["draw_turns", "set_up"])
      this.part(`${key}-fault`).textContent = this.#fault(key);
    HouseChoice.tell(this.part("keeping"), { shared: true });
    HouseSign.follow({ changes: rules.facts.changes, switchTo: null });
  }

  /** Why what was entered is not in use. @param {string} key */
  #fault(key) {
    try {
      if (key in this.unfinished)
        GwyddbwyllVariant.of(this.book, {
          ...this.rules.facts.changes,
          [key]: this.unfinished[key],
        });
      return "";
    } catch (error) {
      if (!(error instanceof CodedError)) throw error;
      const cause = error.key === "house.error.number" ? "house.page.range" : error.key;
      return Words.say("house.page.unused", {
        cause: Words.say(cause, { ...error.details, n: this.rules.facts.drawTurns }),
      });
    }
  }
}

Widgets.mount("house-rules", (root, data) => new HousePage(root, data));
