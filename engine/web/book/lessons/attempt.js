import { BoardLayer } from "../../board/layer.js";
import { Words } from "../../text/words.js";
import { LessonPanel } from "./panel.jsx";
import { keepPlace, placeIn } from "./place.js";

/** @import { BoardMark, BoardNotes } from "../../board/board.js" */
/** @import { LessonPlayer } from "./player.jsx" */
/** @import { LessonReply, LessonState, LessonStep } from "./types.js" */

/** One step being played: takes the answers, and meets each with its reply. */
export class LessonAttempt {
  /** Milliseconds between things that happen by themselves. */
  static BEAT = 420;

  /** @type {"asking" | "busy" | "failed" | "over"} */
  phase = "asking";
  /** @type {Set<string>} */
  picked = new Set();
  /** Grows whenever what is playing on the board must stop. */
  #take = 0;
  #showing = false;
  /** A refusal is on show. */
  #refused = false;

  /** @param {LessonPlayer} player @param {LessonStep} step */
  constructor(player, step) {
    this.player = player;
    this.step = step;
    this.panel = player.panel;
    this.table = player.table;
    const place = placeIn(step.id);
    this.state = step.states[place?.state ?? 0] ?? step.states[0];
    this.#ask(this.state);
    if (this.state.kind === "pick") this.#resume(place?.picks ?? []);
  }

  /** An address may be old or edited, so it can neither answer the step nor cost a star. @param {string[]} picks */
  #resume(picks) {
    const { options, solution, replies, at_once: atOnce } = this.state;
    const known = [...new Set(picks.map((it) => (options ? options[Number(it)] : it)))].filter(
      (it) => solution.includes(it) || (!atOnce && Object.hasOwn(replies, it)),
    );
    for (const it of atOnce ? known.slice(0, solution.length - 1) : known) this.#pick(it);
  }

  #keepPlace() {
    const { options } = this.state;
    const picks = [...this.picked].map((it) => (options ? String(options.indexOf(it)) : it));
    const state = this.step.states.indexOf(this.state);
    keepPlace(this.step.id, this.phase === "over" || this.#showing ? null : { state, picks });
  }

  stop() {
    this.#take++;
  }

  /** After a mistake, the same turn again; after the end, the whole step. */
  retry() {
    this.#showing = false;
    this.#ask(this.phase === "over" ? this.step.states[0] : this.state);
  }

  /** @param {string} origin @param {string} target */
  move(origin, target) {
    const answer = `${origin}-${target}`;
    const reply = this.#listed(answer) ?? this.table.refusal(this.state, origin, target);
    if (reply && this.phase === "asking") this.#respond(reply, [origin, target]);
  }

  /** A square that lifts nothing. @param {string} square */
  tap(square) {
    if (this.phase === "failed") this.retry();
    else if (this.state.kind === "moves") this.move(square, square);
    else if (!this.state.options) this.choose(square);
  }

  /** An option, the pass, or a square to pick. @param {string} answer */
  choose(answer) {
    if (this.phase === "failed") this.retry();
    if (this.phase !== "asking") return;
    if (this.state.kind === "pick") return this.#pick(answer);
    const reply = this.#listed(answer);
    if (!reply) return;
    this.panel.markOptions(
      { [answer]: reply.outcome === "wrong" || reply.outcome === "refused" ? "bad" : "good" },
      null,
    );
    this.#respond(reply, []);
  }

  check() {
    const { solution, solved = 0 } = this.state;
    const extra = [...this.picked].filter((it) => !solution.includes(it));
    const missing = solution.filter((it) => !this.picked.has(it)).length;
    if (!this.picked.size) return this.panel.tell("asking", this.#how());
    if (!extra.length && !missing) return this.#respond(this.player.data.replies[solved], []);
    // The wrong picks are taken back, so that the reader goes on from the right ones.
    for (const answer of extra) this.picked.delete(answer);
    this.#mark(Object.fromEntries(extra.map((it) => [it, "bad"])));
    const text = extra.length
      ? Words.say("lesson.not-this")
      : Words.say("lesson.missing", { n: missing });
    this.#fault({ text, ...this.#listed(extra[0]), outcome: "wrong" });
  }

  hint() {
    if (this.phase === "failed") this.retry();
    this.player.slip(this.step, 2);
    const { kind, solution, options } = this.state;
    const [first] =
      kind === "pick" ? solution.filter((it) => !this.picked.has(it)) : solution[0].split("-");
    if (first && !options) this.#mark({ [first]: "hint" });
    const plain = Words.say(
      first === "pass" ? "lesson.hints.pass" : `lesson.hints.${options ? "options" : kind}`,
    );
    // The author's hint is about the first turn.
    const own = first !== "pass" && this.state === this.step.states[0] && this.step.hint;
    this.panel.tell("hint", own || plain, this.panel.cite(this.step.clauses));
  }

  /** Plays the rest of the solution. It earns nothing: the reader is asked to repeat it. */
  async show() {
    if (this.phase === "failed") this.retry();
    this.player.slip(this.step, 1);
    this.#showing = true;
    const { kind, solution } = this.state;
    if (kind === "pick") {
      this.picked = new Set(solution);
      return this.check();
    }
    if (kind === "choice" || solution[0] === "pass") return this.choose(solution[0]);
    const [origin, target] = solution[0].split("-");
    this.#hold();
    this.table.board?.annotate({
      ...this.state.notes,
      arrows: [{ path: [origin, target], kind: "hint" }],
    });
    if (!(await this.#pause(++this.#take, 1.6))) return;
    this.phase = "asking";
    this.move(origin, target);
  }

  /** A new try begins: what was said of the last one goes. @param {string} square */
  lift(square) {
    const idle = this.table.idle?.(this.state, square);
    if (!idle && !this.#refused) return;
    this.#mark({}, idle ? {} : undefined);
    this.panel.tell("asking", idle?.text ?? this.#how(), idle?.links);
  }

  /** @param {string} answer */
  #pick(answer) {
    const { at_once: atOnce, solution } = this.state;
    if (atOnce || !this.picked.delete(answer)) this.picked.add(answer);
    const counts = { n: this.picked.size, all: solution.length };
    if (atOnce && (!solution.includes(answer) || counts.n === counts.all)) return this.check();
    this.#mark({});
    this.panel.tell(
      atOnce ? "on" : "asking",
      Words.say(atOnce ? "lesson.found" : "lesson.picked", counts),
    );
  }

  /** @param {string} answer */
  #listed(answer) {
    const { replies } = this.state;
    return Object.hasOwn(replies, answer) ? this.player.data.replies[replies[answer]] : null;
  }

  #how() {
    const { kind, options, at_once: atOnce } = this.state;
    if (atOnce && !options) return Words.say("lesson.how.find");
    return Words.say(`lesson.how.${kind === "pick" && options ? "options" : kind}`);
  }

  /** @param {LessonState} state @param {LessonReply} [after] the reply that led here */
  #ask(state, after) {
    this.stop();
    this.state = state;
    this.picked.clear();
    this.#enter("asking");
    this.table.lay(state.view);
    this.panel.showDie(state, Boolean(after));
    this.panel.setOptions(state.options ?? [], (label) => this.choose(label));
    this.#mark(
      Object.fromEntries(after?.frames?.at(-1)?.path?.map((square) => [square, "last"]) ?? []),
    );
    if (state.kind === "moves") this.table.offer(state);
    else this.table.board?.offer({});
    const own =
      state.kind === "pick" && !state.at_once ? ["check"] : "pass" in state.replies ? ["pass"] : [];
    this.panel.setActions(["hint", "show", ...own], "check");
    if (after) this.panel.tell("on", after.text || this.#how(), this.panel.cite(after.clauses));
    else this.panel.tell("asking", this.#how());
  }

  /** @param {Record<string, BoardMark>} marks laid over the state's own and the picked squares @param {BoardNotes} [notes] */
  #mark(marks, notes) {
    this.#refused = Boolean(notes);
    const picked = Object.fromEntries(
      [...this.picked].map((it) => [it, this.state.at_once ? "good" : "picked"]),
    );
    const all = /** @type {Record<string, BoardMark>} */ ({
      ...this.state.notes?.marks,
      ...picked,
      ...marks,
    });
    this.table.board?.annotate({ ...this.state.notes, ...notes, marks: all });
    this.panel.markOptions(marks, this.state.kind === "pick" ? this.picked : null);
    this.#keepPlace();
  }

  /** @param {LessonReply} reply @param {string[]} path the reader's own move */
  async #respond(reply, path) {
    if (reply.outcome === "refused") {
      if (path.length) {
        const plain = path[0] === path[1] || this.state.notes?.marks?.[path[1]];
        this.#mark(plain ? {} : { [path[1]]: "bad" }, reply.notes ?? {});
        this.table.board?.refuse(path[0], path[1]);
      }
      // Touching the wrong piece is a slip of the finger, not an answer.
      return this.#fault(reply, path.length > 0 && path[0] === path[1]);
    }
    const take = ++this.#take;
    const moving =
      path.length || reply.view !== undefined ? this.table.play({ path, view: reply.view }) : null;
    this.#hold();
    if (reply.outcome === "right") this.#succeed(reply);
    if (reply.outcome === "wrong") this.#fail(reply);
    if (reply.outcome !== "right") this.#keepGoals(path[1]);
    await moving;
    for (const frame of reply.frames ?? []) {
      if (!(await this.#pause(take))) return;
      if (frame.roll) await this.panel.showDie(frame, true);
      if (take !== this.#take) return;
      const playing = frame.path || frame.view !== undefined ? this.table.play(frame) : null;
      this.#keepGoals(path[1]);
      await playing;
    }
    if (take !== this.#take) return;
    if (reply.notes) this.table.board?.annotate(reply.notes);
    if (reply.outcome !== "on" || !(await this.#pause(take, reply.frames ? 1 : 0))) return;
    this.#ask(this.step.states[reply.state ?? 0], reply);
    if (this.#showing) this.show();
  }

  /** The stars stay in sight while pieces move. @param {string} reached */
  #keepGoals(reached) {
    const goals = Object.entries(this.state.notes?.marks ?? {}).filter(
      ([square, mark]) => mark === "goal" && square !== reached,
    );
    if (goals.length) this.table.board?.annotate({ marks: Object.fromEntries(goals) });
  }

  /** @param {LessonReply} reply */
  #succeed(reply) {
    this.#enter("over");
    this.#keepPlace();
    if (this.state.kind === "pick") {
      this.#mark(Object.fromEntries([...this.picked].map((it) => [it, "good"])));
    }
    const text = [reply.text, this.step.moral].filter(Boolean).join(" ");
    const stars = this.#showing ? 0 : this.player.solve(this.step);
    const main = stars ? "next" : "retry";
    this.panel.tell(
      stars ? "right" : "shown",
      text,
      this.panel.cite(reply.clauses ?? this.step.clauses),
      stars,
    );
    this.panel.setActions(["retry", "next"], main);
    this.panel.part(main).focus({ preventScroll: true });
  }

  /** @param {LessonReply} reply */
  #fail(reply) {
    this.#enter("failed");
    this.#fault(reply);
    if (this.state.kind !== "moves") return;
    this.panel.setActions(["hint", "show", "retry"], "retry");
    this.panel.part("retry").focus({ preventScroll: true });
  }

  /** @param {LessonReply} reply @param {boolean} [free] it costs no star */
  #fault(reply, free = false) {
    if (!free) this.player.slip(this.step, 2);
    const { revise, clauses } = this.step;
    const links = reply.links ?? this.panel.cite(reply.clauses ?? clauses);
    const lesson = revise ? [LessonPanel.revision(revise)] : [];
    this.panel.tell(reply.outcome === "refused" ? "refused" : "wrong", reply.text ?? "", [
      ...links,
      ...lesson,
    ]);
  }

  #hold() {
    this.#enter("busy");
    this.table.board?.offer({});
  }

  /** @param {LessonAttempt["phase"]} phase */
  #enter(phase) {
    this.phase = this.panel.root.dataset.phase = phase;
  }

  /** Waits, then tells whether to go on. @param {number} take @param {number} [beats] */
  async #pause(take, beats = 1) {
    // With no motion, only a solution being shown still needs time to be followed.
    if (!BoardLayer.still || this.#showing)
      await new Promise((done) => setTimeout(done, LessonAttempt.BEAT * beats));
    return take === this.#take;
  }
}
