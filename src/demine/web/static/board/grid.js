// The squares of a board, as elements. It draws what it is told, and touches only what changed.

/** @import {Cell} from "../types.js" */

import { h } from "../ui/dom.js";
import "./glyphs.js";

/** @type {Record<string, string>} */
const SIGN_NAMES = {
  x: "hidden",
  "!": "flag",
  "?": "question mark",
  "*": "mine",
  "@": "known mine",
  "~": "open, number not given",
  0: "empty",
};

/**
 * How a screen reader hears a layer's value. Other layers are for the eye only.
 * @type {Record<string, (value: string) => string>}
 */
const SPOKEN_LAYERS = {
  start: () => "dig here first",
  fault: (value) => value,
  mark: (value) => (value === "wrong" ? "wrongly flagged" : `marked ${value}`),
  doubt: () => "in doubt",
  best: () => "a best move",
  odds: (value) =>
    ({ "0?": "safe only as assumed", "100?": "a mine only as assumed" })[value] ??
    `${value}% chance of a mine`,
  tag: (value) => `letter ${value}`,
};

/** @param {string} sign */
export function nameOfSign(sign) {
  return SIGN_NAMES[sign] ?? sign;
}

/** Rows and columns are spoken from 1. @param {Cell} cell */
export function nameOfCell([row, column]) {
  return `row ${row + 1}, column ${column + 1}`;
}

export class Grid {
  width = 0;
  height = 0;
  /** Whether it is drawn a quarter turn anticlockwise. */
  turned = false;
  /** The square that the keyboard is on. */
  cursor = 0;
  /** @type {HTMLElement[]} */
  squares = [];
  #signs = "";
  /** @type {Map<string, Map<number, string>>} */
  #layers = new Map();

  /** @param {string} label */
  constructor(label) {
    this.element = h("div", { class: "grid", role: "grid", "aria-label": label });
  }

  /** Squares across the screen, and down it. */
  get extent() {
    return this.turned ? [this.height, this.width] : [this.width, this.height];
  }

  /** Makes new squares unless the size is the same, and says whether it did. @param {number} width @param {number} height */
  resize(width, height) {
    if (width === this.width && height === this.height) return false;
    Object.assign(this, { width, height, cursor: 0 });
    this.#signs = "";
    this.#layers.clear();
    const rows = Array.from({ length: height }, () => h("div", { role: "row" }));
    const model = h("div", { role: "gridcell" });
    this.squares = Array.from({ length: width * height }, (_, index) => {
      const square = /** @type {HTMLElement} */ (model.cloneNode());
      square.dataset.cell = this.cell(index).join();
      return rows[Math.floor(index / width)].appendChild(square);
    });
    this.squares[0].tabIndex = 0;
    this.element.replaceChildren(...rows);
    return true;
  }

  /** @param {boolean} turned */
  turn(turned) {
    this.turned = turned;
    this.element.classList.toggle("turned", turned);
  }

  /** @param {string} signs One for each square. */
  paint(signs) {
    const before = this.#signs;
    if (signs === before) return;
    this.#signs = signs;
    for (let index = 0; index < signs.length; index++) {
      if (signs[index] === before[index]) continue;
      this.squares[index].setAttribute("data-state", signs[index]);
      this.#describe(index);
    }
  }

  /**
   * Gives these squares, and no others, the attribute `data-NAME`.
   * @param {string} name @param {Iterable<[number, string]>} values
   */
  layer(name, values) {
    const before = this.#layers.get(name) ?? new Map();
    const after = new Map(values);
    if (before.size + after.size === 0) return;
    this.#layers.set(name, after);
    for (const index of new Set([...before.keys(), ...after.keys()])) {
      const value = after.get(index);
      if (value === before.get(index)) continue;
      if (value === undefined) this.squares[index].removeAttribute(`data-${name}`);
      else this.squares[index].setAttribute(`data-${name}`, value);
      if (name in SPOKEN_LAYERS) this.#describe(index);
    }
  }

  /** Entries for `layer`, less any cell that is off the board. @param {Cell[]} cells @returns {[number, string][]} */
  each(cells, value = "") {
    return cells.filter((cell) => this.has(cell)).map((cell) => [this.index(cell), value]);
  }

  /** @param {Cell} cell */
  has([row, column]) {
    return row >= 0 && row < this.height && column >= 0 && column < this.width;
  }

  /** @param {Cell} cell */
  index([row, column]) {
    return row * this.width + column;
  }

  /** @param {number} index @returns {Cell} */
  cell(index) {
    return [Math.floor(index / this.width), index % this.width];
  }

  /** A point of the board, in squares across and down the screen. @param {Cell} point @returns {[number, number]} */
  place([row, column]) {
    return this.turned ? [row, this.width - column] : [column, row];
  }

  /** Undoes `place`. @param {[number, number]} place @returns {Cell} */
  unplace([x, y]) {
    return this.turned ? [x, this.width - y] : [y, x];
  }

  /** The box around these squares, in squares across and down the screen. @param {number[]} indices */
  bounds(indices) {
    const box = { left: Infinity, top: Infinity, right: 0, bottom: 0 };
    for (const index of indices) {
      const [row, column] = this.cell(index);
      const [x, y] = this.place([row + 0.5, column + 0.5]);
      box.left = Math.min(box.left, x - 0.5);
      box.top = Math.min(box.top, y - 0.5);
      box.right = Math.max(box.right, x + 0.5);
      box.bottom = Math.max(box.bottom, y + 0.5);
    }
    return box;
  }

  /** The square under a point of the window, or null. @param {number} x @param {number} y */
  indexAt(x, y) {
    const box = this.element.getBoundingClientRect();
    const size = box.width / this.extent[0];
    return this.#indexOnScreen(Math.floor((x - box.left) / size), Math.floor((y - box.top) / size));
  }

  /** Moves the cursor across and down the screen, as far as the edge. @param {number} across @param {number} down */
  step(across, down) {
    const { left: x, top: y } = this.bounds([this.cursor]);
    const [wide, tall] = this.extent;
    const to = this.#indexOnScreen(clamp(x + across, 0, wide - 1), clamp(y + down, 0, tall - 1));
    this.focus(to ?? this.cursor);
  }

  get isCursorDrawn() {
    return this.element.classList.contains("by-keys");
  }

  /** @param {boolean} isDrawn */
  drawCursor(isDrawn) {
    this.element.classList.toggle("by-keys", isDrawn);
  }

  /** Puts the cursor on a square, without taking the focus. @param {number} index */
  moveCursor(index) {
    if (index === this.cursor) return;
    // Out of the tab order, but still focusable, or it would drop a focus that it holds.
    this.squares[this.cursor].tabIndex = -1;
    this.squares[index].tabIndex = 0;
    this.cursor = index;
  }

  focus(index = this.cursor, scroll = true) {
    this.moveCursor(index);
    this.squares[index].focus({ preventScroll: true });
    if (scroll) this.squares[index].scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** @param {number} x @param {number} y */
  #indexOnScreen(x, y) {
    /** @type {Cell} */
    const cell = this.turned ? [x, this.width - 1 - y] : [y, x];
    return this.has(cell) ? this.index(cell) : null;
  }

  /** @param {number} index */
  #describe(index) {
    let label = nameOfSign(this.#signs[index]);
    for (const [name, values] of this.#layers) {
      const value = values.get(index);
      if (value !== undefined && name in SPOKEN_LAYERS) label += `, ${SPOKEN_LAYERS[name](value)}`;
    }
    this.squares[index].setAttribute("aria-label", `${label}, ${nameOfCell(this.cell(index))}`);
  }
}

/** @param {number} value @param {number} least @param {number} most */
export function clamp(value, least, most) {
  return Math.min(Math.max(value, least), most);
}
