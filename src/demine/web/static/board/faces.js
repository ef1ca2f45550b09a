// A style for each outline that is not a box. css/tilings.css has what they all share.

/** @import {Point} from "./tiling.js" */

import { imageOf } from "./glyphs.js";
import { sidesOf } from "./tiling.js";

const GAP = "0.8px";
const RIM = "max(3.5px, 0.11em)";
const BEVEL = 0.78; // the share of an outline that a bevel leaves flat

const sheet = new CSSStyleSheet();
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];

/** @type {Map<string, string>} */
const classes = new Map();

/** The class of a cell that has this outline on the screen. @param {Point[]} corners @param {number} inner @param {number} outer */
export function faceClass(corners, inner, outer) {
  const known = classes.get(`${corners}`);
  if (known) return known;
  const name = `face-${classes.size}`;
  classes.set(`${corners}`, name);
  /** The corners, each side moved in by a length. @param {string} by */
  const inset = (by) =>
    [...corners, corners[0]].map((corner) =>
      corner.map((length) => `calc(50% + ${length}em - ${length / inner} * ${by})`).join(" "),
    );
  const [cornerX, cornerY] = corners.reduce((best, each) =>
    each[0] + 1.5 * each[1] < best[0] + 1.5 * best[1] ? each : best,
  );
  const [cell, past] = [`.grid.tiled > div > .${name}[data-state]`, outer - inner];
  const whole = `inset: ${-past}em; clip-path: polygon(${inset(GAP)})`;
  const relief = imageOf(bevel(corners), `${-outer} ${-outer} ${2 * outer} ${2 * outer}`);
  const [x, y] = [cornerX, cornerY].map((length) => (25 * length) / inner);
  // Custom properties would be parsed again for each cell after every zoom.
  const rules = [
    `${cell} { margin: ${-inner}em; padding: calc(${inner}em - 1px) }`,
    `.${name} > i { ${whole}; padding: ${past}em }`,
    `.${name} > i::before { background: url("${relief}") }`,
    `.${name} > i::after { clip-path: polygon(evenodd, ${inset(GAP)}, ${inset(RIM)}) }`,
    `${cell}:is([data-striped], [data-dotted])::before { ${whole} }`,
    `${cell}[data-tag] { background-position: ${50 - x}% ${50 - y}% }`,
    `${cell}[data-tag]::after { left: ${50 + x}%; top: ${50 + y}%; translate: -50% -50% }`,
  ];
  for (const rule of rules) sheet.insertRule(rule);
  return name;
}

/** Light falls from the top left. @param {Point[]} corners */
function bevel(corners) {
  const slopes = sidesOf(corners).map(([from, to]) => {
    const flat = [to, from].map((corner) => corner.map((length) => BEVEL * length));
    const isLit = from[0] + to[0] + from[1] + to[1] < 0;
    return `<path d="M${[from, to, ...flat].join(" ")}z" fill="${isLit ? "#fff" : "#707070"}"/>`;
  });
  return slopes.join("");
}
