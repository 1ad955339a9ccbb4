import { Words } from "../../text/words.js";
import { FullScreen } from "../../widgets/full-screen.js";
import { Cite, fill } from "../../widgets/panel.jsx";
import { LessonAttempt } from "./attempt.js";
import { LessonPanel } from "./panel.jsx";
import { keepPlace } from "./place.js";
import "./printing.js";
import { LessonProgress } from "./progress.js";
import { Stars } from "./stars.jsx";

/** @import { BoardHandlers } from "../../board/board.js" */
/** @import { LessonData, LessonStep, LessonTable } from "./types.js" */

/** A page of steps: which one is open, the trail through them, and the closing card. */
export class LessonPlayer {
  static FINISH = "finish";

  /** @type {LessonAttempt | null} */
  attempt = null;

  /**
   * After each change the root gets a "lesson" event, with the player as its detail.
   * @param {HTMLElement} root
   * @param {LessonData} data
   * @param {(element: HTMLElement, handlers: BoardHandlers) => LessonTable} makeTable
   */
  constructor(root, data, makeTable) {
    this.root = root;
    this.data = data;
    this.ids = data.steps.map((step) => step.id);
    this.progress = new LessonProgress(data.store);
    this.panel = new LessonPanel(root, data.citations);
    this.table = makeTable(this.panel.part("table"), {
      move: (origin, target) => this.attempt?.move(origin, target),
      tap: (square) => this.attempt?.tap(square),
      select: (square) => square && this.attempt?.lift(square),
    });
    this.panel.part("count").after(new FullScreen(this.panel.part("lesson")).button);
    this.#listen();
    this.#open(false);
  }

  /** A mistake or help leaves at most so many stars, and in an exam one. @param {LessonStep} step @param {number} stars */
  slip({ id, revise }, stars) {
    this.progress.slip(id, revise ? 1 : stars);
  }

  /** @param {LessonStep} step @returns {number} the stars won */
  solve({ id }) {
    const stars = this.progress.atStake(id);
    this.progress.record(id, stars);
    this.#drawTrail();
    return stars;
  }

  #listen() {
    /** @type {Record<string, (attempt: LessonAttempt) => void>} */
    const actions = {
      hint: (attempt) => attempt.hint(),
      show: (attempt) => attempt.show(),
      pass: (attempt) => attempt.choose("pass"),
      check: (attempt) => attempt.check(),
      retry: (attempt) => {
        attempt.retry();
        this.panel.part("task").focus({ preventScroll: true });
      },
      next: ({ step }) =>
        (location.hash = this.ids[this.ids.indexOf(step.id) + 1] ?? LessonPlayer.FINISH),
    };
    for (const [name, act] of Object.entries(actions)) {
      this.panel
        .part(name)
        .addEventListener(
          "click",
          () => this.attempt && this.attempt.phase !== "busy" && act(this.attempt),
        );
    }
    this.panel.part("again").addEventListener("click", () => {
      this.progress.startOver(this.ids);
      location.hash = this.ids[0];
    });
    // Back to a half-done step changes the query too, and Chromium then tells of no new hash.
    for (const event of ["hashchange", "popstate"]) addEventListener(event, () => this.#open(true));
    this.progress.best.watch(() => {
      this.progress.reload();
      if (!this.attempt) this.#finish();
      this.#drawTrail();
    });
  }

  /** Opens what the address names. @param {boolean} moved the reader came from another step */
  #open(moved) {
    const named = [...this.ids, LessonPlayer.FINISH].find(
      (id) => location.hash === `#${encodeURI(id)}`,
    );
    // Any other address is a heading of the page.
    if (moved && (!named || named === this.root.dataset.step)) return;
    const id = named ?? this.ids.find((it) => !this.progress.stars(it)) ?? this.ids[0];
    const step = this.data.steps.find((it) => it.id === id);
    this.attempt?.stop();
    this.root.dataset.step = id;
    this.panel.part("play").hidden = !step;
    this.panel.part("finish").hidden = Boolean(step);
    fill(this.panel.part("task"), LessonPanel.typeset(step?.task ?? ""));
    this.attempt = step ? new LessonAttempt(this, step) : null;
    if (!step) {
      keepPlace(id, null);
      this.#finish();
    }
    this.#drawTrail();
    // Last, as it makes the browser lay the page out.
    if (!location.hash) history.replaceState(history.state, "", `#${id}`);
    if (!moved) return;
    this.panel.part(step ? "task" : "outcome").focus({ preventScroll: true });
    this.panel.part("lesson").scrollIntoView({ block: "nearest" });
  }

  #drawTrail() {
    const links = this.ids.map((id, index) => {
      const stars = this.progress.stars(id);
      const label = Words.say(stars ? "lesson.step-solved" : "lesson.step", {
        n: index + 1,
        all: this.ids.length,
      });
      const current = id === this.root.dataset.step ? "step" : undefined;
      return (
        <a
          href={`#${id}`}
          aria-label={label}
          title={label}
          data-stars={stars}
          aria-current={current}
        />
      );
    });
    const place =
      this.ids.indexOf(this.root.dataset.step ?? "") + 1 || this.progress.solved(this.ids);
    fill(this.panel.part("trail"), links);
    this.panel.part("count").textContent = `${place}/${this.ids.length}`;
    this.progress.best.tell(this.panel.part("unsaved"), { shared: !this.attempt });
    this.root.dispatchEvent(new CustomEvent("lesson", { detail: this }));
  }

  #finish() {
    const { steps } = this.data;
    const grade = this.progress.grade(this.ids);
    const clean = (/** @type {LessonStep} */ { id }) =>
      Math.min(this.progress.stars(id), this.progress.atStake(id)) === LessonProgress.BEST;
    const exam = steps.some((step) => step.revise);
    const loose = steps.filter((step) => (exam ? !clean(step) : !this.progress.stars(step.id)));
    const score = {
      n: steps.filter(clean).length,
      solved: this.progress.solved(this.ids),
      all: steps.length,
    };
    fill(this.panel.part("grade"), <Stars count={grade} />);
    this.panel.part("outcome").textContent = Words.say(`lesson.grade.${grade}`);
    this.panel.part("score").textContent = Words.say(
      !grade ? "lesson.unfinished" : loose.length ? "lesson.to-revise" : "lesson.score",
      score,
    );
    // Outside an exam, mistakes are invited: a score of none would only scold.
    this.panel.part("score").hidden = !score.n && !loose.length;
    fill(
      this.panel.part("loose"),
      loose.map(({ id, revise }) => (
        <li>
          <a href={`#${id}`}>{Words.say("lesson.number", { n: this.ids.indexOf(id) + 1 })}</a>
          {revise && [" ", <Cite {...LessonPanel.revision(revise)} />]}
        </li>
      )),
    );
  }
}
