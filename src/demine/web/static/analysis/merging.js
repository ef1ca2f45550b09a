// An imported position over the one in hand: which settings stay, and words for those that do not.

/** @import {Sketch} from "./sketch.js" */
/** @import {Diagram, Screenshot} from "../types.js" */

import { canBeCut, RULES } from "../board/rules.js";
import { assumptionsOf, BLANK, SIDES, totalOf } from "./sketch.js";

/**
 * A setting stays unless the import gives its own. A total stays only with its size of board. The
 * boxes that the player ticked stay whatever comes.
 * @param {Sketch} old @param {Diagram} diagram @param {Screenshot | null} shot
 * @returns {Sketch}
 */
export function merged(old, { grid, mines, rules, cut, is_total_assumed, assumed_edges }, shot) {
  const [width, cells] = [grid[0].length, grid.join("")];
  const isSameSize = width === old.width && cells.length === old.cells.length;
  const keepsCount = mines === null && isSameSize && !shot && old !== BLANK;
  const hasOwnSides = shot || cut.length > 0 || mines !== null || !canBeCut(rules);
  const ticked = old.cut.filter((side) => !old.readCut?.includes(side));
  /** @type {string[]} */
  const readCut = hasOwnSides ? cut : (old.readCut ?? []);
  const before = assumptionsOf(old);
  const given = shot ? (shot.is_total_counted ? "counter" : "standard") : "total";
  const source = keepsCount ? before.source : is_total_assumed && given;
  const edges = new Set([...assumed_edges, ...(keepsCount ? before.edges : [])]);
  return {
    width,
    cells,
    counting: keepsCount ? old.counting : mines === null ? "none" : "mines",
    count: keepsCount ? old.count : (mines ?? 0),
    assumed: [...(source ? [source] : []), ...edges],
    rules: rules.length ? rules : old.rules.filter((rule) => canBeCut([rule]) || !cut.length),
    cut: SIDES.filter((side) => ticked.includes(side) || readCut.includes(side)),
    readCut: readCut.filter((side) => !ticked.includes(side)),
    turns: false,
    trustsFlags: old.trustsFlags,
    doubts: [],
    picture: null,
  };
}

/** Sentences on the settings that have changed, and on the unusual ones that have not. @param {Sketch} old @param {Sketch} now */
export function settingsAfter(old, now) {
  const total = totalOf(now);
  const verb = (/** @type {unknown} */ before, /** @type {unknown} */ after) =>
    String(before) === String(after) ? "still" : "now";
  const names = new Map(Object.entries(RULES).map(([rule, { name }]) => [rule, name]));
  const rules = now.rules.map((rule) => names.get(rule) ?? rule).join(", ");
  return [
    total !== null && `The mine total is ${verb(totalOf(old), total)} ${total}.`,
    total === null && totalOf(old) !== null && "There is now no mine total.",
    now.cut.length > 0 && `The board is ${verb(old.cut, now.cut)} cut (${now.cut.join(", ")}).`,
    !now.cut.length && old.cut.length > 0 && "No side is cut now.",
    rules && `The rules are ${verb(old.rules, now.rules)} ${rules}.`,
    !rules && old.rules.length > 0 && "The rules are now the usual ones.",
    now.trustsFlags && now.cells.includes("!") && "Every flag still counts as a mine.",
  ].filter(Boolean);
}
