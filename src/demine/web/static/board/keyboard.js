// Keys on a board.

/** @import {Viewport} from "./viewport.js" */

import { isForControl } from "../ui/dom.js";

const FAR = 1000;
const MOVE_KEYS = [" ", "enter", "d", "f"];

/** @type {Record<string, [number, number]>} */
const STEPS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-FAR, 0],
  End: [FAR, 0],
  PageUp: [0, -FAR],
  PageDown: [0, FAR],
};

/** @type {Record<string, number>} */
const ZOOMS = { "+": 1.25, "=": 1.25, "-": 0.8 };

/**
 * Moves the cursor and zooms. Other keys go to `use`, in lower case, which says if it took them.
 * A key acts only where the player can see that it will: at the mouse, if that has moved over the
 * board since the last key, and else at the cursor, once that is drawn.
 * @param {Viewport} viewport @param {(key: string, index: number) => boolean} use
 * @param {AbortSignal} signal
 */
export function listenToKeys(viewport, use, signal) {
  const { grid } = viewport;
  const mouse = new Mouse(viewport, signal);
  /** Says whether the key was taken. @param {KeyboardEvent} event */
  const take = (event) => {
    const { key, target } = event;
    const isOnBoard = target instanceof Node && grid.element.contains(target);
    const canPoint = key.length === 1 || (key === "Enter" && isOnBoard);
    const pointed = canPoint ? mouse.square : null;
    if (!isOnBoard && pointed === null) return false;
    if (key in STEPS) grid.step(...STEPS[key]);
    else if (key in ZOOMS) viewport.zoom(ZOOMS[key]);
    else if (pointed !== null || grid.isCursorDrawn) {
      grid.moveCursor(pointed ?? grid.cursor);
      if (!use(key.toLowerCase(), grid.cursor)) return false;
      if (pointed !== null) grid.focus(undefined, false);
    } else if (!MOVE_KEYS.includes(key.toLowerCase())) return false;
    else grid.focus(); // this press only draws the cursor
    return true;
  };
  /** @param {KeyboardEvent} event */
  const listener = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || isForControl(event)) return;
    // A key that is held would play every square that the mouse passes.
    if (event.repeat && MOVE_KEYS.includes(event.key.toLowerCase()) && mouse.square !== null) {
      event.preventDefault();
      return;
    }
    if (take(event)) event.preventDefault();
    else if (event.key !== "Tab" && !(event.key in STEPS)) return;
    mouse.forget();
    grid.drawCursor(true);
  };
  addEventListener("keydown", listener, { capture: true, signal });
  grid.element.addEventListener("focusin", (event) => {
    const index = grid.indexOf(event.target);
    if (index >= 0) grid.moveCursor(index);
  });
}

/** Where the mouse is, for as long as it and not the cursor is what the player aims with. */
class Mouse {
  #place = { x: -1, y: -1 };
  #isAiming = false;
  #viewport;

  /** @param {Viewport} viewport @param {AbortSignal} signal */
  constructor(viewport, signal) {
    const { element, grid } = viewport;
    this.#viewport = viewport;
    /** @param {PointerEvent} event */
    const aim = ({ type, pointerType, clientX: x, clientY: y }) => {
      // Some browsers report a move when the page moves under a mouse that is still.
      if (type === "pointermove" && x === this.#place.x && y === this.#place.y) return;
      this.#place = { x, y };
      this.#isAiming = pointerType === "mouse";
      grid.drawCursor(false);
    };
    element.addEventListener("pointermove", aim);
    element.addEventListener("pointerdown", aim);
    element.addEventListener("pointerleave", () => this.forget());
    // A button that is given the focus is given the next key.
    addEventListener(
      "focusin",
      ({ target }) => target instanceof Node && !element.contains(target) && this.forget(),
      { signal },
    );
  }

  get square() {
    return this.#isAiming ? this.#viewport.indexAt(this.#place.x, this.#place.y) : null;
  }

  forget() {
    this.#isAiming = false;
  }
}
