// What the player should check after a screenshot is read: the notes, and each tile in doubt.

/** @import {Sketch} from "./address.js" */
/** @import {Editor} from "./editor.js" */
/** @import {Doubt} from "../types.js" */
/** @import {Child} from "../ui/dom.js" */

import { nameOfCell } from "../board/grid.js";
import { fill, h } from "../ui/dom.js";
import { counted } from "../ui/wording.js";
import { signChooser } from "./tiles.js";

const MOST_LISTED = 4;

export class Proofreading {
  element = h("section", { class: "card", "aria-label": "From the screenshot", hidden: true });
  #list = h("div", { class: "doubts" });
  /** The squares as they were read, and as they last were. */
  #read = "";
  #latest = "";
  /** @type {Doubt[]} */
  #doubts = [];

  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
  }

  /** For the board that is now in the editor. @param {Doubt[]} doubts @param {string[]} notes @param {Child[]} actions */
  open(doubts, notes, ...actions) {
    this.#read = this.#latest = this.editor.sketch.cells;
    this.#doubts = doubts;
    const words = h("p", { role: "status" }, notes.join(" "));
    fill(this.element, words, this.#list, ...actions).hidden = false;
    this.#draw();
  }

  /** A square that has been edited is no longer in doubt, and another board has no doubts. @param {Sketch} sketch */
  update({ cells }) {
    if (this.element.hidden) return;
    const changed = Array.from(cells).filter((sign, index) => sign !== this.#latest[index]);
    if (cells.length !== this.#latest.length || changed.length > 1) {
      this.element.hidden = true;
      this.#doubts = [];
    }
    this.#latest = cells;
    this.#draw();
  }

  #draw() {
    const { grid } = this.editor;
    const isUnchanged = (/** @type {number} */ index) => this.#latest[index] === this.#read[index];
    const left = this.#doubts.filter(({ cell }) => isUnchanged(grid.index(cell)));
    grid.layer("doubt", grid.each(left.map(({ cell }) => cell)));
    const choosers = left.slice(0, MOST_LISTED).map((doubt) => {
      const correct = (/** @type {string} */ sign) => this.#correct(doubt, sign);
      return signChooser(nameOfCell(doubt.cell), doubt.picture, correct, doubt.signs);
    });
    const summary = `${counted(left.length, "tile")} in doubt, ringed on the board and taken as unknown.`;
    fill(this.#list, left.length > 0 && h("p", { class: "problem" }, summary), ...choosers);
  }

  /** @param {Doubt} doubt @param {string} sign */
  #correct(doubt, sign) {
    const index = this.editor.grid.index(doubt.cell);
    if (!this.editor.put(index, sign)) {
      this.#doubts = this.#doubts.filter((other) => other !== doubt);
      this.#draw();
    }
    // The button that had the focus is gone.
    const next = this.#list.querySelector("button");
    if (next) next.focus();
    else this.editor.grid.focus(index, false);
  }
}
