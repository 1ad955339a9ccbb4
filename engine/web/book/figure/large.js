import { onClicker } from "../../widgets/clicker.js";
import { FullScreen } from "../../widgets/full-screen.js";

/** Lets a started figure fill the screen, where a clicker turns its steps. @param {HTMLElement} figure */
export function offerFullScreen(figure) {
  const screen = new FullScreen(figure);
  figure.querySelector(".figure-share")?.after(screen.button);
  const steps = [
    .../** @type {NodeListOf<HTMLElement>} */ (figure.querySelectorAll(".figure-steps button")),
  ];
  if (!steps.length) return;
  const shown = () => steps.findIndex((it) => it.matches("[aria-pressed=true]"));
  onClicker(
    (by) => steps[shown() + by]?.click(),
    () => screen.on,
  );
}
