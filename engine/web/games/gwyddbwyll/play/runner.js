import { CodedError } from "../../../coded-error.js";
import { GwyddbwyllNotation } from "../../../rules/gwyddbwyll/notation.js";
import { Words } from "../../../text/words.js";
import { GwyddbwyllComputer } from "../computer/computer.js";
import { HouseFollow } from "../house/follow.js";
import { PlayDebrief } from "./debrief.jsx";
import { PlayGuide } from "./guide.js";
import { PlayKeyMoves } from "./key-moves.js";
import { PlayLookahead } from "./lookahead.js";
import { PlayScreen } from "./screen.jsx";
import { PlayStorage } from "./storage.js";

/** @import { GwyddbwyllGame } from "../../../rules/gwyddbwyll/game.js" */
/** @import { GwyddbwyllMove } from "../../../rules/gwyddbwyll/notation.js" */
/** @import { GwyddbwyllVerdict } from "../../../rules/gwyddbwyll/rules.js" */
/** @import { PlayMatch } from "./match.js" */
/** @import { PlayData } from "./screen.jsx" */
/** @import { PlayChoices, PlayStored } from "./storage.js" */

/** Runs the game: throws the die, plays the turns that need nobody, and takes a person's moves. */
export class PlayRunner {
  /** Milliseconds: long enough to read a missed turn, and to see the computer's roll before its move. */
  static MISSED_MS = 600;
  static THINKING_MS = 450;
  /** A missed turn that follows another gets this share of the time, and no tumble of the die. */
  static RUN = 0.25;

  /** @type {PlayMatch | null} */
  match = null;
  /** Stops whatever is going on by itself when a person steps in. */
  #running = new AbortController();
  /** @type {GwyddbwyllMove | null} held back by the coach's warning */
  #doubted = null;
  #toldUnsaved = false;

  /** @param {HTMLElement} root @param {PlayData} data */
  constructor(root, data) {
    this.screen = new PlayScreen(root, data, {
      move: (origin, target) => this.attempt({ origin, target, capture: false }),
      select: (square) => square && this.#lifted(square),
    });
    this.rules = this.screen.board.rules;
    this.computer = new GwyddbwyllComputer(this.rules);
    this.lookahead = new PlayLookahead(this.computer);
    this.debrief = new PlayDebrief(this.screen, new PlayKeyMoves(this.computer, this.screen.coach));
    this.storage = new PlayStorage(this.rules);
    this.choices = this.storage.choices;
    this.match = this.#open(this.storage.current);
  }

  /** Those of a new game: the table's house rules, if it has any. */
  get ownRules() {
    return HouseFollow.own(this.rules);
  }

  /** Whether the game waits for `resume`. */
  get stopped() {
    return this.#running.signal.aborted;
  }

  /** Puts a game on the table; the one that was there stays in the list. @param {PlayMatch} match */
  seat(match) {
    this.match = match;
    this.screen.notify("");
    this.resume();
    this.screen.reveal();
  }

  /** @param {Partial<PlayChoices>} changes */
  choose(changes) {
    this.storage.choices = this.choices = { ...this.choices, ...changes };
  }

  /** Shows this tab's game as another tab has left it, and waits: two tabs must not both throw the die. */
  catchUp() {
    const { match, storage } = this;
    if (!match || !storage.changedElsewhere(match)) return false;
    this.stop();
    this.match = this.#open(storage.games.find((it) => it.id === match.id));
    this.#follow();
    if (this.match) this.screen.show(this.match, this.choices.coach);
    else this.resume();
    return true;
  }

  stop() {
    this.#running.abort();
    this.#doubted = null;
  }

  /** Shows the state as it now is, and plays on until a person is needed. @param {GwyddbwyllMove} [move] the one just made */
  resume(move) {
    const { match, screen, storage } = this;
    this.#follow();
    this.#begin(async (signal) => {
      if (match) return this.#run(match, move, signal);
      screen.welcome(storage.listed.length > 0);
      return storage.store.tell(screen.part("trouble"));
    });
  }

  /** @param {number} roll a real die's */
  enter(roll) {
    if (this.match) this.match.roll ??= roll;
    this.resume();
  }

  /** Goes through the guide's set-up. @param {number} steps */
  layOut(steps) {
    const guide = this.match?.guide;
    if (guide) guide.step = Math.max(0, guide.step + steps);
    this.resume();
  }

  /** @param {GwyddbwyllMove} tried */
  attempt(tried) {
    const { match, screen } = this;
    if (!match?.choosing || !match.roll) return;
    const { game, roll } = match;
    const verdict = game.rules.judge(game.position, roll, tried);
    const { move } = verdict;
    if (!verdict.legal) {
      screen.board.refuse(tried.origin, tried.target);
      this.#explain(verdict);
    } else if (this.choices.coach && screen.coach.risk(game, roll, move)) {
      screen.hold(game.position, move);
      this.#begin(async (signal) => {
        const better = await this.lookahead.better(game, roll, move, signal);
        signal.throwIfAborted();
        if (!better) return this.#play(move);
        this.#doubted = move;
        return screen.warn(game.position, move, screen.coach.warning(match, move, better));
      });
    } else {
      this.#play(move);
    }
  }

  insist() {
    if (this.#doubted) this.#play(this.#doubted);
    else this.resume();
  }

  undo() {
    const undone = this.match?.undone();
    if (this.match && undone) Object.assign(this.match, undone, { viewing: null });
    this.resume();
  }

  /** Stops the game and shows it after so many turns. @param {number} count */
  view(count) {
    const { match } = this;
    if (!match) return;
    const { turns } = match.game;
    const from = match.shown.turns.length;
    match.viewing = Math.max(0, Math.min(turns.length, count));
    this.resume(match.viewing === from + 1 ? turns[from].verdict.move : undefined);
  }

  /** Goes back to the game in progress, or takes a finished one up again from the turn shown. */
  playOn() {
    const { match } = this;
    if (!match) return;
    if (match.game.result) return this.seat(match.branch());
    Object.assign(match, { viewing: null, own: true });
    if (this.storage.store.kept) this.screen.notify("");
    this.resume();
  }

  /** @param {(game: GwyddbwyllGame, match: PlayMatch) => GwyddbwyllGame} ending */
  finish(ending) {
    const { match } = this;
    if (match && !match.game.result)
      Object.assign(match, { game: ending(match.game, match), viewing: null });
    this.resume();
  }

  /** Two people simply agree; the computer thinks it over. */
  offerDraw() {
    const { match, screen } = this;
    if (!match?.solo || match.game.result) return this.finish((game) => game.agreeDraw());
    const { game, solo } = match;
    screen.say({ text: Words.say("play.draw.thinking"), tone: "advice" });
    return this.#begin(async (signal) => {
      if (await this.lookahead.acceptsDraw(game, game.rules.enemy(solo), signal))
        return this.finish(() => game.agreeDraw());
      screen.notify(Words.say("play.draw.declined"));
      return this.resume();
    });
  }

  hint() {
    const { match, screen } = this;
    if (!match?.choosing || !match.roll) return;
    const { roll, game } = match;
    screen.say({ text: Words.say("coach.thinking"), tone: "advice" });
    this.#begin(async (signal) => {
      const move = await this.lookahead.hint(game, roll, signal);
      signal.throwIfAborted();
      screen.say({
        ...screen.coach.hint(game, roll, move),
        arrows: move.origin ? [{ path: screen.board.path(move), kind: "hint" }] : [],
      });
    });
  }

  /** A game keeps its rules to the end. Asked for other rules, it makes way for one like it. */
  #follow() {
    this.screen.follow(this.match?.game.rules ?? this.ownRules, {
      fixed: Boolean(this.match),
      switchTo: () => {
        const old = this.match;
        if (!old) return this.resume();
        this.seat(old.restarted(this.ownRules, this.choices));
        return this.tellKept(old);
      },
    });
  }

  /** Says where a game has gone that has just left the board. @param {PlayMatch | null} old */
  tellKept(old) {
    if (
      old?.own &&
      !old.untouched &&
      !old.game.result &&
      old.game.turns.length &&
      this.storage.store.kept
    )
      this.screen.notify(Words.say("play.kept"));
  }

  /** @param {PlayStored | undefined} stored */
  #open(stored) {
    try {
      return stored ? this.storage.open(stored) : null;
    } catch (error) {
      if (!(error instanceof CodedError)) throw error;
      this.screen.notify(Words.say("play.lost", { cause: this.screen.story.fault(error) }));
      return null;
    }
  }

  /** A person's move. @param {GwyddbwyllMove} move */
  #play(move) {
    this.match?.play(move);
    if (this.storage.store.kept) this.screen.notify("");
    this.resume(move);
  }

  /** @param {PlayMatch} match @param {GwyddbwyllMove | undefined} move @param {AbortSignal} signal */
  async #run(match, move, signal) {
    const { screen, choices } = this;
    const { rules } = match.game;
    /** @param {number} ms */
    const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));
    for (;;) {
      const slide = screen.show(match, choices.coach, move);
      this.#save(match);
      this.debrief.show(match, choices.coach);
      if (
        match.game.result ||
        match.viewing !== null ||
        PlayGuide.layout(match) ||
        (!match.roll && match.realDie)
      )
        return;
      await slide;
      signal.throwIfAborted();
      const { position, quiet, turns } = match.game;
      const thrown = !match.roll;
      const roll = (match.roll ??=
        rules.facts.rolls[Math.floor(Math.random() * rules.facts.rolls.length)]);
      const missed = !rules.legalMoves(position, roll).length;
      const hurried = missed && turns.at(-1)?.missed;
      if (thrown) {
        screen.show(match, choices.coach);
        this.#save(match);
      }
      const tumble = thrown && !hurried && screen.die.roll(roll);
      if (match.choosing) return;
      await tumble;
      signal.throwIfAborted();
      [move] = await Promise.all([
        missed
          ? GwyddbwyllNotation.PASS
          : this.computer
              .under(rules)
              .chooseMove(position, roll, { level: match.level(position.turn), quiet, signal }),
        pause(
          missed ? PlayRunner.MISSED_MS * (hurried ? PlayRunner.RUN : 1) : PlayRunner.THINKING_MS,
        ),
      ]);
      signal.throwIfAborted();
      match.play(move);
    }
  }

  /** Stops what was going on, and starts this in its place. @param {(signal: AbortSignal) => Promise<unknown>} work */
  #begin(work) {
    this.stop();
    this.#running = new AbortController();
    work(this.#running.signal).catch((error) => {
      if (error.name !== "AbortError") throw error;
    });
  }

  /** Says at once if the roll is too low for a piece, and in a guided game how it moves. @param {string} square */
  #lifted(square) {
    const { match } = this;
    if (!match?.roll) return;
    const verdict = match.game.rules.judge(match.game.position, match.roll, {
      origin: square,
      target: square,
      capture: false,
    });
    if (verdict.reason === "roll") return this.#explain(verdict);
    const tip = PlayGuide.lifted(match, square);
    if (tip) this.screen.say(this.screen.tip(tip));
  }

  /** @param {GwyddbwyllVerdict} verdict */
  #explain(verdict) {
    const { explain } = this.screen.board;
    this.screen.say({ text: explain.text(verdict), link: explain.rule(verdict), tone: "advice" });
  }

  /** @param {PlayMatch} match */
  #save(match) {
    const kept = this.storage.keep(match);
    if (!kept && !this.#toldUnsaved) this.screen.notify(Words.say("play.unsaved"));
    this.#toldUnsaved = !kept;
    this.storage.store.tell(this.screen.part("trouble"));
  }
}
