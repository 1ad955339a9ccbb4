import { HouseFile } from "../../house-file.js";
import { printPage } from "../../paper/print.js";
import { Widgets } from "../../widgets/widgets.js";
import { CornersReadings } from "./readings.js";

// The player aid, showing one reading of each close call: the table's, or else ours.
Widgets.mount("corners-aid", (root, book) => {
  const readings = new CornersReadings(Widgets.part(root, "readings"), show);

  function show() {
    for (const text of /** @type {NodeListOf<HTMLElement>} */ (
      root.querySelectorAll("[data-point]")
    )) {
      text.hidden = text.dataset.reading !== (readings.chosen[text.dataset.point ?? ""] ?? "ours");
    }
  }

  Widgets.part(root, "print").addEventListener("click", () => printPage());
  root.querySelector('[data-part="save"]')?.addEventListener("click", () => {
    const { name, changes } = HouseFile.gwyddbwyll() ?? {
      name: book.name,
      changes: book.gwyddbwyll,
    };
    HouseFile.save(name || book.name, { gwyddbwyll: changes, corners: readings.chosen });
  });
  show();
});
