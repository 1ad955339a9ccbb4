import { Widgets } from "../../widgets/widgets.js";

// Shows the note of the puzzle that is open; puzzles.css holds back its working until it is solved.
Widgets.mount("puzzle-notes", (root) => {
  const player = /** @type {HTMLElement} */ (
    document.querySelector('[data-widget="gwyddbwyll-lesson"]')
  );
  const show = () => {
    for (const note of root.querySelectorAll("[data-puzzle]"))
      note.toggleAttribute("hidden", note.getAttribute("data-puzzle") !== player.dataset.step);
  };
  Widgets.part(player, "play").append(root);
  player.addEventListener("lesson", show);
  show();
});
