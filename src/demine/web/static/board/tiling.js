// Where a board's cells lie, from the outlines of a shape. No DOM is here.
// Lengths are in units in which a cell's area is about 1.

/** @import {Shape} from "../types.js" */

/**
 * @typedef {[x: number, y: number]} Point
 * @typedef {{left: number, top: number, right: number, bottom: number}} Box
 *
 * @typedef {object} Figure One kind of cell.
 * @property {Point} offset Its centre, from its place.
 * @property {Point[]} corners From its centre, clockwise.
 * @property {Box} box From its centre.
 * @property {number} inner The radius of the circle that fits inside it.
 * @property {number} outer That of the circle around it.
 */

// Rounding must leave no crack between two cells.
const HAIR = 1e-9;

export class Tiling {
  /** @type {Figure[][]} */
  #figures;
  /** @type {Point} */
  #pitch;

  /** @param {Shape} shape @param {number} width @param {number} height */
  constructor(shape, width, height) {
    const { kinds, pitch, scale } = shape;
    this.shape = shape;
    this.width = width;
    this.height = height;
    this.#pitch = [pitch[0] * scale[0], pitch[1] * scale[1]];
    this.#figures = kinds.map((row) =>
      row.map(({ outline }) => figureOf(outline.map(([x, y]) => [x * scale[0], y * scale[1]]))),
    );
    /** Whether each cell is a box of side 1 that fills its place, so that rows can simply flow. */
    this.isBoxes = this.#figures
      .flat()
      .every(({ offset, corners }) =>
        [offset, ...corners].flat().every((length) => Math.abs(length) === 0.5),
      );
    // The far sides are made by the last cells of the last rows.
    const last = kinds.flatMap((row, up) =>
      row.flatMap((_, back) => (up < height && back < width ? [up * width + back + 1] : [])),
    );
    const { right, bottom } = this.bounds(last.map((before) => width * height - before));
    /** @type {Point} */
    this.extent = [right, bottom];
  }

  /** @param {number} index */
  kind(index) {
    return this.#repeated(this.shape.kinds, index);
  }

  /** @param {number} index */
  figure(index) {
    return this.#repeated(this.#figures, index);
  }

  /** @param {number} index @returns {Point} */
  centre(index) {
    const [row, column] = this.#cell(index);
    const [x, y] = this.figure(index).offset;
    return [column * this.#pitch[0] + x, row * this.#pitch[1] + y];
  }

  /** @param {number[]} indices @returns {Box} */
  bounds(indices) {
    const all = { left: Infinity, top: Infinity, right: 0, bottom: 0 };
    for (const index of indices) {
      const [[x, y], { box }] = [this.centre(index), this.figure(index)];
      all.left = Math.min(all.left, x + box.left);
      all.top = Math.min(all.top, y + box.top);
      all.right = Math.max(all.right, x + box.right);
      all.bottom = Math.max(all.bottom, y + box.bottom);
    }
    return all;
  }

  /** The cell whose outline holds a point, or null. On a line it is the later one. @param {Point} point */
  indexAt([x, y]) {
    const reach = 2 * Math.max(...this.#figures.flat().map(({ outer }) => outer));
    const [columns, rows] = [x, y].map((length, axis) => {
      const [first, last] = [length - reach, length].map((to) =>
        Math.floor(to / this.#pitch[axis]),
      );
      const most = (axis ? this.height : this.width) - 1;
      return [Math.max(first, 0), Math.min(last, most)];
    });
    for (let row = rows[1]; row >= rows[0]; row--) {
      for (let column = columns[1]; column >= columns[0]; column--) {
        const index = row * this.width + column;
        const [across, down] = this.centre(index);
        if (depth(this.figure(index).corners, [x - across, y - down]) > -HAIR) return index;
      }
    }
    return null;
  }

  /** The cells that a number here counts. @param {number} index */
  counted(index) {
    const { width, height, shape } = this;
    const [row, column] = this.#cell(index);
    const found = this.kind(index).counts.flatMap(([down, across]) => {
      const [y, x] = [row + down, column + across];
      const [wrappedY, wrappedX] = [modulo(y, height), modulo(x, width)];
      return shape.wraps || (y === wrappedY && x === wrappedX) ? [wrappedY * width + wrappedX] : [];
    });
    return [...new Set(found)].filter((other) => other !== index);
  }

  /** The lines round some cells: their sides, less those that two share. @param {number[]} indices */
  border(indices) {
    const { pitch, scale } = this.shape;
    /** @type {Map<string, Point[]>} */
    const sides = new Map();
    for (const index of indices) {
      const [row, column] = this.#cell(index);
      /** @type {Point[]} */
      const corners = this.kind(index).outline.map(([x, y]) => [
        (column * pitch[0] + x) * scale[0],
        (row * pitch[1] + y) * scale[1],
      ]);
      for (const [from, to] of sidesOf(corners)) {
        if (!sides.delete(`${to} ${from}`)) sides.set(`${from} ${to}`, [from, to]);
      }
    }
    return [...sides.values()];
  }

  /** @param {number} index */
  #cell(index) {
    return [Math.floor(index / this.width), index % this.width];
  }

  /** @template Entry @param {Entry[][]} rows @param {number} index */
  #repeated(rows, index) {
    const row = rows[Math.floor(index / this.width) % rows.length];
    return row[(index % this.width) % row.length];
  }
}

/** @param {Point[]} corners @returns {[Point, Point][]} */
export function sidesOf(corners) {
  return corners.map((corner, at) => [corner, corners[(at + 1) % corners.length]]);
}

/** @param {Point[]} outline @returns {Figure} */
function figureOf(outline) {
  const [x, y] = [0, 1].map(
    (axis) => outline.reduce((sum, corner) => sum + corner[axis], 0) / outline.length,
  );
  /** @type {Point[]} */
  const corners = outline.map(([across, down]) => [across - x, down - y]);
  const [xs, ys] = [0, 1].map((axis) => corners.map((corner) => corner[axis]));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return {
    offset: [x, y],
    corners,
    box: { left, top, right: Math.max(...xs), bottom: Math.max(...ys) },
    inner: depth(corners, [0, 0]),
    outer: Math.max(...corners.map((corner) => Math.hypot(...corner))),
  };
}

/** How far inside a convex outline a point is. Outside, it is negative. @param {Point[]} corners @param {Point} point */
function depth(corners, [x, y]) {
  const distances = sidesOf(corners).map(([[fromX, fromY], [toX, toY]]) => {
    const [across, down] = [toX - fromX, toY - fromY];
    return (across * (y - fromY) - down * (x - fromX)) / Math.hypot(across, down);
  });
  return Math.min(...distances);
}

/** @param {number} value @param {number} length */
function modulo(value, length) {
  return ((value % length) + length) % length;
}
