// A style for each outline that is not a box. css/tilings.css says what is made of it.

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
  sheet.insertRule(`.${name} {
    --inner: ${inner}em;
    --outer: ${outer}em;
    --face: polygon(${inset(GAP)});
    --rim: polygon(evenodd, ${inset(GAP)}, ${inset(RIM)});
    --corner-x: ${50 + (25 * cornerX) / inner}%;
    --corner-y: ${50 + (25 * cornerY) / inner}%;
    --bevel: url("${imageOf(bevel(corners), `${-outer} ${-outer} ${2 * outer} ${2 * outer}`)}");
  }`);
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
