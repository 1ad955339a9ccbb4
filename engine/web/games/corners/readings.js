import { Saved } from "../../widgets/saved.js";
import { Widgets } from "../../widgets/widgets.js";

/** The reader's ticks. @returns {Saved<{chosen: Record<string, string>}>} */
export const tickedReadings = () =>
  new Saved("corners-readings", {
    version: 1,
    empty: () => ({ chosen: {} }),
    valid: ({ chosen }) =>
      !Array.isArray(chosen) && Object.values(chosen).every((it) => /^(ours|[ab])$/.test(it)),
  });

/** How this table reads the close calls: "ours", or another reading's letter, by open point. */
export class CornersReadings {
  #store = tickedReadings();

  /** @param {HTMLElement} form What corners/readings.html draws. @param {() => void} changed */
  constructor(form, changed) {
    this.form = form;
    this.ticks = [...form.querySelectorAll("input")];
    /** What the book's house rules have settled. @type {Record<string, string>} */
    this.settled = JSON.parse(form.dataset.settled ?? "{}");
    /** A point that is neither ticked nor settled is absent, and our ruling stands. @type {Record<string, string>} */
    this.chosen = {};
    const refresh = () => {
      this.#show();
      changed();
    };
    for (const tick of this.ticks) {
      tick.addEventListener("change", () => {
        this.#store.change(({ chosen }) => ({ chosen: { ...chosen, [tick.name]: tick.value } }));
        refresh();
      });
    }
    Widgets.part(form, "clear").addEventListener("click", () => {
      this.#store.change(({ chosen }) => this.ticks.forEach(({ name }) => delete chosen[name]));
      refresh();
    });
    this.#store.watch(refresh);
    this.#show();
  }

  #show() {
    const { chosen } = this.#store.read();
    const ticked = this.ticks.filter((it) => chosen[it.name] === it.value);
    this.chosen = {
      ...this.settled,
      ...Object.fromEntries(ticked.map((it) => [it.name, it.value])),
    };
    for (const tick of this.ticks) tick.checked = this.chosen[tick.name] === tick.value;
    Widgets.part(this.form, "clear").hidden = !ticked.length;
    this.#store.tell(Widgets.part(this.form, "readings-trouble"), { shared: true });
  }
}
