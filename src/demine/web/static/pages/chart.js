/** @import {Win} from "../types.js" */

import { h, svg } from "../ui/dom.js";
import { clockTime, counted } from "../ui/wording.js";

const [WIDTH, HEIGHT] = [340, 130];
const [LEFT, RIGHT, TOP, BOTTOM] = [42, 8, 8, 20];
const ROUND_SECONDS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800];
const LINES = 3;

/** Each win's time as a dot, in the order played, and the best so far as a line. @param {Win[]} wins */
export function timeChart(wins) {
  const times = wins.map((win) => win.milliseconds);
  const share = Math.max(...times) / 1000 / LINES;
  const step =
    1000 * (ROUND_SECONDS.find((seconds) => seconds >= share) ?? 3600 * Math.ceil(share / 3600));
  /** @param {number} place */
  const x = (place) => LEFT + (WIDTH - LEFT - RIGHT) * ((place + 0.5) / wins.length);
  /** @param {number} time */
  const y = (time) => HEIGHT - BOTTOM - (HEIGHT - TOP - BOTTOM) * (time / (LINES * step));
  /** @param {Win} win */
  const date = (win) =>
    new Date(1000 * win.ended).toLocaleDateString("en-GB", { dateStyle: "medium" });

  const scale = Array.from({ length: LINES + 1 }, (_, line) => line * step).flatMap((time) => [
    svg("line", { x1: LEFT, x2: WIDTH - RIGHT, y1: y(time), y2: y(time) }),
    svg("text", { x: LEFT - 6, y: y(time) + 4, "text-anchor": "end" }, clockTime(time)),
  ]);
  const bests = times.map(
    (_, place) => `H${x(place)}V${y(Math.min(...times.slice(0, place + 1)))}`,
  );
  const dots = wins.map((win, place) =>
    svg(
      "circle",
      { cx: x(place), cy: y(times[place]), r: wins.length > 60 ? 2 : 3 },
      svg("title", {}, `${date(win)}: ${clockTime(times[place], 2)}`),
    ),
  );
  const [first, last] = [wins[0], wins[wins.length - 1]];
  const label = `The times of ${counted(wins.length, "win")}, from ${clockTime(first.milliseconds)} on ${date(first)} to ${clockTime(last.milliseconds)} on ${date(last)}`;
  const chart = svg(
    "svg",
    { class: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    ...scale,
    svg("path", { d: `M${x(0)} ${y(times[0])}${bests.join("")}` }),
    ...dots,
    svg("text", { x: LEFT, y: HEIGHT - 4 }, date(first)),
    date(last) !== date(first) &&
      svg("text", { x: WIDTH - RIGHT, y: HEIGHT - 4, "text-anchor": "end" }, date(last)),
  );
  return h(
    "figure",
    {},
    chart,
    h("figcaption", { class: "quiet" }, "A dot for each win. The line is the best of them so far."),
  );
}
