// A proof as frames, one sentence each, and a frame as a board's layers.

/** @import {Grid} from "../board/grid.js" */
/** @import {Cell, Schemas} from "../types.js" */

/**
 * @typedef {Schemas["Step"]} Step
 * @typedef {Step["sentences"][number]} Sentence Its text, its caption and its shades.
 * @typedef {Sentence[2][number]} Shade A style, its squares and their count.
 *
 * @typedef {object} Frame
 * @property {string} caption
 * @property {Shade[]} shades
 * @property {Cell[]} [mines] Found by earlier steps.
 * @property {Cell[]} [safe] The same.
 * @property {[Cell[], string][]} [marks] Squares that keep a mark of their own throughout.
 * @property {string | null} [lesson] The pattern that this sentence completes.
 * @property {Step} [split] A step whose cases are drawn beside the words.
 * @property {boolean} [isFolded] Whether it stands for steps that can be unfolded.
 */

const MARKS = { circled: "clue", boxed: "clue", safe: "safe", mine: "mine" };

/**
 * Unless `unfolds`, the steps that come folded only mark their mines.
 * @param {Step[]} steps @returns {Frame[]}
 */
export function framesOf(steps, unfolds = false) {
  const folded = steps.filter((step) => step.folded && !unfolds);
  let mines = folded.flatMap((step) => step.mines);
  /** @type {Cell[]} */
  let safe = [];
  /** @type {Frame[]} */
  const frames = [];
  if (folded.some((step) => !step.flagged)) {
    const caption = "The marked squares are mines: one number is enough to show each.";
    frames.push({ caption, shades: [["mine", mines, ""]], isFolded: true });
  }
  for (const step of steps.filter((step) => !folded.includes(step))) {
    // A step ends with a sentence that counts its cases, one for each, and its conclusion.
    const split = step.sentences.length - step.cases.length - 2;
    for (const [place, [, caption, shades]] of step.sentences.entries()) {
      const isSplit = step.cases.length > 0 && place === split;
      const lesson = place === step.sentences.length - 1 ? step.pattern : null;
      frames.push({ caption, shades, mines, safe, lesson, split: isSplit ? step : undefined });
    }
    mines = [...mines, ...step.mines];
    safe = [...safe, ...step.safe];
  }
  if (frames.length && folded.length) frames[0].isFolded = true;
  return frames;
}

/** @param {Sentence[]} sentences @returns {Frame[]} */
export function framesOfSentences(sentences) {
  return sentences.map(([, caption, shades]) => ({ caption, shades }));
}

/**
 * What a board needs to show a frame. css/shading.css draws the layers.
 * @param {Grid} grid @param {Frame} frame
 */
export function shading(grid, { shades, mines = [], safe = [], marks = [] }) {
  /** @type {Record<"mark" | "proved" | "supposed" | "ring" | "striped" | "dotted" | "count", Map<number, string>>} */
  const layers = {
    mark: new Map([...grid.each(mines, "mine"), ...grid.each(safe, "safe")]),
    proved: new Map(),
    supposed: new Map(),
    ring: new Map(),
    striped: new Map(),
    dotted: new Map(),
    count: new Map(),
  };
  const squares = new Set(shades.flatMap(([, cells]) => grid.each(cells).map(([index]) => index)));
  for (const [style, cells] of shades) {
    for (const [index] of grid.each(cells)) {
      if (style === "striped" || style === "dotted") layers[style].set(index, "");
      else if (style === "supposed-mine" || style === "supposed-safe") {
        layers.mark.set(index, style === "supposed-mine" ? "mine" : "safe");
        layers.supposed.set(index, "");
      } else {
        layers.mark.set(index, MARKS[style]);
        layers.supposed.delete(index);
        if (style === "mine" || style === "safe") layers.proved.set(index, style);
        if (MARKS[style] === "clue") layers.ring.set(index, style);
      }
    }
  }
  for (const [index, mark] of marks.flatMap(([cells, mark]) => grid.each(cells, mark))) {
    layers.mark.set(index, mark);
    squares.add(index);
  }
  /** @type {Map<number, string>} */
  const countOf = new Map();
  const taken = new Set([...squares, ...layers.mark.keys()]);
  for (const [style, cells, label] of shades) {
    const group = grid.each(cells).map(([index]) => index);
    const host = label && group.length ? placeLabel(grid, group, taken) : null;
    if (host === null) continue;
    layers.count.set(host, label);
    countOf.set(host, style);
  }
  const spoken = [...squares, ...countOf.keys()];
  return { layers: { ...layers, "count-of": countOf }, squares: spoken };
}

/**
 * The square beside a group on which a label, which reaches into the next on each side, hides the least.
 * @param {Grid} grid @param {number[]} group @param {Set<number>} taken It gains the label's squares.
 */
function placeLabel(grid, group, taken) {
  /** @param {number} index @returns {(number | null)[]} */
  const covered = (index) =>
    [-1, 0, 1].map((step) => {
      const [row, column] = grid.cell(index);
      /** @type {Cell} */
      const cell = grid.turned ? [row + step, column] : [row, column + step];
      return grid.has(cell) ? grid.index(cell) : null;
    });
  /** @param {number} index */
  const cost = (index) => {
    const [row, column] = grid.cell(index);
    const distances = group.map((at) =>
      Math.hypot(grid.cell(at)[0] - row, grid.cell(at)[1] - column),
    );
    const [left, middle, right] = covered(index).map((at) => {
      if (at === null) return 2;
      return taken.has(at) ? 4 : Number(/[1-9!]/.test(grid.squares[at].dataset.state ?? ""));
    });
    const mean = distances.reduce((sum, each) => sum + each) / group.length;
    return (left + right) / 2 + 4 * middle + 3 * Math.min(...distances) + mean;
  };
  const near = group.slice(0, 30).flatMap((index) => {
    const [row, column] = grid.cell(index);
    const steps = [-2, -1, 0, 1, 2];
    return grid.each(
      steps.flatMap((rows) =>
        steps.map((columns) => /** @type {Cell} */ ([row + rows, column + columns])),
      ),
    );
  });
  const hosts = [...new Map(near).keys()].map((index) => ({ index, cost: cost(index) }));
  const host = hosts.reduce((best, each) => (each.cost < best.cost ? each : best)).index;
  for (const index of covered(host)) if (index !== null) taken.add(index);
  return host;
}
