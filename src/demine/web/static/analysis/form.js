// The size, the mine count, the cut sides and the rules. No control changes another.

/** @import {Sketch} from "./sketch.js" */
/** @import {Editor} from "./editor.js" */

import { RulePicker } from "../board/picker.js";
import { canBeCut } from "../board/rules.js";
import { button, checkbox, field, fill, h, select } from "../ui/dom.js";
import { assumptionsOf, countFlags, MAX_SIDE, rowsOf, SIDES, totalOf } from "./sketch.js";

const COUNTINGS = { mines: "Mine total", left: "Mines left", none: "No total" };
/** @type {Record<string, string>} */
const SOURCES = {
  standard: ", as is usual for this size",
  counter: ", from the game's counter and the flags seen",
};

export class Form {
  #width = h("input", { type: "number", min: 1, max: MAX_SIDE, required: true });
  #height = h("input", { type: "number", min: 1, max: MAX_SIDE, required: true });
  #counting = select(COUNTINGS, "mines");
  #count = h("input", { type: "number", min: -9999, max: MAX_SIDE ** 2, required: true });
  #note = h("div", { class: "total-note", role: "status" });
  #picker = new RulePicker();
  #isTyping = false;

  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
    const sides = SIDES.map((value) =>
      checkbox(value[0].toUpperCase() + value.slice(1), { name: "cut", value }),
    );
    this.size = this.#card(
      "Size and total",
      h(
        "div",
        { class: "measures" },
        field("Width", this.#width),
        field("Height", this.#height),
        field("Count", this.#counting),
        field("Mines", this.#count),
      ),
      this.#note,
    );
    this.rules = this.#card(
      "Sides and rules",
      h(
        "fieldset",
        { class: "inline" },
        h("legend", {}, "Cut sides, past which the board goes on"),
        ...sides,
      ),
      h(
        "p",
        { class: "quiet" },
        "Wraparound, and rules about where mines lie, need a whole board.",
      ),
      this.#picker.element,
      checkbox("Take every flag as a mine", { name: "flags" }),
    );
  }

  /** @param {Sketch} sketch */
  draw(sketch) {
    const hasCount = sketch.counting !== "none";
    this.#isTyping = false;
    this.#width.valueAsNumber = sketch.width;
    this.#height.valueAsNumber = sketch.cells.length / sketch.width;
    this.#counting.value = sketch.counting;
    this.#count.value = hasCount ? String(sketch.count) : "";
    this.#count.disabled = !hasCount;
    fill(this.#note, ...this.#onTheTotal(sketch));
    this.#picker.show(sketch.rules);
    for (const box of this.rules.querySelectorAll("input")) {
      const isSide = box.name === "cut";
      if (box.name === "flags") box.checked = Boolean(sketch.trustsFlags);
      if (isSide) box.checked = sketch.cut.includes(box.value);
      const clashes = isSide
        ? !canBeCut(sketch.rules)
        : !canBeCut([box.value]) && sketch.cut.length > 0;
      box.disabled = clashes && !box.checked;
    }
  }

  /** @param {Sketch} sketch */
  #onTheTotal(sketch) {
    const total = totalOf(sketch);
    if (sketch.cut.length) {
      const sides = sketch.cut.join(", ");
      const effect = total === null ? "it has no total" : "the count is not used";
      return [
        h("p", {}, `The board is cut (${sides}), so ${effect}. If it is whole, untick that.`),
      ];
    }
    const { edges, source } = assumptionsOf(sketch);
    const assumed = [
      total !== null && source && `The total is assumed to be ${total}${SOURCES[source] ?? ""}.`,
      edges.length > 0 && `The board is assumed to end here (${edges.join(", ")}).`,
    ].filter(Boolean);
    if (!assumed.length) return [];
    return [
      h("p", {}, assumed.join(" ")),
      button("That is right", () => this.editor.change({ assumed: [] })),
    ];
  }

  /** @param {string} label @param {HTMLElement[]} content */
  #card(label, ...content) {
    return h(
      "form",
      {
        class: "card",
        "aria-label": label,
        oninput: () => {
          this.#isTyping = true;
        },
        onchange: (event) => this.#changed(event.target),
        onkeydown: (event) => this.#undoTyping(event),
        onsubmit: (event) => event.preventDefault(),
      },
      ...content,
    );
  }

  /** Undo first takes back what is typed but not yet entered. @param {KeyboardEvent} event */
  #undoTyping(event) {
    if (!this.#isTyping || !(event.ctrlKey || event.metaKey) || event.key !== "z") return;
    event.preventDefault();
    this.draw(this.editor.sketch);
  }

  /** @param {HTMLInputElement | HTMLSelectElement} control */
  #changed(control) {
    if (!control.reportValidity()) return;
    this.#isTyping = false;
    const { counting, count } = this.editor.sketch;
    // With no number to go by, the count waits for one.
    if (control === this.#counting && counting === "none" && !count) {
      this.#count.disabled = control.value === "none";
      this.#count.focus();
    } else this.editor.change(this.#changes(control));
  }

  /** @param {HTMLInputElement | HTMLSelectElement} control @returns {Partial<Sketch>} */
  #changes(control) {
    const { sketch } = this.editor;
    const ticked = new FormData(this.rules).getAll(control.name).map(String);
    if (control.name === "flags") return { trustsFlags: ticked.length > 0 };
    const { edges } = assumptionsOf(sketch);
    const others = (/** @type {string[]} */ words = []) =>
      words.filter((word) => word !== control.value);
    if (control.name === "cut")
      return { cut: ticked, assumed: others(sketch.assumed), readCut: others(sketch.readCut) };
    if (control.name) return { rules: ticked };
    const counting = /** @type {Sketch["counting"]} */ (this.#counting.value);
    if (control === this.#count) {
      // A flag that was misread would change the total.
      const source = counting === "left" && sketch.picture ? ["counter"] : [];
      return { counting, count: this.#count.valueAsNumber, assumed: [...source, ...edges] };
    }
    if (control === this.#counting) {
      const total = totalOf(sketch) ?? sketch.count;
      return { counting, count: counting === "left" ? total - countFlags(sketch) : total };
    }
    const rows = rowsOf(sketch);
    const width = control === this.#width ? this.#width.valueAsNumber : sketch.width;
    const length = control === this.#height ? this.#height.valueAsNumber : rows.length;
    const resized = Array.from({ length }, (_, row) =>
      (rows[row] ?? "").slice(0, width).padEnd(width, "x"),
    );
    const doubts = (sketch.doubts ?? []).flatMap((index) => {
      const [row, column] = [Math.floor(index / sketch.width), index % sketch.width];
      return row < length && column < width ? [row * width + column] : [];
    });
    return { width, cells: resized.join(""), doubts };
  }
}
