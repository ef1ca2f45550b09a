// Turns fingers and the mouse into gestures on squares. It knows nothing of what they mean.

/** @import {Viewport} from "./viewport.js" */

import { h } from "../ui/dom.js";
import { settings } from "../ui/settings.js";

/**
 * @typedef {object} Gestures Each takes the index of a square.
 * @property {(index: number) => void} tap A tap or a left click.
 * @property {(index: number) => boolean} hold A long press. Says whether it did anything.
 * @property {(index: number) => void} rightClick
 * @property {(index: number) => void} [chord] The middle button, or both.
 * @property {(index: number | null, isChord: boolean) => void} [press] Held down, or let go.
 * @property {(index: number | null) => void} [point] Under the mouse or a finger.
 * @property {(index: number, isFirst: boolean) => void} [drag] If given, dragging does not pan.
 */

/** @typedef {{x: number, y: number}} Point */

const [RIGHT, MIDDLE] = [2, 4];
const FINGER_SLOP = 10;
// A quick player's mouse is still moving as it clicks.
const MOUSE_SLOP_SQUARES = 1.2;
const ECHO_MS = 800;
const FLICK_MS = 60;
const FLICK_SPEED = 0.4;

export class Pointer {
  /** `spent` waits for everything to be let go. @type {"idle" | "press" | "chord" | "pan" | "drag" | "spent"} */
  #state = "idle";
  /** @type {Map<number, Point>} */
  #points = new Map();
  #origin = { x: 0, y: 0 };
  #speed = { x: 0, y: 0, at: 0 };
  #buttons = 0;
  #holding = 0;
  #lastUp = -ECHO_MS;

  /** @param {Viewport} viewport @param {Gestures} gestures */
  constructor(viewport, gestures) {
    this.viewport = viewport;
    this.grid = viewport.grid;
    this.gestures = gestures;
    const { element } = viewport;
    element.addEventListener("pointerdown", (event) => this.#down(event));
    element.addEventListener("pointermove", (event) => this.#move(event));
    element.addEventListener("pointerup", (event) => this.#up(event));
    element.addEventListener("pointercancel", (event) => this.#cancel(event));
    element.addEventListener("lostpointercapture", (event) => this.#cancel(event));
    // A finger hides what it points at, so that stays until the next touch.
    element.addEventListener("pointerleave", ({ pointerType }) => {
      if (pointerType === "mouse") gestures.point?.(null);
    });
    addEventListener("pointerdown", () => gestures.point?.(null), { capture: true });
    element.addEventListener("click", (event) => this.#click(event));
    // Left alone, a quick touchmove starts a fling, and Chromium spends the next tap on stopping it.
    for (const type of ["contextmenu", "mousedown", "auxclick", "touchmove"]) {
      element.addEventListener(type, (event) => event.preventDefault());
    }
  }

  /** @param {PointerEvent} event */
  #down(event) {
    const point = { x: event.clientX, y: event.clientY };
    this.#points.set(event.pointerId, point);
    if (event.isTrusted) this.viewport.element.setPointerCapture(event.pointerId);
    // A finger that stops a gliding board is not a tap.
    if (this.#points.size > 1 || this.viewport.stop()) {
      this.#enter("pan");
      return;
    }
    this.#origin = point;
    this.#speed.at = 0;
    this.#buttons = event.buttons;
    const index = this.#indexAt(point);
    if (index !== null) this.grid.focus(index, false);
    this.gestures.point?.(index);
    if (event.buttons === RIGHT) {
      if (index !== null) this.gestures.rightClick(index);
      this.#enter("spent");
    } else if (event.buttons & (RIGHT | MIDDLE)) {
      this.#enter("chord", index);
    } else {
      this.#enter("press", index);
      if (event.pointerType === "mouse" || index === null) return;
      this.#holding = setTimeout(() => this.#hold(index), settings.holdMs);
    }
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const point = { x: event.clientX, y: event.clientY };
    const last = this.#points.get(event.pointerId);
    if (!last) {
      this.gestures.point?.(this.#indexAt(point));
      return;
    }
    // A second mouse button comes and goes as a move.
    if (event.buttons !== this.#buttons && event.pointerType === "mouse") {
      this.#changeButtons(event.buttons, point);
    }
    const other = [...this.#points].find(([id]) => id !== event.pointerId)?.[1];
    this.#points.set(event.pointerId, point);
    if (other) this.#pinch(last, point, other);
    else if (this.#state === "pan") this.#pan(last, point, event.timeStamp);
    else if (this.#state === "drag") this.#drag(last, point);
    else if (this.#state !== "spent") this.#stray(point, event);
  }

  /** @param {PointerEvent} event */
  #up(event) {
    this.#lastUp = event.timeStamp;
    if (!this.#points.has(event.pointerId)) return;
    const isMouse = event.pointerType === "mouse";
    // A finger rolls as it lifts, so it plays where it landed.
    const index = this.#indexAt(isMouse ? { x: event.clientX, y: event.clientY } : this.#origin);
    const state = this.#state;
    this.#cancel(event);
    if (state === "press" && index !== null) this.gestures.tap(index);
    if (state === "chord" && index !== null) this.gestures.chord?.(index);
    const { x, y, at } = this.#speed;
    const isFlick = event.timeStamp - at < FLICK_MS && Math.hypot(x, y) > FLICK_SPEED;
    if (state === "pan" && isFlick && !isMouse && !this.#points.size) this.viewport.glide(x, y);
  }

  /** @param {PointerEvent} event */
  #cancel(event) {
    // A finger's capture passes from its square to the viewport, which is no loss.
    if (event.type === "lostpointercapture" && event.target !== this.viewport.element) return;
    if (this.#points.delete(event.pointerId)) this.#enter(this.#points.size ? "pan" : "idle");
  }

  /** Only a click that no pointer made, as from a screen reader. @param {MouseEvent} event */
  #click(event) {
    const index = this.grid.squares.indexOf(/** @type {HTMLElement} */ (event.target));
    const isEcho = event.isTrusted && event.timeStamp - this.#lastUp < ECHO_MS;
    if (index >= 0 && !isEcho && this.#state === "idle") this.gestures.tap(index);
  }

  /** @param {number} buttons @param {Point} point */
  #changeButtons(buttons, point) {
    const isMore = (buttons & ~this.#buttons) !== 0;
    const index = this.#indexAt(point);
    this.#buttons = buttons;
    if (isMore && (this.#state === "press" || this.#state === "spent")) {
      this.#origin = point;
      this.#enter("chord", index);
    } else if (!isMore && this.#state === "chord") {
      this.#enter("spent");
      if (index !== null) this.gestures.chord?.(index);
    }
  }

  /** A press that moves follows the mouse, until it has gone too far to be one. @param {Point} point @param {PointerEvent} event */
  #stray(point, event) {
    const isMouse = event.pointerType === "mouse";
    const drags = this.gestures.drag && this.#state === "press";
    const slop = isMouse && !drags ? MOUSE_SLOP_SQUARES * this.viewport.size : FINGER_SLOP;
    if (distance(point, this.#origin) <= slop) {
      if (isMouse) this.gestures.press?.(this.#indexAt(point), this.#state === "chord");
      return;
    }
    const first = this.#indexAt(this.#origin);
    this.gestures.point?.(null);
    if (drags && first !== null) {
      this.#enter("drag");
      this.gestures.drag?.(first, true);
      this.#drag(this.#origin, point);
    } else {
      this.#enter("pan");
      this.viewport.pan(point.x - this.#origin.x, point.y - this.#origin.y);
    }
  }

  /** @param {Point} from @param {Point} to @param {number} at */
  #pan(from, to, at) {
    const [x, y] = [to.x - from.x, to.y - from.y];
    const elapsed = Math.max(at - this.#speed.at, 8);
    this.#speed = { x: x / elapsed, y: y / elapsed, at };
    this.viewport.pan(x, y);
  }

  /** Meets every square on the way, however fast the move. @param {Point} from @param {Point} to */
  #drag(from, to) {
    const steps = Math.ceil((2 * distance(from, to)) / this.viewport.size);
    const indices = Array.from({ length: steps }, (_, step) => {
      const share = (step + 1) / steps;
      return this.grid.indexAt(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share);
    });
    for (const index of new Set(indices)) if (index !== null) this.gestures.drag?.(index, false);
  }

  /** One finger has moved, and the other stays. @param {Point} from @param {Point} to @param {Point} other */
  #pinch(from, to, other) {
    const factor = Math.max(distance(to, other), 1) / Math.max(distance(from, other), 1);
    this.viewport.zoom(factor, (from.x + other.x) / 2, (from.y + other.y) / 2);
    this.viewport.pan((to.x - from.x) / 2, (to.y - from.y) / 2);
    this.#speed.at = 0;
  }

  /** @param {number} index */
  #hold(index) {
    if (!this.gestures.hold(index)) return;
    this.#enter("spent");
    if (settings.vibrate) navigator.vibrate?.(25);
    // The finger hides the square, so a ring spreads out from under it.
    const { left, top, width } = this.grid.squares[index].getBoundingClientRect();
    const ring = h("div", { class: "ring" });
    ring.addEventListener("animationend", () => ring.remove());
    ring.style.translate = `${left + width / 2}px ${top + width / 2}px`;
    document.body.append(ring);
  }

  /** @param {"idle" | "press" | "chord" | "pan" | "drag" | "spent"} state @param {number | null} pressed */
  #enter(state, pressed = null) {
    clearTimeout(this.#holding);
    this.#state = state;
    this.gestures.press?.(pressed, state === "chord");
  }

  /** A square that is scrolled out of sight is not there. @param {Point} point */
  #indexAt({ x, y }) {
    const { left, right, top, bottom } = this.viewport.element.getBoundingClientRect();
    return x < left || x >= right || y < top || y >= bottom ? null : this.grid.indexAt(x, y);
  }
}

/** @param {Point} a @param {Point} b */
function distance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
