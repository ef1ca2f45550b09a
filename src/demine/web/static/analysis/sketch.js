// The analysis board's position, and how it is written in the page's address.

/** @import {Diagram, Ending, Game} from "../types.js" */

/**
 * @typedef {object} Sketch A position as it is entered.
 * @property {number} width
 * @property {string} cells One sign for each cell, row by row.
 * @property {"mines" | "left" | "none"} counting Whether `count` is the total or the mines left.
 * @property {number} count
 * @property {string[]} rules
 * @property {string[]} cut
 * @property {boolean} turns Whether it is drawn on its side when its game would be.
 * @property {string[]} [assumed] The sides that are only taken to be edges, and where the count is
 *   from if not the player: "standard", "counter" or "total".
 * @property {boolean} [trustsFlags] Whether every flag counts as a mine, proved or not.
 * @property {string[]} [readCut] Those of the cut sides that an import ticked, and not the player.
 * @property {number[]} [doubts] The squares of a screenshot that are still to be checked.
 * @property {string | null} [picture] The key of that screenshot, which only this tab keeps.
 */

export const MAX_SIDE = 100;
export const SIDES = ["top", "bottom", "left", "right"];

export const SIGNS = "x!0123456789ABCD~@";

/** @type {Sketch} */
export const BLANK = {
  width: 9,
  cells: "x".repeat(81),
  counting: "mines",
  count: 10,
  rules: [],
  cut: [],
  turns: false,
};

/** @param {Sketch} sketch */
export function rowsOf({ cells, width }) {
  return Array.from({ length: cells.length / width }, (_, row) =>
    cells.slice(row * width, (row + 1) * width),
  );
}

/** Those that a game's counter has taken off. @param {Sketch} sketch */
export function countFlags({ cells }) {
  return cells.split(/[!@]/).length - 1;
}

/** @param {Sketch} sketch */
export function totalOf(sketch) {
  const { counting, count } = sketch;
  return { mines: count, left: count + countFlags(sketch), none: null }[counting];
}

/** The assumed edges, and where an assumed total is from. @param {Sketch} sketch */
export function assumptionsOf({ assumed = [], cut }) {
  return {
    edges: assumed.filter((word) => SIDES.includes(word) && !cut.includes(word)),
    source: assumed.find((word) => !SIDES.includes(word)),
  };
}

/** A part of a board has no total, so the count rests while a side is cut. @param {Sketch} sketch @returns {Diagram} */
export function toDiagram(sketch) {
  const { edges, source } = assumptionsOf(sketch);
  const mines = sketch.cut.length ? null : totalOf(sketch);
  return {
    grid: rowsOf(sketch),
    mines,
    rules: sketch.rules,
    cut: /** @type {Diagram["cut"]} */ (sketch.cut),
    trust_flags: Boolean(sketch.trustsFlags),
    is_total_assumed: mines !== null && Boolean(source),
    assumed_edges: /** @type {Diagram["cut"]} */ (edges),
  };
}

/**
 * A lost game just before its last move, less the flags, which may be wrong. A won game as it ended.
 * @param {Game} game @param {Ending} ending @returns {Sketch}
 */
export function fromGame({ setup: { width, mines, rules } }, ending) {
  const cells = ending.last_position.replaceAll("!", "x");
  return { width, cells, counting: "mines", count: mines, rules, cut: [], turns: true };
}

/** It goes after the `#`, which has room for any board. formats/boards/link.py reads it too. @param {Sketch} sketch */
export function toHash(sketch) {
  const { counting, count, rules, cut } = sketch;
  const parts = [
    counting !== "none" && `${counting}=${count}`,
    rules.length && `rules=${rules}`,
    cut.length && `cut=${cut}`,
    sketch.turns && "turns",
    sketch.assumed?.length && `assumed=${sketch.assumed}`,
    sketch.trustsFlags && "flags=trusted",
    sketch.doubts?.length && `doubts=${sketch.doubts}`,
    sketch.picture && `picture=${sketch.picture}`,
    // Chat programs take a mark at the end of a link for punctuation.
    `grid=${rowsOf(sketch).join("-").replace(/!$/, "%21").replace(/~$/, "%7E").replaceAll("@", "%40")}`,
  ];
  return `#${parts.filter(Boolean).join("&")}`;
}

/** Null if the address is damaged. @param {string} hash @returns {Sketch | null} */
export function fromHash(hash) {
  const query = new URLSearchParams(hash.slice(1));
  const rows = (query.get("grid") ?? "").split("-");
  const width = rows[0].length;
  const isWhole = rows.every((row) => row.length === width && RegExp(`^[${SIGNS}]+$`).test(row));
  const counting = query.has("mines") ? "mines" : query.has("left") ? "left" : "none";
  const count = Number(query.get(counting) ?? 0);
  if (!isWhole || Math.max(width, rows.length) > MAX_SIDE || !Number.isInteger(count)) return null;
  /** @param {string} name */
  const list = (name) => (query.get(name) ?? "").split(",").filter(Boolean);
  const [cells, flags] = [rows.join(""), query.get("flags")];
  const isFromFlagsSeen = flags === "unproved" && counting === "left";
  return {
    width,
    cells,
    counting,
    count,
    rules: list("rules"),
    cut: list("cut"),
    turns: query.has("turns"),
    assumed: [...list("assumed"), ...(isFromFlagsSeen ? ["counter"] : [])],
    trustsFlags: flags === "trusted",
    doubts: [...new Set(list("doubts").map(Number))].filter((at) => cells[at]),
    picture: query.get("picture")?.replace(/[^\w-]/g, "") || null,
  };
}
