import { Words } from "../../text/words.js";
import { fill } from "../../widgets/panel.jsx";
import { Widgets } from "../../widgets/widgets.js";
import { LessonProgress } from "./progress.js";
import { Stars } from "./stars.jsx";

Widgets.mount("course", (root, data) => {
  const progress = new LessonProgress(data.store);
  const trouble = Widgets.make("p", { class: "course-trouble", "data-part": "trouble" });
  root.prepend(trouble);

  /** @param {Element} card @param {string[]} ids */
  function showProgress(card, ids) {
    const solved = progress.solved(ids);
    const grade = progress.grade(ids);
    card.setAttribute("data-state", grade ? "done" : solved ? "begun" : "new");
    Widgets.part(card, "bar").style.setProperty("--share", String(solved / ids.length));
    const tally = Words.say(solved ? "lesson.tally" : (data.count ?? "lesson.steps"), {
      solved,
      n: ids.length,
    });
    fill(Widgets.part(card, "tally"), grade ? <Stars count={grade} /> : tally);
    card
      .querySelector('[data-part="go"]')
      ?.replaceChildren(Words.say(`lesson.go.${card.getAttribute("data-state")}`));
  }

  function draw() {
    progress.reload();
    for (const card of root.querySelectorAll("[data-page]"))
      showProgress(card, data.pages[card.getAttribute("data-page") ?? ""]);
    showProgress(Widgets.part(root, "whole"), data.steps);
    root.querySelector("[data-next]")?.removeAttribute("data-next");
    root.querySelector('.stage-card:not([data-state="done"])')?.setAttribute("data-next", "");
    Widgets.part(root, "reset").hidden = !progress.solved(data.steps);
    progress.best.tell(trouble, { shared: true });
  }

  // To open a finished stage from here is to play it again.
  root.addEventListener("click", ({ target }) => {
    const done =
      target instanceof Element &&
      target.closest('[data-page][data-state="done"] a')?.closest("[data-page]");
    if (done) progress.startOver(data.pages[done.getAttribute("data-page") ?? ""]);
  });
  Widgets.part(root, "reset").addEventListener("click", () => {
    if (confirm(Words.say("lesson.reset-sure"))) progress.clear();
    draw();
  });
  progress.best.watch(draw);
  draw();
});
