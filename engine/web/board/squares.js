import { Words } from "../text/words.js";
import { Widgets } from "../widgets/widgets.js";

/** @import { BoardGrid } from "./layer.js" */

/**
 * @typedef {object} BoardGestures
 * @property {(square: string) => void} tap by pointer, keyboard or screen reader
 * @property {(square: string) => boolean} lifts whether a drag may start here
 * @property {(square: string, x: number, y: number) => void} drag
 * @property {(origin: string, target: string | null) => void} drop null when off the board or cancelled
 * @property {() => void} escape
 */

/** A board's live squares: turns pointers and keys into gestures. */
export class BoardSquares {
  /** Pixels that a pointer travels before a tap becomes a drag. */
  static SLOP = 7;

  /** @type {Map<string, HTMLElement>} in reading order */
  cells = new Map();
  /** @type {{square: string, pointer: number, x: number, y: number, moved: boolean} | null} */
  #held = null;
  #dragged = false;

  /** @param {SVGSVGElement} picture @param {BoardGrid} grid @param {BoardGestures} gestures */
  constructor(picture, grid, gestures) {
    this.grid = grid;
    this.gestures = gestures;
    this.element = Widgets.make("div", {
      class: "board-squares",
      role: "grid",
      "aria-label": Words.say("board.label"),
    });
    const { x, y, width, height } = picture.viewBox.baseVal;
    const shares = {
      left: -x / width,
      top: -y / height,
      width: (grid.columns * grid.cell) / width,
      height: (grid.rows * grid.cell) / height,
    };
    for (const [side, share] of Object.entries(shares))
      this.element.style.setProperty(side, `${share * 100}%`);
    for (let rank = grid.rows; rank > 0; rank--) {
      const row = this.element.appendChild(Widgets.make("div", { role: "row" }));
      for (let file = 0; file < grid.columns; file++)
        row.append(this.#cell(String.fromCharCode(97 + file) + rank));
    }
    this.rest([...this.cells.keys()][0]);
    this.element.addEventListener("pointermove", (event) => this.#move(event));
    this.element.addEventListener("pointerup", (event) => this.#release(event, this.#under(event)));
    this.element.addEventListener("pointercancel", (event) => this.#release(event, null));
  }

  /** Makes this the square that Tab comes to. @param {string} square */
  rest(square) {
    for (const [name, cell] of this.cells) cell.tabIndex = name === square ? 0 : -1;
  }

  /** @param {string} square */
  #cell(square) {
    const cell = Widgets.make("div", { role: "gridcell", "data-square": square });
    cell.addEventListener("focus", () => this.rest(square));
    cell.addEventListener("keydown", (event) => this.#key(event, square));
    cell.addEventListener("pointerdown", (event) => {
      if (!event.isPrimary || event.button) return;
      this.#dragged = false;
      if (!this.gestures.lifts(square)) return;
      this.#held = {
        square,
        pointer: event.pointerId,
        x: event.clientX,
        y: event.clientY,
        moved: false,
      };
      cell.setPointerCapture(event.pointerId);
    });
    cell.addEventListener("click", (event) => {
      // A mouse ends its drag with a click; a screen reader's click has no detail.
      if (!(this.#dragged && event.detail)) this.gestures.tap(square);
      this.#dragged = false;
    });
    this.cells.set(square, cell);
    return cell;
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const held = this.#held;
    if (held?.pointer !== event.pointerId) return;
    const [x, y] = [event.clientX - held.x, event.clientY - held.y];
    held.moved ||= Math.hypot(x, y) > BoardSquares.SLOP;
    if (!held.moved) return;
    this.gestures.drag(held.square, x, y);
    this.#hover(this.#under(event));
  }

  /** @param {PointerEvent} event @param {string | null} target */
  #release(event, target) {
    const held = this.#held;
    if (held?.pointer !== event.pointerId) return;
    this.#held = null;
    this.#dragged = held.moved;
    this.#hover(null);
    if (held.moved) this.gestures.drop(held.square, target);
  }

  /** @param {string | null} square */
  #hover(square) {
    for (const [name, cell] of this.cells) cell.classList.toggle("hovered", name === square);
  }

  /** @param {PointerEvent} event */
  #under({ clientX, clientY }) {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    return this.#at(
      Math.floor(((clientX - left) / width) * this.grid.columns),
      Math.floor(((clientY - top) / height) * this.grid.rows),
    );
  }

  /** @param {number} column @param {number} row from the top */
  #at(column, row) {
    const square = String.fromCharCode(97 + column) + (this.grid.rows - row);
    return this.cells.has(square) ? square : null;
  }

  /** @param {KeyboardEvent} event @param {string} square */
  #key(event, square) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const [column, row] = [square.charCodeAt(0) - 97, this.grid.rows - Number(square.slice(1))];
    /** @type {Record<string, [number, number]>} */
    const ways = {
      ArrowLeft: [column - 1, row],
      ArrowRight: [column + 1, row],
      ArrowUp: [column, row - 1],
      ArrowDown: [column, row + 1],
      Home: [0, row],
      End: [this.grid.columns - 1, row],
    };
    if (event.key in ways) this.cells.get(this.#at(...ways[event.key]) ?? square)?.focus();
    else if (event.key === "Escape") this.gestures.escape();
    else if (event.key !== "Enter" && event.key !== " ") return;
    else if (!event.repeat) this.gestures.tap(square);
    event.preventDefault();
    // Material would take Enter as a click on whatever has the focus next.
    event.stopPropagation();
  }
}
