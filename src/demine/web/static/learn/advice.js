// A hint's advice as words and shading, for the game, the look back at a loss, and the analysis.

/** @import {Grid} from "../board/grid.js" */
/** @import {Advice, Cell} from "../types.js" */
/** @import {Frame} from "./frames.js" */

import { percent } from "../ui/wording.js";
import { framesOf, shading } from "./frames.js";
import { telling } from "./telling.js";

/** @typedef {{at: number, unfolds: boolean}} Reading How far the player has read. */

/** @type {Reading} */
export const UNREAD = { at: 0, unfolds: false };

// Up to so many squares, the whole proof is kept in view, so that the board holds still.
const MOST_HELD = 40;

/**
 * @param {Advice} advice @param {Grid} grid @param {string} cells The board's signs.
 * @param {Reading} reading @param {(reading: Reading) => void} read
 */
export function tell(advice, grid, cells, reading, read) {
  /** @param {Cell} cell */
  const isFlagged = (cell) => cells[grid.index(cell)] === "!";
  const frames = adviceFrames(advice, reading.unfolds, isFlagged);
  if (!frames.length) return null;
  const at = Math.min(reading.at, frames.length - 1);
  const { layers, squares } = shading(grid, frames[at]);
  const everywhere = frames.flatMap(({ shades }) => shades.flatMap(([, some]) => grid.each(some)));
  const marked = new Set([...squares, ...layers.mark.keys()]);
  const held = new Set([...marked, ...everywhere.map(([index]) => index)]);
  const element = telling(
    frames,
    at,
    (to) => read({ ...reading, at: to }),
    { width: grid.width, cells },
    reading.unfolds ? undefined : () => read({ at: 0, unfolds: true }),
    true,
  );
  return {
    element,
    layers,
    squares: [...([held, marked].find(({ size }) => size <= MOST_HELD) ?? squares)],
  };
}

/** @param {Advice} advice @param {boolean} unfolds @param {(cell: Cell) => boolean} isFlagged @returns {Frame[]} */
function adviceFrames({ whole_proof, guess, wrong_flags, wrong_flag_steps }, unfolds, isFlagged) {
  let frames = framesOf(whole_proof, unfolds);
  const last = whole_proof.at(-1);
  // The answer shows from the start, unless the proof begins by supposing the opposite.
  if (last && (last.argument || last.rule !== "enumeration")) {
    const kind = last.safe.length ? "safe" : "mines";
    frames = frames.map((frame) => ({ ...frame, [kind]: [...(frame[kind] ?? []), ...last[kind]] }));
  }
  /** @type {[Cell[], string][]} */
  const marks = [[wrong_flags, "wrong"]];
  if (guess) {
    const risk = `${percent(guess.mine_probability, 1)}% chance of a mine`;
    marks.push([[guess.cell], "guess"]);
    frames.push({ caption: `The dashed square is the best guess, with a ${risk}.`, shades: [] });
    if (guess.reason) frames.push({ caption: guess.reason, shades: [] });
    const mines = guess.mines.filter((cell) => !isFlagged(cell));
    const are = mines.length > 1 ? "squares are certainly mines" : "square is certainly a mine";
    if (mines.length) frames.push({ caption: `The marked ${are}.`, shades: [["mine", mines, ""]] });
  }
  const [first, ...rest] = framesOf(wrong_flag_steps);
  if (first) frames.push({ ...first, caption: `Now the wrong flag. ${first.caption}` }, ...rest);
  return frames.map((frame) => ({ ...frame, marks }));
}

/** @param {Advice} advice */
export function flagWarning({ wrong_flags: { length } }) {
  return length ? `Your crossed-out ${length > 1 ? "flags are" : "flag is"} wrong.` : "";
}

/** What it comes to, ahead of the proof. @param {Advice} advice */
export function upshot({ whole_proof, guess }) {
  const { length } = whole_proof.flatMap((step) => step.safe);
  if (guess) return "No square is certain to be safe.";
  return length > 1 ? `${length} squares are safe.` : length ? "One square is safe." : "";
}
