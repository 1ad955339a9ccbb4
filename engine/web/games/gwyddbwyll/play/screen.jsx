import { Die } from "../../../board/die.js";
import { Words } from "../../../text/words.js";
import { Awake } from "../../../widgets/awake.js";
import { Cite, fill } from "../../../widgets/panel.jsx";
import { Widgets } from "../../../widgets/widgets.js";
import { GwyddbwyllBoard } from "../board.js";
import { HouseFollow } from "../house/follow.js";
import { HouseSign } from "../house/sign.jsx";
import { PlayCoach } from "./coach.js";
import { PlayGuide } from "./guide.js";
import { PlayStory } from "./story.js";
import { PlayTally, StillDie } from "./tally.jsx";

/** @import { BoardHandlers, BoardNotes } from "../../../board/board.js" */
/** @import { GwyddbwyllMove, GwyddbwyllPosition, GwyddbwyllSide } from "../../../rules/gwyddbwyll/notation.js" */
/** @import { GwyddbwyllRules } from "../../../rules/gwyddbwyll/rules.js" */
/** @import { GwyddbwyllBoardData } from "../board.js" */
/** @import { HouseFollowing } from "../house/sign.jsx" */
/** @import { PlayAdvice } from "./coach.js" */
/** @import { PlayLayout, PlayTip } from "./guide.js" */
/** @import { PlayMatch } from "./match.js" */

/**
 * @typedef {"welcome" | "set-up" | "play" | "throw" | "warning" | "view" | "over"} PlayMode
 * @typedef {object} PlayData
 * @property {GwyddbwyllBoardData} board
 * @property {Record<string, {label: string, address: string}>} lessons
 * @property {Record<string, {title: string, idea: string, position: string}>} [skirmishes]
 */

/** Shows a match. It decides nothing about the game. */
export class PlayScreen {
  /** The count to the draw is mentioned once this few turns are left. */
  static DRAW_NOTICE = 20;
  /** Pixels that the site's header covers. */
  static HEADER = 54;
  /** @type {BoardNotes} */
  #notes = {};
  #said = "";
  #awake = new Awake();
  /** @type {{rules: GwyddbwyllRules, fixed?: boolean} | null} */
  #followed = null;

  /** @param {HTMLElement} root @param {PlayData} data @param {BoardHandlers} handlers */
  constructor(root, data, handlers) {
    this.root = root;
    this.lessons = data.lessons;
    this.skirmishes = data.skirmishes ?? {};
    this.board = new GwyddbwyllBoard(this.part("board"), data.board, handlers);
    this.die = new Die(this.part("die"));
    for (const button of root.querySelectorAll("[data-enter]")) {
      fill(button, <StillDie roll={Number(button.getAttribute("data-enter"))} />);
    }
    this.story = new PlayStory(this.board.explain, this.skirmishes);
    this.coach = new PlayCoach(this.board.rules);
    this.tally = new PlayTally(root, this.board, this.story);
  }

  /** @param {string} name */
  part(name) {
    return Widgets.part(this.root, name);
  }

  /** Each game has its own rules. @param {GwyddbwyllRules} rules @param {Omit<HouseFollowing, "changes">} switching */
  follow(rules, switching) {
    const { board } = this;
    if (this.#followed?.rules === rules && this.#followed.fixed === switching.fixed) return;
    this.#followed = { rules, fixed: switching.fixed };
    board.rules = board.explain.rules = this.coach.rules = this.story.rules = rules;
    HouseFollow.applyToPage(rules, board.symbols);
    const below = switching.fixed ? this.part("sign") : undefined;
    HouseSign.follow({ changes: rules.facts.changes, below, ...switching });
  }

  /** Shows the parts whose data-in lists the mode. @param {PlayMode} mode */
  setMode(mode) {
    const focused = document.activeElement;
    this.root.dataset.mode = mode;
    for (const part of this.root.querySelectorAll("[data-in]")) {
      part.toggleAttribute("hidden", !part.getAttribute("data-in")?.split(" ").includes(mode));
    }
    if (!this.root.contains(focused) || !focused?.closest("[hidden]")) return;
    const first = this.part("actions").querySelector("button:not([hidden])");
    if (mode !== "play" && first instanceof HTMLElement) first.focus({ preventScroll: true });
    else this.board.focus();
  }

  /** @param {boolean} listed whether the player has any games */
  welcome(listed) {
    this.#awake.keep(false);
    this.board.showPosition(this.board.rules.start);
    this.board.offer({});
    this.root.removeAttribute("data-choosing");
    this.setMode("welcome");
    this.part("debrief").hidden = true;
    this.part("do-games").hidden = !listed;
  }

  /** Scrolls the board into sight. */
  reveal() {
    const { top, bottom } = this.board.element.getBoundingClientRect();
    if (top < PlayScreen.HEADER || bottom > innerHeight)
      scrollBy(0, this.root.getBoundingClientRect().top - PlayScreen.HEADER);
  }

  /** Unlike `disabled`, this leaves the keyboard's focus where it is. @param {Record<string, unknown>} states by action */
  enable(states) {
    for (const [action, able] of Object.entries(states)) {
      for (const button of this.root.querySelectorAll(`[data-do="${action}"]`))
        button.setAttribute("aria-disabled", String(!able));
    }
  }

  /**
   * The promise ends with the move's slide.
   * @param {PlayMatch} match
   * @param {boolean} coached
   * @param {GwyddbwyllMove} [move] the one just made
   */
  show(match, coached, move) {
    const { board } = this;
    const { shown: game, viewing, roll, choosing, realDie } = match;
    // At a real board, nobody touches the screen while a player thinks.
    this.#awake.keep(Boolean(match.guide || realDie) && !match.game.result);
    const layout = !game.result && PlayGuide.layout(match);
    if (layout) return this.#layOut(match, layout);
    const slide =
      board.position === game.position
        ? Promise.resolve()
        : board.showPosition(game.position, move);
    const still = viewing !== null || game.result;
    this.setMode(game.result ? "over" : still ? "view" : !roll && realDie ? "throw" : "play");
    this.root.toggleAttribute("data-choosing", choosing);
    this.root.toggleAttribute("data-coach", coached);
    this.root.toggleAttribute(
      "data-missed",
      Boolean(!still && roll && !board.rules.legalMoves(game.position, roll).length),
    );
    this.part("do-play-on").textContent = Words.say(
      match.game.result ? "play.branch" : "play.play-on",
    );
    const [back, forward] = [game.turns.length, game !== match.game];
    this.enable({
      pass: choosing,
      hint: choosing,
      undo: match.undone(),
      back,
      first: back,
      forward,
      last: forward,
    });
    if (choosing && roll) board.offerMoves(roll);
    else board.offer({});
    for (const { square, piece } of board.rules.pieces(game.position)) {
      const idle = choosing && piece.side === game.position.turn && piece.leastRoll > Number(roll);
      for (const drawn of board.layer.standing(square)) drawn.classList.toggle("idle", idle);
    }
    this.die.show(still ? (game.turns.at(-1)?.verdict.roll ?? null) : roll);
    // Between a move and the next throw the words stay, so that they do not flicker.
    if (still || roll || realDie) this.setStatus(...this.story.status(match));
    this.tally.show(match);
    this.#mark(match, coached && !game.result);
    const tip = PlayGuide.tip(match);
    this.say(...(still ? [] : tip ? [this.tip(tip)] : this.#remarks(match, coached)));
    return slide;
  }

  /** @param {string} title @param {string} detail */
  setStatus(title, detail) {
    for (const [name, text] of Object.entries({ title, detail })) {
      if (this.part(name).textContent !== text) this.part(name).textContent = text;
    }
  }

  /** Puts as many remarks as fit under the buttons, and their arrows on the board. @param {...PlayAdvice} remarks the most pressing first */
  say(...remarks) {
    const note = this.part("note");
    const said = JSON.stringify(remarks.map((it) => it.text));
    if (said !== this.#said) {
      this.#said = said;
      fill(
        note,
        remarks.map((it) => (
          <p data-tone={it.tone ?? ""}>
            {it.text} {this.followUp(it)}
          </p>
        )),
      );
      const room = Math.ceil(parseFloat(getComputedStyle(note).minHeight));
      while (note.children.length > 1 && note.offsetHeight > room) note.lastElementChild?.remove();
    }
    this.board.annotate({ ...this.#notes, arrows: remarks.flatMap((it) => it.arrows ?? []) });
  }

  /** What follows a remark's text. @param {PlayAdvice} advice */
  followUp({ topic = "", link = this.lessons[topic], offerDraw }) {
    if (offerDraw)
      return (
        <button type="button" class="play-inline" data-do="draw">
          {offerDraw}
        </button>
      );
    return link && <Cite {...link} />;
  }

  /** @param {PlayTip} tip @returns {PlayAdvice} */
  tip({ rule, clause, args }) {
    return {
      text: Words.say(`guide.rule.${rule}`, args),
      link: this.board.explain.cite(clause),
      tone: "guide",
    };
  }

  /** Shows a move as if made, while the coach looks at it. @param {GwyddbwyllPosition} position @param {GwyddbwyllMove} move */
  hold(position, move) {
    this.board.showPosition(this.board.rules.after(position, move), move);
    this.board.offer({});
    this.root.removeAttribute("data-choosing");
    this.enable({ pass: false, hint: false, undo: false });
  }

  /** Shows what could follow a move that is held. @param {GwyddbwyllPosition} position @param {GwyddbwyllMove} move @param {PlayAdvice} advice */
  warn(position, move, advice) {
    // Badges would cover the arrows.
    this.#notes = { marks: this.#dangers(this.board.position, position.turn, move).marks };
    this.setMode("warning");
    this.setStatus(Words.say("coach.careful"), Words.say("coach.not-yet"));
    this.say(advice);
  }

  /** A message above the board that stays until it is closed. @param {string} text */
  notify(text) {
    this.part("notice").hidden = !text;
    this.part("notice-text").textContent = text;
  }

  /** @param {PlayMatch} match @param {PlayLayout} layout */
  async #layOut(match, { position, marks, title, detail, text, last }) {
    this.board.showPosition(position);
    this.board.offer({});
    this.root.removeAttribute("data-choosing");
    this.setMode("set-up");
    this.part("debrief").hidden = true;
    this.part("do-lay-next").textContent = Words.say(last ? "guide.begin" : "guide.next");
    this.enable({ "lay-back": match.guide?.step });
    this.setStatus(title, detail);
    this.#notes = { marks };
    this.say({ text, tone: "guide" });
  }

  /** @param {PlayMatch} match @param {boolean} coached */
  #mark({ shown: { position, turns, rules }, solo, choosing, roll }, coached) {
    // A missed turn leaves the last real move lit.
    const move = [...turns].reverse().find((turn) => turn.verdict.piece)?.verdict.move;
    this.#notes = this.#dangers(position, coached ? (solo ?? position.turn) : null, move);
    if (!coached || !choosing || !roll) return;
    for (const [square, capture] of new Map(
      rules.captures(position, roll).map((it) => [it.target, it]),
    )) {
      const { sum, blow } = rules.judge(position, roll, capture);
      this.#notes.badges?.push({ square, text: `${sum}>${blow?.victim.strength}`, kind: "good" });
    }
  }

  /** @param {GwyddbwyllPosition} position @param {GwyddbwyllSide | null} side @param {GwyddbwyllMove} [last] @returns {BoardNotes} */
  #dangers(position, side, last) {
    const dangers = side ? this.coach.dangers(position, side) : [];
    const lit = last?.origin ? [last.origin, last.target] : [];
    return {
      marks: Object.fromEntries([
        ...lit.map((square) => [square, "last"]),
        ...dangers.map(({ square }) => [square, "threat"]),
      ]),
      badges: dangers.map(({ square, percent }) => ({ square, text: `${percent}%`, kind: "bad" })),
    };
  }

  /** What is worth saying, the most pressing first. @param {PlayMatch} match @param {boolean} coached */
  #remarks(match, coached) {
    const { game, solo } = match;
    const remarks = coached ? this.coach.remarks(match) : [];
    const left = game.rules.facts.drawTurns - game.quiet;
    if (left <= PlayScreen.DRAW_NOTICE)
      remarks.push({ text: Words.say("play.draw-near", { left }) });
    const hopeless = this.story.hopeless(game);
    if (hopeless) {
      const label = Words.say(solo ? "play.draw.offer" : "play.draw.agree");
      remarks.push({ text: hopeless, tone: "advice", offerDraw: label });
    }
    const news = this.story.news(match).map((text) => ({ text }));
    // A skirmish starts at close quarters, where the coach would crowd out its idea.
    const introduced = match.skirmish && !game.turns.some((turn) => match.chosen(turn));
    return (introduced ? [...news, ...remarks] : [...remarks, ...news]).slice(0, 2);
  }
}
