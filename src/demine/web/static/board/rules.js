// The rule variants, as the page names and pictures them.

import { h } from "../ui/dom.js";
import "./glyphs.js";

/**
 * In a picture, `o` is a hidden square that the number counts, and `@` a mine that it counts.
 * @type {Record<string, {name: string, sentence: string, picture: string[], caption: string,
 *   joinsEdges?: boolean, mostShown?: number}>}
 */
export const RULES = {
  wrap: {
    name: "Wraparound",
    joinsEdges: true,
    sentence: "Opposite edges are joined, so a number on an edge also counts the far side.",
    picture: ["xxxxx", "ooxx@", "2oxxo", "o@xxo", "xxxxx"],
    caption: "A 2 on the left edge counts one mine beside it and one on the right edge.",
  },
  knight: {
    name: "Knight",
    sentence: "A number counts the squares a chess knight's move away, not those next to it.",
    picture: ["x@xox", "oxxxo", "xx2xx", "oxxx@", "xoxox"],
    caption: "A 2 counts the eight squares that lie two steps one way and one step across.",
  },
  liar: {
    name: "Liar",
    mostShown: 9,
    sentence:
      "Every number is off by exactly one: a 2 means 1 or 3, and a 1 means 2. Blanks are true.",
    picture: ["@ooxo@o", "o2ox@2o", "oooxoo@"],
    caption: "One 2 has a single mine around it, and another 2 has three.",
  },
};

/** Whether a board has sides that can be cut. @param {string[]} rules */
export function hasEdges(rules) {
  return !rules.some((rule) => RULES[rule]?.joinsEdges);
}

/** A rule in a sentence and a picture. @param {string} rule */
export function ruleCard(rule) {
  const { name, sentence, picture, caption } = RULES[rule];
  /** @param {string} sign */
  const square = (sign) =>
    h("div", {
      "data-state": { o: "x", "@": "!" }[sign] ?? sign,
      "data-counted": sign === "o" || sign === "@",
    });
  const rows = picture.map((row) => h("div", {}, ...Array.from(row, square)));
  return h(
    "div",
    { class: "rule", "data-rules": rule },
    h("div", { class: "grid picture", role: "img", "aria-label": caption }, ...rows),
    h("p", {}, h("strong", {}, name), sentence),
  );
}
