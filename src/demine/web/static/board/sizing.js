// How large a board's squares are drawn, and which way up.

/** @import {Grid} from "./grid.js" */

import { clamp } from "./grid.js";

/**
 * @typedef {"auto" | "whole" | number} Zoom A number is a square's side in pixels.
 *
 * @typedef {object} Spotlight Squares that words speak of.
 * @property {number[]} squares If they cannot all be seen, the first ones are.
 * @property {"large" | "whole"} [prefers] Squares that letters can be read on, or, where
 *   those are not too small, all of the board.
 */

export const MARGIN = 8; // as in board.css
export const LARGEST = 96;

const LONGEST_SEEN_WHOLE = 16;
const LARGEST_FIT = 60;
const LETTERED = 40;
const SMALLEST_TO_READ = 28;
const SMALLEST_OF_A_PART = 22; // a large board shows fewer of a card's squares sooner than shrink more
const SMALLEST_TO_SEE = 6;
const NEARLY = 0.85; // slightly small squares are better than a board that just fails to fit
const SHORTEST_TO_TURN = 20;

/** Whether a board opens whole, on any screen. @param {number[]} extent */
export function isSeenWhole(extent) {
  return Math.floor(Math.max(...extent)) <= LONGEST_SEEN_WHOLE;
}

/** The size at which so many squares fill the room. @param {number[]} extent @param {number[]} room */
export function fitting([wide, tall], [width, height]) {
  const size = Math.min((width - 2 * MARGIN) / wide, (height - 2 * MARGIN) / tall);
  return clamp(Math.floor(size), 3, LARGEST_FIT);
}

/** @param {Grid} grid @param {number[]} room @param {Zoom} zoom @param {Spotlight | null} spotlight @param {number} smallest */
export function squareSize(grid, room, zoom, spotlight, smallest) {
  const whole = fitting(grid.extent, room);
  const isSmall = isSeenWhole(grid.extent);
  const least = spotlight?.squares.length ? SMALLEST_TO_READ : SMALLEST_TO_SEE;
  if (spotlight?.prefers === "whole" && whole >= least) return whole;
  const isWhole = zoom === "whole" || (zoom === "auto" && (isSmall || whole >= NEARLY * smallest));
  const size = isWhole ? whole : zoom === "auto" ? smallest : zoom;
  if (!spotlight?.squares.length) return size;
  const isTooSmall = spotlight.prefers && size < NEARLY * LETTERED;
  const wanted = isTooSmall ? LETTERED : size;
  const floor = isSmall ? SMALLEST_TO_SEE : Math.min(wanted, SMALLEST_OF_A_PART);
  const shown = mostThatFit(grid, spotlight.squares, room, floor, MARGIN);
  return clamp(fitting(extentOf(grid, shown), room), floor, wanted);
}

/**
 * As many of these squares, from the first on, as the room holds at once. There is at least one.
 * @param {Grid} grid @param {number[]} squares @param {number[]} room @param {number} size
 */
export function mostThatFit(grid, squares, room, size, margin = 0) {
  /** @param {number} count */
  const fit = (count) =>
    extentOf(grid, squares.slice(0, count)).every(
      (length, axis) => length * size <= room[axis] - 2 * margin,
    );
  let [enough, tooMany] = [1, squares.length + 1];
  while (tooMany - enough > 1) {
    const count = (enough + tooMany) >> 1;
    if (fit(count)) enough = count;
    else tooMany = count;
  }
  return squares.slice(0, enough);
}

/** @param {Grid} grid @param {number[]} squares */
function extentOf(grid, squares) {
  const { left, top, right, bottom } = grid.bounds(squares);
  return [right - left, bottom - top];
}

/** @param {Grid} grid @param {boolean} isUpright */
export function shouldTurn({ tiling }, isUpright) {
  const [width, height] = tiling.extent.map(Math.round);
  const isLong = Math.max(width, height) >= SHORTEST_TO_TURN && width !== height;
  return tiling.shape.can_turn && isLong && width > height === isUpright;
}
