import { Saved } from "../../widgets/saved.js";
import { Widgets } from "../../widgets/widgets.js";

/** How this table reads the close calls: "ours", or another reading's letter, by open point. */
export class CornersReadings {
  /** @type {Saved<{chosen: Record<string, string>}>} */
  #store = new Saved("corners-readings", {
    version: 1,
    empty: () => ({ chosen: {} }),
    valid: ({ chosen }) =>
      !Array.isArray(chosen) && Object.values(chosen).every((it) => /^(ours|[ab])$/.test(it)),
  });

  /** @param {HTMLElement} form What corners/readings.html draws. @param {() => void} changed */
  constructor(form, changed) {
    this.form = form;
    this.ticks = [...form.querySelectorAll("input")];
    /** A point that nobody has ticked is absent, and our ruling stands. @type {Record<string, string>} */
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
    for (const tick of this.ticks) tick.checked = chosen[tick.name] === tick.value;
    this.chosen = Object.fromEntries(
      this.ticks.filter((it) => it.checked).map((it) => [it.name, it.value]),
    );
    Widgets.part(this.form, "clear").hidden = !Object.keys(this.chosen).length;
    this.#store.tell(Widgets.part(this.form, "readings-trouble"), { shared: true });
  }
}
