import { Svg } from "../draw/svg.js";

/**
 * @typedef {{columns: number, rows: number, cell: number}} BoardGrid draw.grid.Grid
 * @typedef {{square: string, symbol: string, x?: number, y?: number, scale?: number}} BoardPiece
 *   `symbol` is the id of a symbol on the page; x and y shift it from the square's centre
 * @typedef {{path: string[], kind?: "move" | "strike" | "help" | "threat" | "hint"}} BoardArrow
 * @typedef {{square: string, text: string, kind?: "plain" | "good" | "bad"}} BoardBadge
 */

/** What lies over a board's picture: pieces, arrows and badges, in the picture's own units. */
export class BoardLayer {
  /** The scale of neighbours with an arrow between them, as in a figure. */
  static ROOMY = 0.76;
  /** How far the largest piece reaches from its centre, in squares. */
  static RADIUS = 0.48;

  /** @param {SVGSVGElement} picture @param {BoardGrid} grid */
  constructor(picture, grid) {
    this.picture = picture;
    this.grid = grid;
    this.pieces = Svg.make("g");
    this.arrows = Svg.make("g");
    this.badges = Svg.make("g");
    const viewBox = picture.getAttribute("viewBox") ?? "";
    this.svg = Svg.make(
      "svg",
      { viewBox, class: "board-layer", "aria-hidden": "true" },
      this.pieces,
      this.arrows,
      this.badges,
    );
  }

  /** @param {string} square */
  centre(square) {
    const { rows, cell } = this.grid;
    return [(square.charCodeAt(0) - 96.5) * cell, (rows - Number(square.slice(1)) + 0.5) * cell];
  }

  /** Ours, or groups that Python marked in the picture. @param {string} square */
  standing(square) {
    const drawn = [this.picture, this.pieces].flatMap((it) => [
      ...it.querySelectorAll(`[data-piece="${square}"]`),
    ]);
    return /** @type {SVGElement[]} */ (drawn);
  }

  /** @param {BoardPiece[]} pieces */
  setPieces(pieces) {
    this.pieces.replaceChildren(
      ...pieces.map(({ square, symbol, x = 0, y = 0, scale = 1 }) => {
        const [left, top] = this.centre(square);
        const use = Svg.make("use", {
          href: `#${symbol}`,
          transform: `translate(${left + x} ${top + y})scale(${scale})`,
        });
        return Svg.make("g", { "data-piece": square }, use);
      }),
    );
  }

  /** @param {BoardArrow[]} arrows */
  setArrows(arrows) {
    const drawn = arrows.filter(({ path }) => new Set(path).size > 1);
    this.arrows.replaceChildren(...drawn.map((arrow) => this.#arrow(arrow)));
    const crowded = drawn
      .filter(({ path }) => this.#joinsNeighbours(path))
      .flatMap(({ path }) => path);
    for (const piece of /** @type {NodeListOf<SVGElement>} */ (
      this.pieces.querySelectorAll("[data-piece]")
    )) {
      const square = piece.dataset.piece ?? "";
      piece.style.transformOrigin = `${this.centre(square).join("px ")}px`;
      piece.style.scale = crowded.includes(square) ? String(BoardLayer.ROOMY) : "";
    }
  }

  /** Whether a piece of ours stands there, and not one of the picture's. @param {string} square */
  #holds(square) {
    return this.pieces.querySelector(`[data-piece="${square}"]`) !== null;
  }

  /** @param {string[]} path */
  #joinsNeighbours(path) {
    const [from, to] = path.map((square) => this.centre(square));
    return (
      path.length === 2 &&
      path.every((square) => this.#holds(square)) &&
      Math.hypot(to[0] - from[0], to[1] - from[1]) === this.grid.cell
    );
  }

  /** @param {BoardBadge[]} badges */
  setBadges(badges) {
    const { cell } = this.grid;
    this.badges.replaceChildren(
      ...badges.map(({ square, text, kind = "plain" }) => {
        const [x, y] = this.centre(square);
        const width = 10 + text.length * 9.4;
        const middle = x + Math.max(0, (cell - width) / 2);
        return Svg.make(
          "g",
          {
            class: "board-badge",
            "data-kind": kind,
            transform: `translate(${middle} ${y - cell / 2 + 5})`,
          },
          Svg.make("rect", { x: -width / 2, y: -9.5, width, height: 19, rx: 9.5 }),
          Svg.make("text", { y: 4.8 }, text),
        );
      }),
    );
  }

  /** Shifts the pieces of a square as a drag does; 0, 0 puts them back. @param {string} square @param {number} x @param {number} y screen pixels */
  shift(square, x, y) {
    const scale = this.picture.viewBox.baseVal.width / this.picture.getBoundingClientRect().width;
    for (const piece of this.#raised(square))
      piece.style.translate = x || y ? `${x * scale}px ${y * scale}px` : "";
  }

  /** Brings the pieces that now stand at the path's end along it. @param {string[]} path @param {SVGElement[]} fallen */
  async slide(path, fallen) {
    const target = path[path.length - 1];
    const frames = path.map((square) => ({ translate: this.#gap(target, square, 1) }));
    const time = 110 + 70 * path.length;
    const slides = this.#raised(target).map((piece) => this.#animate(piece, frames, time));
    for (const piece of fallen) {
      piece.removeAttribute("data-piece");
      this.pieces.prepend(piece);
      this.#animate(piece, [{ opacity: 1 }, { opacity: 1 }, { opacity: 0 }], time + 120).then(() =>
        piece.remove(),
      );
    }
    await Promise.all(slides);
  }

  /** A refused move: the piece starts out and comes back. @param {string} origin @param {string} target */
  async bounce(origin, target) {
    const frames = [0, 0.35, 0].map((share) => ({ translate: this.#gap(origin, target, share) }));
    await Promise.all(this.#raised(origin).map((piece) => this.#animate(piece, frames, 260)));
  }

  /** Whether the reader has asked for no motion. */
  static get still() {
    return matchMedia("(prefers-reduced-motion: reduce)").matches;
  }

  /** @param {string} square */
  #raised(square) {
    const pieces = this.standing(square);
    for (const piece of pieces)
      if (piece.parentNode === this.pieces && piece.nextSibling) this.pieces.append(piece);
    return pieces;
  }

  /** @param {string} origin @param {string} target @param {number} share */
  #gap(origin, target, share) {
    const [from, to] = [this.centre(origin), this.centre(target)];
    return `${(to[0] - from[0]) * share}px ${(to[1] - from[1]) * share}px`;
  }

  /** @param {Element} element @param {Keyframe[]} frames @param {number} duration */
  async #animate(element, frames, duration) {
    if (!BoardLayer.still)
      await element.animate(frames, { duration, easing: "ease-in-out" }).finished.catch(() => {});
  }

  /** @param {BoardArrow} arrow */
  #arrow({ path, kind = "move" }) {
    const points = path.map((square) => this.centre(square));
    const { cell } = this.grid;
    /** @param {number[]} from @param {number[]} to @param {number} length */
    const towards = (from, to, length) => {
      const share = length / Math.hypot(to[0] - from[0], to[1] - from[1]);
      return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
    };
    const [before, last] = points.slice(-2);
    const short = this.#joinsNeighbours(path);
    /** How far from a square's centre an arrow ends. @param {string} square */
    const clearance = (square) =>
      this.#holds(square) ? cell * BoardLayer.RADIUS * (short ? BoardLayer.ROOMY : 1) : cell * 0.25;
    const gap =
      !short && (kind === "move" || kind === "hint")
        ? cell * 0.04
        : clearance(path[path.length - 1]);
    const [tip, neck] = [towards(last, before, gap), towards(last, before, gap + (short ? 9 : 11))];
    const [dx, dy] = [(tip[1] - neck[1]) * 0.62, (neck[0] - tip[0]) * 0.62];
    const shaft = `M${[towards(points[0], points[1], clearance(path[0])), ...points.slice(1, -1), neck].join(" ")}`;
    const head = `M${tip} ${neck[0] + dx},${neck[1] + dy} ${neck[0] - dx},${neck[1] - dy}z`;
    const parts = Object.entries({ "halo shaft": shaft, "halo head": head, shaft, head });
    return Svg.make(
      "g",
      { class: "board-arrow", "data-kind": kind },
      ...parts.map(([name, d]) => Svg.make("path", { class: name, d })),
    );
  }
}
