import { Die } from "../../board/die.js";
import { Words } from "../../text/words.js";
import { Cite, fill } from "../../widgets/panel.jsx";
import { Widgets } from "../../widgets/widgets.js";
import { Stars } from "./stars.jsx";

/** @import { Citation } from "../../widgets/widgets.js" */

/** @typedef {"asking" | "hint" | "on" | "right" | "shown" | "wrong" | "refused"} LessonTone */

/** The words and buttons round a lesson's board. */
export class LessonPanel {
  static ACTIONS = ["hint", "show", "pass", "check", "retry", "next"];
  /** Options this short, all told, stand in the row of actions. */
  static SHORT = 12;

  /** @param {HTMLElement} root @param {Record<string, Citation>} citations */
  constructor(root, citations) {
    this.root = root;
    this.citations = citations;
    this.die = new Die(this.part("die"));
  }

  /** @param {string} name */
  part(name) {
    return Widgets.part(this.root, name);
  }

  /** @param {{roll?: number, roller?: string}} state @param {boolean} [tumble] */
  async showDie({ roll, roller = "" }, tumble = false) {
    this.part("roll").hidden = !roll;
    if (roll) this.part("task").setAttribute("aria-describedby", this.part("roll").id);
    else this.part("task").removeAttribute("aria-describedby");
    this.part("roller").textContent = roller;
    if (roll && tumble) await this.die.roll(roll);
    else this.die.show(roll ?? null);
  }

  /** @param {string[]} labels @param {(label: string) => void} choose */
  setOptions(labels, choose) {
    const short = labels.join("").length <= LessonPanel.SHORT && labels.length <= 4;
    const buttons = labels.map((label) => (
      <button type="button" class="button" data-option={label} onClick={() => choose(label)}>
        {label}
      </button>
    ));
    fill(this.part("options"), !short && buttons);
    fill(this.part("short-options"), short && buttons);
  }

  /** @param {Record<string, string>} marks by label @param {Set<string> | null} picked null where one press answers */
  markOptions(marks, picked) {
    for (const button of this.root.querySelectorAll("[data-option]")) {
      const label = button.getAttribute("data-option") ?? "";
      button.setAttribute("data-mark", Object.hasOwn(marks, label) ? marks[label] : "");
      if (picked) button.setAttribute("aria-pressed", String(picked.has(label)));
    }
  }

  /** Shows only these buttons. @param {string[]} actions @param {string} [main] */
  setActions(actions, main) {
    for (const name of LessonPanel.ACTIONS) {
      this.part(name).hidden = !actions.includes(name);
      this.part(name).classList.toggle("primary", name === main);
    }
    const over = actions.includes("next") && !actions.includes("hint");
    this.part("short-options").hidden = over;
    for (const button of this.part("options").children) button.toggleAttribute("disabled", over);
  }

  /** @param {LessonTone} tone @param {string} text @param {Citation[]} [links] @param {number} [stars] */
  tell(tone, text, links = [], stars = 0) {
    const verdict = this.part("verdict");
    verdict.dataset.tone = tone;
    fill(
      verdict,
      <p>
        {stars > 0 && [<Stars count={stars} />, " "]}
        {tone !== "asking" && [<b>{Words.say(`lesson.tone.${tone}`)}</b>, " "]}
        <span data-part="reason">{LessonPanel.typeset(text)}</span>
        {links.map((link, n) => [n ? ", " : " ", <Cite {...link} />])}
      </p>,
    );
  }

  /** Keeps a sum on one line, and a dash with the word before it. @param {string} text */
  static typeset(text) {
    return text
      .split(/(\d+(?: \+ \d+)+|\S+ —)/)
      .map((part, n) => (n % 2 ? <span class="unbroken">{part}</span> : part));
  }

  /** @param {string[]} [clauses] */
  cite(clauses = []) {
    return clauses.map((clause) => this.citations[clause]);
  }

  /** The link to the stage that teaches an exam's step. @param {Citation} stage */
  static revision({ label, address }) {
    return { label: Words.say("lesson.revise", { title: label }), address };
  }
}
