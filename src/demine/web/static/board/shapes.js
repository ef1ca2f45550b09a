// The shapes that the service has sent, by their rules.

/** @import {Shape} from "../types.js" */

import { ask } from "../backend.js";
import { RULES, STANDARD } from "./rule-book.js";

/** @type {Map<string, Shape>} */
const known = new Map();

/** @param {string[]} rules */
function keyOf(rules) {
  return [...new Set(rules)].sort().join();
}

/** @param {Shape} shape */
export function learnShape(shape) {
  if (!shapeOf(shape.rules)) known.set(keyOf(shape.rules), shape);
}

/** That of a mix of rules is not known until it has been sent. @param {string[]} rules */
export function shapeOf(rules) {
  return known.get(keyOf(rules));
}

/** Learns the rules' shape, and says which others clash. It rejects a bad mix. @param {string[]} rules */
export async function askAboutMix(rules) {
  const { shape, clashes } = await ask("rules/mix", { rules });
  known.set(keyOf(rules), shapeOf(rules) ?? shape);
  return clashes;
}

learnShape(STANDARD);
for (const { shape } of Object.values(RULES)) learnShape(shape);
