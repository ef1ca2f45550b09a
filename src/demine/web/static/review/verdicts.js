// How each verdict is named and drawn.

/** @import {Frame} from "./film.js" */

import { h } from "../ui/dom.js";

/** @typedef {"good" | "guess" | "mistake" | "idle"} Tone */

/** A sign as in chess, so that colour is never the only cue. @type {Record<string, [string, string, Tone]>} */
const VERDICTS = {
  first: ["First dig", "•", "idle"],
  proved: ["Certain", "✓", "good"],
  wasted: ["Wasted", "–", "idle"],
  unproved: ["Early flag", "•", "idle"],
  unknown: ["Not judged", "•", "idle"],
  forced: ["Forced guess", "%", "guess"],
  harmless: ["Harmless guess", "%", "guess"],
  reckless: ["Reckless guess", "?", "mistake"],
  needless: ["Needless guess", "?", "mistake"],
  wrong: ["Wrong flag", "?", "mistake"],
  blunder: ["Blunder", "??", "mistake"],
};

export const ACTIONS = {
  dig: "Dig",
  chord: "Chord",
  flag: "Flag",
  unflag: "Flag off",
  question: "Question mark",
};

/** @param {Frame} frame */
export function lookOf({ verdict, action }) {
  const [name, sign, tone] = VERDICTS[verdict ?? ""] ?? [ACTIONS[action], "•", "idle"];
  return { name, sign, tone };
}

/** @param {Frame} frame */
export function isMistake(frame) {
  return lookOf(frame).tone === "mistake";
}

/** Whether no square was certain. @param {Frame} frame */
export function isForced({ verdict }) {
  return verdict === "forced" || verdict === "reckless";
}

/** @param {{sign: string, tone: string}} look */
export function stamp({ sign, tone }) {
  return h("span", { class: "stamp", "data-tone": tone, "aria-hidden": "true" }, sign);
}
