// A board for any page: give `draw` a plain state, and hear gestures on its squares.

/** @import {Gestures} from "./pointer.js" */
/** @import {Spotlight} from "./sizing.js" */
/** @import {Options as ViewOptions, View} from "./viewport.js" */

import { onLeave } from "../ui/lifetime.js";
import { recall, remember } from "../ui/settings.js";
import { Grid, isNumber } from "./grid.js";
import { listenToKeys } from "./keyboard.js";
import { Pointer } from "./pointer.js";
import { STANDARD } from "./rule-book.js";
import { askAboutMix, shapeOf } from "./shapes.js";
import { Viewport } from "./viewport.js";

/**
 * @typedef {object} BoardState
 * @property {number} width
 * @property {number} height
 * @property {string} cells One sign for each square, row by row.
 * @property {string} [status]
 * @property {string[]} [rules] They give the tiling, and each may have a look of its own.
 * @property {boolean} [showsZeros] Also under rules where a 0 opens, and so is blank.
 * @property {Record<string, Iterable<[number, string]>>} [layers] Each gives squares, by index, an
 *   attribute `data-NAME`. css/board.css styles `mark`, `tag`, `fault`, `start`, `pressed` and more.
 * @property {Spotlight | null} [spotlight]
 * @property {string} [viewName] The zoom and the place are kept under it, also over a reload.
 *
 * @typedef {object} Options
 * @property {Gestures} [gestures]
 * @property {(key: string, index: number) => boolean} [onKey] Says whether it took the key.
 */

const VIEWS = "demine-views";
const MOST_VIEWS = 30;

export class Board {
  /** @type {string[]} */
  #layers = [];
  #spotlight = "null";
  /** @type {string | undefined} */
  #viewName;
  /** @type {BoardState | null} */
  #state = null;
  /** The square under the mouse, a finger or the keyboard's cursor. @type {number | null} */
  #pointed = null;
  /** The rules last asked about, and whether the answer is still to come. */
  #asked = { rules: "", isAwaited: false };

  /** @param {string} label @param {AbortSignal} signal @param {Options & ViewOptions} [options] */
  constructor(label, signal, { gestures = {}, onKey, ...view } = {}) {
    this.grid = new Grid(label);
    this.viewport = new Viewport(this.grid, signal, view);
    const point = (/** @type {number | null} */ index) => {
      this.#point(index);
      gestures.point?.(index);
    };
    this.pointer = new Pointer(this.viewport, { ...gestures, point }, signal);
    this.grid.element.addEventListener("keyup", () => this.#point(this.grid.cursor));
    this.grid.element.addEventListener("focusin", ({ target }) => {
      if (this.grid.isCursorDrawn) this.#point(this.grid.indexOf(target));
    });
    /** It has no size of its own: the page's CSS gives it one. */
    this.element = this.viewport.frame;
    listenToKeys(this.viewport, onKey ?? (() => false), signal);
    addEventListener("pagehide", () => this.#keepView(), { signal });
    document.addEventListener("visibilitychange", () => this.#keepView(), { signal });
    onLeave(signal, () => this.#keepView());
  }

  /** Touches only what differs from the last state. @param {BoardState} state */
  draw(state) {
    const { width, height, cells, status, rules = [], layers = {}, spotlight = null } = state;
    const { grid, viewport } = this;
    const { viewName } = state;
    const shape = shapeOf(rules) ?? this.#askForShape(rules);
    const isResized = width !== grid.width || height !== grid.height;
    if (isResized || viewName !== this.#viewName) this.#keepView();
    const hadFocus = isResized && grid.element.contains(document.activeElement);
    const isNewView = grid.resize(width, height, shape) || viewName !== this.#viewName;
    this.#viewName = viewName;
    this.#state = state;
    if (isResized) {
      this.#pointed = null;
      grid.moveCursor(grid.index([height >> 1, width >> 1]));
      if (hadFocus) grid.focus(undefined, false);
    }
    grid.element.classList.toggle("unshaped", !shapeOf(rules) && this.#asked.isAwaited);
    grid.element.classList.toggle("zeros", state.showsZeros || !shape.zero_opens);
    grid.paint(cells);
    for (const name of this.#layers) if (!(name in layers)) grid.layer(name, []);
    for (const [name, values] of Object.entries(layers)) grid.layer(name, values);
    this.#layers = Object.keys(layers);
    this.#point(this.#pointed);
    if (status && grid.element.dataset.status !== status) grid.element.dataset.status = status;
    grid.element.classList.toggle("cleared", status === "won");
    const look = rules.join(" ");
    if (viewport.sheet.dataset.rules !== look) viewport.sheet.dataset.rules = look;

    if (isNewView) viewport.reset(keptViews().find(({ name }) => name === viewName)?.view);
    const wanted = JSON.stringify(spotlight);
    if (wanted !== this.#spotlight || (isNewView && spotlight)) viewport.spotlight(spotlight);
    this.#spotlight = wanted;
  }

  /** Gives the board the keyboard, and shows its cursor, since a key would play there. */
  takeKeys() {
    this.grid.drawCursor(true);
    this.grid.focus(undefined, false);
  }

  /** From a control that has gone. The cursor shows if the keyboard is what the player last used. */
  inheritFocus() {
    this.grid.focus(undefined, false);
    this.grid.drawCursor(this.grid.element.querySelector(":focus-visible") !== null);
  }

  /** Under other rules it is not obvious which squares a number counts. @param {number | null} index */
  #point(index) {
    const { cells = "", rules = [], status } = this.#state ?? {};
    const isOver = status === "won" || status === "lost";
    const counts = index !== null && rules.length > 0 && !isOver && isNumber(cells[index]);
    const counted = counts ? this.grid.tiling.counted(index) : [];
    this.#pointed = index;
    this.grid.layer(
      "counted",
      counted.map((other) => [other, ""]),
    );
  }

  /** Draws again when the answer has come. Rules that are refused stay on squares. @param {string[]} rules */
  #askForShape(rules) {
    if (`${rules}` === this.#asked.rules) return STANDARD;
    const asked = { rules: `${rules}`, isAwaited: true };
    const redraw = () => {
      asked.isAwaited = false;
      if (this.#state) this.draw(this.#state);
    };
    this.#asked = asked;
    askAboutMix(rules).then(redraw, redraw);
    return STANDARD;
  }

  #keepView() {
    if (this.#viewName === undefined) return;
    const others = keptViews().filter(({ name }) => name !== this.#viewName);
    const views = [{ name: this.#viewName, view: this.viewport.view }, ...others];
    remember("localStorage", VIEWS, views.slice(0, MOST_VIEWS));
  }
}

/** The latest first. @returns {{name: string, view: View}[]} */
function keptViews() {
  return recall("localStorage", VIEWS) ?? [];
}
