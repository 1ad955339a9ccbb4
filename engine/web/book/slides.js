// A deck of slides: templates/slides.html. The address names the slide, for a reload and the language switch.

import { imprint } from "../paper/imprint.js";
import { Awake } from "../widgets/awake.js";
import { onClicker } from "../widgets/clicker.js";
import { shrinkToFit } from "../widgets/fit.js";
import { FullScreen } from "../widgets/full-screen.js";
import { OneTap } from "../widgets/one-tap.js";
import { Widgets } from "../widgets/widgets.js";
import { FigureMotion } from "./figure/motion.js";

// A tap on this share of the width, at the left, turns back.
const BACK = 0.25;
const LEAST_SCALE = 0.5;

/** A host's edition puts its logo and names on the cover. @param {Element} cover */
function sign(cover) {
  const { names, logo } = imprint();
  if (!names.length && !logo) return;
  const line = Widgets.make("p", { class: "slide-imprint" }, names.join(" · "));
  if (logo) line.prepend(Widgets.make("img", { src: logo, alt: "" }));
  cover.querySelector(".slide-text")?.before(line);
}

Widgets.mount("slides", (root) => {
  const part = (/** @type {string} */ name) => Widgets.part(root, name);
  const slides = [.../** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(".slide"))];
  const named = () =>
    slides.findIndex((it) => `#${encodeURI(it.dataset.slide ?? "")}` === location.hash);
  let shown = 0;

  function fit() {
    const words = /** @type {HTMLElement} */ (slides[shown].querySelector(".slide-words"));
    shrinkToFit(
      words,
      (scale) => words.style.setProperty("--scale", String(scale)),
      1,
      LEAST_SCALE,
    );
  }

  /** @param {number} index */
  function show(index) {
    shown = Math.max(0, Math.min(index, slides.length - 1));
    slides.forEach((it, n) => it.classList.toggle("shown", n === shown));
    part("count").textContent = `${shown + 1} / ${slides.length}`;
    part("previous").setAttribute("aria-disabled", String(shown === 0));
    part("next").setAttribute("aria-disabled", String(shown === slides.length - 1));
    part("deck").style.setProperty("--done", String(shown / (slides.length - 1)));
    fit();
  }

  /** @param {number} by */
  function turn(by) {
    const before = slides[shown];
    show(shown + by);
    const [from, to] = [before, slides[shown]].map((it) => it.querySelector("svg"));
    if (from && to && slides[shown].dataset.slide?.startsWith(`${before.dataset.slide}-`))
      FigureMotion.change(from, to);
    try {
      history.replaceState(history.state, "", `#${slides[shown].dataset.slide}`);
    } catch {
      // Safari refuses more than a hundred changes in half a minute; the next one catches up.
    }
  }

  sign(slides[0]);
  onClicker(turn);
  document.addEventListener("keydown", ({ key, target }) => {
    if (target instanceof HTMLInputElement) return;
    if (key === "Home") turn(-slides.length);
    if (key === "End") turn(slides.length);
  });
  let tapped = -Infinity;
  part("slides").addEventListener("click", ({ clientX, timeStamp }) => {
    // The second half of a double tap would give the answer away.
    if (timeStamp - tapped < OneTap.pause) return;
    tapped = timeStamp;
    turn(clientX < innerWidth * BACK ? -1 : 1);
  });
  const acts = {
    previous: () => turn(-1),
    next: () => turn(1),
    cues: () =>
      part("cues").setAttribute("aria-pressed", String(part("deck").classList.toggle("with-cues"))),
  };
  for (const [name, act] of Object.entries(acts)) {
    part(name).addEventListener("click", ({ detail }) => {
      act();
      // After a tap, the space bar must turn the slide, and not press this again.
      if (detail) part(name).blur();
    });
  }
  part("next").after(new FullScreen(part("deck")).button);
  addEventListener("hashchange", () => show(named()));
  new ResizeObserver(fit).observe(part("slides"));
  part("cues").addEventListener("click", fit);
  document.fonts.addEventListener("loadingdone", fit);
  new Awake().keep(true);
  show(named());
});
