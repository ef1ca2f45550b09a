// The window onto a board: its size, its place, and which way up it is.
// Panning is scrolling, so focus and screen readers bring a square into view unaided.

/** @import {Grid} from "./grid.js" */

import { h } from "../ui/dom.js";
import { isTouchScreen } from "../ui/guide.js";
import { clamp } from "./grid.js";

const MARGIN = 8; // as in board.css
const LARGEST_FIT = 60;
const LARGEST = 96;
const SMALLEST_TO_READ = 20;
const NEARLY = 0.85; // slightly small squares are better than a board that just fails to fit
const SHORTEST_TO_TURN = 20;
const SETTLE_MS = 150;
const GLIDE_MS = 250;

export class Viewport {
  /** A square's side in pixels. During a zoom the grid is scaled to it, and laid out afterwards. */
  size = 32;
  #laidOut = 32;
  #settling = 0;
  #gliding = 0;
  #isZoomed = false;
  /** The size to go back to after `showWhole`. @type {number | null} */
  #sizeInPlay = null;

  /** @param {Grid} grid @param {{canTurn?: boolean, smallest?: number}} [options] */
  constructor(grid, { canTurn = true, smallest = isTouchScreen ? 36 : 18 } = {}) {
    this.grid = grid;
    this.canTurn = canTurn;
    this.smallest = smallest;
    this.sheet = h("div", { class: "sheet" }, grid.element);
    this.element = h("div", { class: "viewport" }, this.sheet);
    this.fades = ["top", "bottom", "left", "right"].map((side) => h("div", { "data-side": side }));
    this.frame = h("div", { class: "frame" }, this.element, ...this.fades);
    this.element.addEventListener("scroll", () => this.#fade());
    const sizes = new ResizeObserver(() => this.#fade());
    for (const part of [this.element, this.sheet]) sizes.observe(part);
    this.element.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    addEventListener("resize", () => {
      if (grid.width && (!this.#isZoomed || this.#shouldTurn() !== grid.turned)) this.reset();
    });
  }

  /** The whole board if its squares can stay large enough, and else the part around the cursor. */
  reset() {
    this.grid.turn(this.#shouldTurn());
    this.#isZoomed = false;
    this.#sizeInPlay = null;
    const fitting = this.#fitting();
    this.#layOut(fitting >= NEARLY * this.smallest ? fitting : this.smallest);
    this.centreOn(this.grid.cursor);
  }

  /** Shrinks the board into the room that a result leaves it, if it can still be read. */
  showWhole() {
    const fitting = this.#fitting();
    if (fitting >= this.size || fitting < SMALLEST_TO_READ) return;
    this.#sizeInPlay ??= this.size;
    this.#layOut(fitting);
  }

  /** Undoes `showWhole`, and fits the board to the room that it has now. */
  resumePlay() {
    if (!this.#isZoomed) this.reset();
    else if (this.#sizeInPlay !== null) this.#layOut(this.#sizeInPlay);
    this.#sizeInPlay = null;
  }

  /** Goes between the whole board and large squares. */
  toggleFit() {
    const fitting = this.#fitting();
    const large = Math.max(this.smallest, Math.round(1.5 * fitting));
    this.#isZoomed = true;
    this.#layOut(this.size === fitting ? large : fitting);
    this.centreOn(this.grid.cursor);
  }

  /** Keeps the point (x, y) of the window still. @param {number} factor @param {number} [x] @param {number} [y] */
  zoom(factor, x, y) {
    const frame = this.element.getBoundingClientRect();
    x ??= frame.left + frame.width / 2;
    y ??= frame.top + frame.height / 2;
    const before = this.sheet.getBoundingClientRect();
    const size = clamp(this.size * factor, Math.min(this.#fitting(), this.smallest), LARGEST);
    const grown = size / this.size;
    this.#isZoomed = true;
    this.#scale(size);
    const after = this.sheet.getBoundingClientRect();
    this.pan(x - after.left - (x - before.left) * grown, y - after.top - (y - before.top) * grown);
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => this.#settle(), SETTLE_MS);
  }

  /** Moves the board by so many pixels. @param {number} across @param {number} down */
  pan(across, down) {
    this.element.scrollBy(-across, -down);
  }

  /** Carries on after a flick, at first by so many pixels a millisecond. @param {number} across @param {number} down */
  glide(across, down) {
    let then = performance.now();
    let share = 1;
    const frame = () => {
      const now = performance.now();
      this.pan(across * share * (now - then), down * share * (now - then));
      share *= Math.exp((then - now) / GLIDE_MS);
      then = now;
      this.#gliding = Math.hypot(across, down) * share > 0.08 ? requestAnimationFrame(frame) : 0;
    };
    this.#gliding = requestAnimationFrame(frame);
  }

  /** Ends a glide, and says whether there was one. */
  stop() {
    const wasGliding = this.#gliding !== 0;
    cancelAnimationFrame(this.#gliding);
    this.#gliding = 0;
    return wasGliding;
  }

  /** @param {number} index */
  centreOn(index) {
    this.#centre([this.grid.squares[index].getBoundingClientRect()]);
  }

  /** Brings these squares into view, if they are not. @param {number[]} indices */
  reveal(indices) {
    const frame = this.element.getBoundingClientRect();
    const boxes = indices.map((index) => this.grid.squares[index].getBoundingClientRect());
    /** @param {DOMRect} box */
    const isOutside = ({ left, right, top, bottom }) =>
      left < frame.left || right > frame.right || top < frame.top || bottom > frame.bottom;
    if (!boxes.some(isOutside)) return;
    this.#centre(boxes);
    // If they do not all fit, the first matters most.
    if (isOutside(this.grid.squares[indices[0]].getBoundingClientRect())) this.centreOn(indices[0]);
  }

  /** @param {DOMRect[]} boxes */
  #centre(boxes) {
    const frame = this.element.getBoundingClientRect();
    /** @param {number[]} starts */
    const middle = (starts) => (Math.min(...starts) + Math.max(...starts) + this.size) / 2;
    this.pan(
      frame.left + frame.width / 2 - middle(boxes.map((box) => box.left)),
      frame.top + frame.height / 2 - middle(boxes.map((box) => box.top)),
    );
  }

  #fade() {
    const { scrollTop, scrollLeft, scrollHeight, scrollWidth, clientHeight, clientWidth } =
      this.element;
    const beyond = [
      scrollTop,
      scrollHeight - clientHeight - scrollTop,
      scrollLeft,
      scrollWidth - clientWidth - scrollLeft,
    ];
    for (const [side, fade] of this.fades.entries())
      fade.classList.toggle("more", beyond[side] > MARGIN);
  }

  #shouldTurn() {
    const { width, height } = this.grid;
    const isLong = Math.max(width, height) >= SHORTEST_TO_TURN && width !== height;
    return this.canTurn && isLong && width > height !== innerWidth > innerHeight;
  }

  #fitting() {
    const [wide, tall] = this.grid.extent;
    const across = (this.element.clientWidth - 2 * MARGIN) / wide;
    const down = (this.element.clientHeight - 2 * MARGIN) / tall;
    return clamp(Math.floor(Math.min(across, down)), 3, LARGEST_FIT);
  }

  /** Whole pixels keep the lines between squares even. */
  #settle() {
    const [wide, tall] = this.grid.extent;
    const growth = Math.round(this.size) - this.size;
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.element;
    const across = Math.min((scrollLeft + clientWidth / 2) / this.size, wide);
    const down = Math.min((scrollTop + clientHeight / 2) / this.size, tall);
    this.#layOut(Math.round(this.size));
    this.element.scrollTo(scrollLeft + growth * across, scrollTop + growth * down);
  }

  /** @param {number} size */
  #layOut(size) {
    clearTimeout(this.#settling);
    this.#laidOut = size;
    this.grid.element.style.fontSize = `${size}px`;
    this.#scale(size);
  }

  /** @param {number} size */
  #scale(size) {
    const [wide, tall] = this.grid.extent;
    this.size = size;
    this.sheet.style.width = `${wide * size}px`;
    this.sheet.style.height = `${tall * size}px`;
    this.grid.element.style.transform =
      size === this.#laidOut ? "" : `scale(${size / this.#laidOut})`;
    this.sheet.classList.toggle("zooming", size !== this.#laidOut);
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    if (event.shiftKey || Math.abs(event.deltaX) > Math.abs(event.deltaY)) {
      this.pan(-event.deltaX, -event.deltaY);
      return;
    }
    // A pinch on a touchpad comes as small steps with Ctrl.
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 6 : 1);
    this.zoom(Math.exp(-clamp(pixels, -200, 200) / 600), event.clientX, event.clientY);
  }
}
