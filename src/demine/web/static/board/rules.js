// The rule variants, as the page names and pictures them.

/** @import {Shape} from "../types.js" */

import { h } from "../ui/dom.js";
import { Grid } from "./grid.js";
import { FAMILIES, RULES } from "./rule-book.js";

/**
 * @typedef {{width: number, cells: string, caption: string, counted: number[], outlined: number[]}} Picture
 * @typedef {{name: string, sentence: string, shape: Shape, picture: Picture}} Card
 * @typedef {{name: string, rules: string[], boards: Record<string, number[]>}} Family
 *   A tiling, and the width, height and mines of each of its difficulties.
 */

export { FAMILIES, RULES };

/** Whether a board can be worked on in part. @param {string[]} rules */
export function canBeCut(rules) {
  return rules.every((rule) => RULES[rule]?.shape.can_be_cut ?? true);
}

/** The family whose tiling these rules have. @param {string[]} rules */
export function familyOf(rules) {
  const has = (/** @type {Family} */ family) => family.rules.every((rule) => rules.includes(rule));
  return FAMILIES.findLast(has) ?? FAMILIES[0];
}

/** A small position that shows a rule. Its longer side is 5em. @param {string} rule */
export function rulePicture(rule) {
  const { shape, picture } = RULES[rule];
  const { width, cells, caption, counted, outlined } = picture;
  const grid = new Grid(caption, { isPicture: true });
  /** @param {number[]} indices @returns {[number, string][]} */
  const at = (indices, value = "") => indices.map((index) => [index, value]);
  grid.resize(width, cells.length / width, shape);
  grid.paint(cells);
  grid.layer("counted", at(counted));
  grid.layer("group", at(outlined, "law"));
  grid.element.style.fontSize = `${5 / Math.max(...grid.extent)}em`;
  return h("div", { class: "picture", "data-rules": rule }, grid.element);
}

/** A rule in a sentence and a picture. @param {string} rule */
export function ruleCard(rule) {
  const { name, sentence } = RULES[rule];
  const words = h("p", {}, h("strong", {}, name), sentence);
  return h("div", { class: "rule" }, rulePicture(rule), words);
}
