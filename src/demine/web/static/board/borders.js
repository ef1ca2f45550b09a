// The lines that run round groups of cells, so that two that touch can be told apart.

/** @import {Grid} from "./grid.js" */

import { svg } from "../ui/dom.js";

let drawn = 0;

/**
 * A drawing to lay over the grid.
 * @param {Grid} grid
 * @param {Map<number, string>} groups Each cell's groups, such as `striped:0 law:2`. What comes
 *   before a colon is the class of the line.
 */
export function borders(grid, groups) {
  /** @type {Map<string, number[]>} */
  const members = new Map();
  for (const [index, names] of groups) {
    for (const name of names.split(" ")) members.set(name, [...(members.get(name) ?? []), index]);
  }
  // A law's line goes on top, since a group within it may share all its sides.
  const isLaw = (/** @type {string} */ name) => Number(name.startsWith("law"));
  const ordered = [...members].sort(([one], [other]) => isLaw(one) - isLaw(other));
  const lines = ordered.map(([name, indices]) => {
    const sides = grid.tiling.border(indices).map((side) => side.map((end) => grid.place(end)));
    const d = sides.map(([from, to]) => `M${from}L${to}`).join("");
    // Only the inner half of a line shows, so the next group's can lie beside it.
    const inside = indices.map((index) => `M${grid.outline(index).join(" ")}z`).join("");
    const id = `inside-${drawn++}`;
    return svg(
      "g",
      { class: name.split(":")[0], "clip-path": `url(#${id})` },
      svg("clipPath", { id }, svg("path", { d: inside })),
      svg("path", { d, class: "casing" }),
      svg("path", { d }),
    );
  });
  const viewBox = `0 0 ${grid.extent.join(" ")}`;
  return svg("svg", { class: "borders", viewBox, "aria-hidden": "true" }, ...lines);
}
