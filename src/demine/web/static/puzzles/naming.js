// What the page calls a puzzle, and its address.

/** @import {Schemas} from "../types.js" */

import { BLANK, toHash } from "../analysis/sketch.js";
import { RULES } from "../board/rules.js";
import { noonOf } from "../ui/wording.js";

/**
 * @typedef {Schemas["Sheet"]} Sheet
 * @typedef {Schemas["Attempt"]} Attempt
 * @typedef {Attempt["grade"]} Grade
 */

/** @type {Record<Grade, {name: string, meaning: string}>} */
export const GRADES = {
  single: { name: "Easy", meaning: "One clue at a time is enough." },
  pair: { name: "Medium", meaning: "It needs two clues together." },
  "mine-count": { name: "Hard", meaning: "It needs the mine count." },
  enumeration: { name: "Expert", meaning: "It needs many clues together." },
};

/** @param {string[]} rules */
export function nameOfRules(rules) {
  return rules.map((rule) => RULES[rule].name).join(", ") || "Standard";
}

/** @param {string} day */
export function nameOfDay(day) {
  return noonOf(day).toLocaleDateString("en-GB", {
    weekday: "short",
    day: "numeric",
    month: "long",
  });
}

/** @param {Attempt} attempt */
export function titleOf({ day, sheet }) {
  return day
    ? `Puzzle of ${nameOfDay(day)}`
    : `${sheet.grid[0].length}×${sheet.grid.length} puzzle`;
}

/** @param {Attempt} attempt */
export function kindOf({ sheet, grade }) {
  return `${nameOfRules(sheet.rules)} · ${GRADES[grade].name}`;
}

/** The clues, as the analysis board writes them. @param {Sheet} sheet */
export function hashOf({ grid, mines, rules }) {
  const counting = mines === null ? "none" : "mines";
  const [width, cells] = [grid[0].length, grid.join("")];
  return toHash({ ...BLANK, width, cells, counting, count: mines ?? 0, rules });
}
