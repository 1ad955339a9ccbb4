import { Words } from "../text/words.js";
import { Widgets } from "../widgets/widgets.js";
import { BoardLayer } from "./layer.js";
import { BoardSquares } from "./squares.js";

/** @import { BoardArrow, BoardBadge, BoardGrid, BoardPiece } from "./layer.js" */

/**
 * @typedef {"last" | "goal" | "picked" | "good" | "bad" | "threat" | "subject" | "reach" | "hint"} BoardMark
 * @typedef {{marks?: Record<string, BoardMark>, arrows?: BoardArrow[], badges?: BoardBadge[]}} BoardNotes
 *
 * @typedef {object} BoardHandlers
 * @property {(origin: string, target: string) => void} [move] any move that was tried, legal or not
 * @property {(square: string) => void} [tap] a tap that neither lifts a piece nor ends a move
 * @property {(square: string | null) => void} [select] a piece was lifted, or put down
 */

/** The one board. It knows no rules: destinations go in, and a move or a tap comes out. */
export class Board {
  /** @type {string | null} */
  selected = null;
  /** @type {Record<string, string[]>} */
  #destinations = {};
  /** @type {Record<string, string>} */
  #labels = {};
  /** @type {BoardNotes} */
  #notes = {};
  #reselect = true;
  /** The move just made by dragging, which needs no slide. */
  #dropped = "";
  #voice = Widgets.make("div", { class: "visually-hidden", role: "status" });

  /**
   * @param {HTMLElement} element a `.board` that holds the picture which Python drew
   * @param {BoardGrid} grid
   * @param {BoardHandlers} [handlers]
   */
  constructor(element, grid, handlers = {}) {
    this.element = element;
    this.handlers = handlers;
    const picture = /** @type {SVGSVGElement} */ (element.querySelector("svg"));
    picture.setAttribute("aria-hidden", "true");
    this.layer = new BoardLayer(picture, grid);
    this.squares = new BoardSquares(picture, grid, {
      tap: (square) => this.#tap(square),
      lifts: (square) => square in this.#destinations,
      drag: (square, x, y) => {
        this.select(square);
        this.layer.shift(square, x, y);
      },
      drop: (origin, target) => this.#drop(origin, target),
      escape: () => this.select(null),
    });
    element.append(this.squares.element, this.layer.svg, this.#voice);
    this.#paint();
  }

  /**
   * Shows a state at once and clears the notes; the promise ends with the animation.
   * @param {object} state
   * @param {BoardPiece[]} [state.pieces]
   * @param {SVGSVGElement} [state.picture] replaces Python's picture with another of the same size
   * @param {Record<string, string>} [state.labels] what stands on each square, for screen readers
   * @param {string[]} [path] the squares of the move that led here
   */
  async show({ pieces = [], picture, labels = {} }, path = []) {
    const target = path[path.length - 1];
    const fallen = this.layer.standing(target).filter((it) => it.parentNode === this.layer.pieces);
    if (picture) {
      picture.setAttribute("aria-hidden", "true");
      this.layer.picture.replaceWith(picture);
      this.layer.picture = picture;
    }
    this.layer.setPieces(pieces);
    this.#labels = labels;
    this.select(null);
    this.annotate(path.length ? { marks: { [path[0]]: "last", [target]: "last" } } : {});
    const dragged = this.#dropped === path[0] + target;
    this.#dropped = "";
    if (path.length > 1 && !dragged) await this.layer.slide(path, fallen);
  }

  /**
   * The keys are the squares that can be lifted, each with the legal squares to show; {} for none.
   * @param {Record<string, string[]>} destinations
   * @param {{reselect?: boolean}} [options] reselect: a tap on another piece that can be lifted lifts it instead
   */
  offer(destinations, { reselect = true } = {}) {
    this.#destinations = destinations;
    this.#reselect = reselect;
    if (this.selected && !(this.selected in destinations)) this.select(null);
    const first = Object.keys(destinations).find((square) => destinations[square].length);
    if (first && !this.element.contains(document.activeElement)) this.squares.rest(first);
    this.#paint();
  }

  /** Replaces the marks, arrows and badges. @param {BoardNotes} notes */
  annotate(notes) {
    this.#notes = notes;
    this.layer.setArrows(notes.arrows ?? []);
    this.layer.setBadges(notes.badges ?? []);
    this.#paint();
  }

  /** Shows that a move is refused. @param {string} origin @param {string} target */
  refuse(origin, target) {
    this.#dropped = "";
    return this.layer.bounce(origin, target);
  }

  /** Tells screen readers. @param {string} text */
  announce(text) {
    this.#voice.replaceChildren(Widgets.make("p", {}, text));
  }

  focus() {
    [...this.squares.cells.values()]
      .find((cell) => cell.tabIndex === 0)
      ?.focus({ preventScroll: true });
  }

  /** @param {string | null} square */
  select(square) {
    if (square === this.selected) return;
    this.selected = square;
    this.#paint();
    if (square) {
      const squares = this.#destinations[square] ?? [];
      this.announce(
        Words.say(squares.length ? "board.lifted" : "board.stuck", {
          square,
          squares: squares.join(", "),
        }),
      );
    }
    this.handlers.select?.(square);
  }

  /** @param {string} square */
  #tap(square) {
    const origin = this.selected;
    const lifts = square in this.#destinations;
    this.#dropped = "";
    if (square === origin) this.select(null);
    else if (!origin && !lifts) this.handlers.tap?.(square);
    else if (!origin || (lifts && this.#reselect && !this.#destinations[origin]?.includes(square)))
      this.select(square);
    else this.#move(origin, square);
  }

  /** @param {string} origin @param {string | null} target */
  #drop(origin, target) {
    this.layer.shift(origin, 0, 0);
    if (target === origin || !(origin in this.#destinations)) return;
    if (!target) return this.select(null);
    this.#dropped = origin + target;
    this.#move(origin, target);
  }

  /** @param {string} origin @param {string} target */
  #move(origin, target) {
    this.select(null);
    this.handlers.move?.(origin, target);
  }

  #paint() {
    const open = (this.selected && this.#destinations[this.selected]) || [];
    for (const [square, cell] of this.squares.cells) {
      const mark = this.#notes.marks?.[square];
      const badges = (this.#notes.badges ?? [])
        .filter((it) => it.square === square)
        .map((it) => it.text);
      const arrows = (this.#notes.arrows ?? []).filter(({ path }) => path[0] === square);
      const legal = open.includes(square);
      cell.className = [
        square in this.#destinations && "lifts",
        legal && (this.layer.standing(square).length ? "legal taken" : "legal"),
      ]
        .filter(Boolean)
        .join(" ");
      if (mark) cell.dataset.mark = mark;
      else delete cell.dataset.mark;
      cell.setAttribute("aria-selected", String(square === this.selected || mark === "picked"));
      const said = [
        square,
        this.#labels[square],
        mark && Words.say(`board.mark.${mark}`),
        ...badges,
      ];
      said.push(
        ...arrows.map(({ path }) => Words.say("board.arrow", { square: path.at(-1) })),
        legal ? Words.say("board.legal") : "",
      );
      cell.setAttribute("aria-label", said.filter(Boolean).join(", "));
    }
  }
}
