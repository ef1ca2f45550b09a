// Where cells lie, for every shape in the rule book, against a search of all the outlines.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { RULES } from "../../../src/demine/web/static/board/rule-book.js";
import { sidesOf, Tiling } from "../../../src/demine/web/static/board/tiling.js";

const RUNS = { seed: 1, numRuns: 1500 };
const side = fc.integer({ min: 1, max: 7 });
const tilings = fc
  .tuple(fc.constantFrom(...Object.values(RULES)), side, side)
  .map(([{ shape }, width, height]) => new Tiling(shape, width, height));

function outlines({ shape: { kinds, pitch, scale }, width, height }) {
  return Array.from({ length: width * height }, (_, index) => {
    const [row, column] = [Math.floor(index / width), index % width];
    const { outline } = kinds[row % kinds.length][column % kinds[0].length];
    return outline.map(([x, y]) => [
      (x + column * pitch[0]) * scale[0],
      (y + row * pitch[1]) * scale[1],
    ]);
  });
}

/** A ray from inside crosses an odd number of sides. */
function holds(corners, [x, y]) {
  const crossed = sidesOf(corners).filter(
    ([[x0, y0], [x1, y1]]) => y0 > y !== y1 > y && x < x0 + ((y - y0) * (x1 - x0)) / (y1 - y0),
  );
  return crossed.length % 2 === 1;
}

test("a point belongs to the cell whose outline holds it, and else to none", () => {
  const share = fc.integer({ min: -100, max: 1100 }).map((step) => (step + Math.PI / 7) / 1000);
  const property = fc.property(tilings, share, share, (tiling, across, down) => {
    const point = [across * tiling.extent[0], down * tiling.extent[1]];
    const index = outlines(tiling).findIndex((corners) => holds(corners, point));
    assert.equal(tiling.indexAt(point) ?? -1, index);
  });
  fc.assert(property, RUNS);
});

test("the extent just holds every cell, and no corner falls in a crack", () => {
  const property = fc.property(tilings, (tiling) => {
    const corners = outlines(tiling).flat();
    for (const axis of [0, 1]) {
      const furthest = Math.max(...corners.map((corner) => corner[axis]));
      assert.ok(Math.abs(furthest - tiling.extent[axis]) < 1e-9);
    }
    assert.ok(corners.every((corner) => tiling.indexAt(corner) !== null));
  });
  fc.assert(property, { ...RUNS, numRuns: 100 });
});

test("a line runs round a group, and not between its cells", () => {
  const sides = (rule, cells) => new Tiling(RULES[rule].shape, 4, 4).border(cells).length;
  assert.deepEqual([sides("hex", [1, 2, 5]), sides("triangles", [0, 1, 4])], [12, 5]);
  assert.deepEqual([sides("quad", [0, 1, 4, 5]), sides("triplet", [0, 5, 10])], [8, 12]);
});
