import { h } from "./dom.js";

export const isTouchScreen = matchMedia("(pointer: coarse)").matches;

const BY_TOUCH = {
  Tap: "Dig",
  Hold: "Flag",
  "Tap a number": "Dig around it, once its mines are flagged",
  "Drag, pinch": "Move and zoom",
};
const BY_MOUSE = {
  Click: "Dig",
  "Right-click": "Flag",
  "Click a number": "Dig around it, once its mines are flagged",
  "Wheel, drag": "Zoom and move",
  Arrows: "Move the cursor",
  "Space, F": "Dig, flag",
  "H, N": "Hint, new game",
  M: "Swap Dig and Flag",
  "+, −, 0": "Zoom in, out, to fit",
};

/** The aim of the game, and the controls of this device. */
export function controlsGuide() {
  const rows = Object.entries(isTouchScreen ? BY_TOUCH : BY_MOUSE);
  return h(
    "div",
    { class: "guide" },
    h("p", {}, "Open every square that has no mine. A number counts the mines around it."),
    h("dl", {}, ...rows.flatMap(([how, what]) => [h("dt", {}, how), h("dd", {}, what)])),
  );
}

export const MODES = {
  Master: "Hard's board, with five or more places that no pair of numbers can solve.",
  Fair: "A random board on which a guess that you cannot avoid is always safe.",
  Strict: "A needless guess, made while some square is certain, loses even if it is lucky.",
};

/** What some ways to play mean. @param {(keyof typeof MODES)[]} names */
export function modeGuide(names) {
  const lines = names.map((name) => h("p", {}, h("strong", {}, `${name}: `), MODES[name]));
  return h("div", { class: "modes quiet" }, ...lines);
}
