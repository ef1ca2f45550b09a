// The size, the mine count, the cut sides and the rules of the position.

/** @import {Sketch} from "./address.js" */
/** @import {Editor} from "./editor.js" */

import { RULES } from "../board/rules.js";
import { checkbox, field, h, select } from "../ui/dom.js";
import { countFlags, MAX_SIDE, rowsOf, SIDES, toDiagram } from "./address.js";

const COUNTINGS = { mines: "Mine total", left: "Mines left", none: "No total" };

export class Form {
  #width = h("input", { type: "number", min: 1, max: MAX_SIDE, required: true });
  #height = h("input", { type: "number", min: 1, max: MAX_SIDE, required: true });
  #counting = select(COUNTINGS, "mines");
  #count = h("input", { type: "number", min: -9999, max: MAX_SIDE ** 2, required: true });

  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
    const sides = SIDES.map((value) =>
      checkbox(value[0].toUpperCase() + value.slice(1), { name: "cut", value }),
    );
    const rules = Object.entries(RULES).map(([value, { name }]) =>
      checkbox(name, { name: "rules", value }),
    );
    this.element = h(
      "form",
      {
        onchange: (event) => this.#changed(event.target),
        onsubmit: (event) => event.preventDefault(),
      },
      h("div", { class: "row" }, field("Width", this.#width), field("Height", this.#height)),
      h("div", { class: "row" }, field("Count", this.#counting), field("Mines", this.#count)),
      h(
        "fieldset",
        { class: "inline" },
        h("legend", {}, "Cut sides, past which the board goes on"),
        ...sides,
      ),
      h("fieldset", { class: "inline" }, h("legend", {}, "Rules"), ...rules),
    );
  }

  /** @param {Sketch} sketch */
  draw(sketch) {
    const hasCount = sketch.counting !== "none";
    this.#width.valueAsNumber = sketch.width;
    this.#height.valueAsNumber = sketch.cells.length / sketch.width;
    this.#counting.value = sketch.counting;
    this.#count.value = hasCount ? String(sketch.count) : "";
    this.#count.disabled = !hasCount;
    for (const box of this.element.querySelectorAll("input")) {
      if (box.name === "cut" || box.name === "rules")
        box.checked = sketch[box.name].includes(box.value);
    }
  }

  /** @param {HTMLInputElement | HTMLSelectElement} control */
  #changed(control) {
    if (control.reportValidity()) this.editor.change(this.#changes(control));
  }

  /**
   * A part of a board has no total and cannot wrap, so choosing one drops the others.
   * @param {HTMLInputElement | HTMLSelectElement} control @returns {Partial<Sketch>}
   */
  #changes(control) {
    const { sketch } = this.editor;
    const ticked = new FormData(this.element).getAll(control.name).map(String);
    if (control.name === "cut") {
      return {
        cut: ticked,
        counting: "none",
        rules: sketch.rules.filter((rule) => rule !== "wrap"),
      };
    }
    if (control.name === "rules")
      return { rules: ticked, cut: ticked.includes("wrap") ? [] : sketch.cut };
    if (control === this.#count) return { count: this.#count.valueAsNumber };
    if (control === this.#counting) {
      const counting = /** @type {Sketch["counting"]} */ (control.value);
      const total = toDiagram(sketch).mines ?? sketch.count;
      return { counting, count: counting === "left" ? total - countFlags(sketch) : total, cut: [] };
    }
    const rows = rowsOf(sketch);
    const width = control === this.#width ? this.#width.valueAsNumber : sketch.width;
    const length = control === this.#height ? this.#height.valueAsNumber : rows.length;
    const resized = Array.from({ length }, (_, row) =>
      (rows[row] ?? "").slice(0, width).padEnd(width, "x"),
    );
    return { width, cells: resized.join("") };
  }
}
