// The choice of board, and its place in the address.

/** @import {Game, Setup} from "../types.js" */

import { button, checkbox, h } from "../ui/dom.js";
import { MODES, modeGuide } from "../ui/guide.js";

// The width, the height, the mines and the hard moments.
const PRESETS = {
  Easy: [9, 9, 10, 0],
  Medium: [16, 16, 40, 0],
  Hard: [16, 30, 99, 0],
  Master: [16, 30, 99, 5],
};

/** @param {Setup} setup */
export function queryOf({ width, height, mines, rules, grade, no_guess, hard, strict, fair }) {
  const name = Object.entries(PRESETS).find(
    ([, sizes]) => `${sizes}` === `${[width, height, mines, hard]}`,
  );
  const parts = [
    `?board=${name?.[0].toLowerCase() ?? `${width}x${height}/${mines}`}`,
    rules.length && `rules=${rules}`,
    grade && `grade=${grade}`,
    !name && hard && `hard=${hard}`,
    !no_guess && (fair ? "fair" : "classic"),
    strict && "strict",
  ];
  return parts.filter(Boolean).join("&");
}

/** @param {Game} game @param {(setup: Setup, isCustom?: boolean) => void} choose A custom setup is where the form starts. */
export function chooser({ id, setup, mode, difficulty }, choose) {
  const isGiven = mode === "given";
  const no_guess = setup.no_guess || isGiven;
  const current = isGiven ? "" : difficulty.replace(/, (classic|fair|strict)/g, "");
  const presets = Object.entries(PRESETS).map(([name, [width, height, mines, hard]]) =>
    button(
      name,
      () =>
        choose({
          ...setup,
          width,
          height,
          mines,
          hard,
          rules: [],
          grade: null,
          no_guess: no_guess || hard > 0,
          fair: setup.fair && hard === 0,
        }),
      {
        "aria-pressed": String(name === current),
        title: hard > 0 && MODES.Master,
      },
    ),
  );
  const custom = button("Custom", () => choose({ ...setup, no_guess }, true), {
    "aria-pressed": String(!isGiven && !(current in PRESETS)),
  });
  const noGuess = checkbox("No-guess", {
    checked: no_guess,
    onchange: () => choose({ ...setup, grade: null, hard: 0, no_guess: !no_guess, fair: false }),
  });
  noGuess.title = "Logic alone clears a no-guess board. Untick for classic random boards.";
  const fair = checkbox("Fair", {
    checked: setup.fair,
    onchange: () => choose({ ...setup, grade: null, hard: 0, no_guess: false, fair: !setup.fair }),
  });
  fair.title = MODES.Fair;
  const strict = checkbox("Strict", {
    checked: setup.strict,
    onchange: () => choose({ ...setup, strict: !setup.strict }),
  });
  strict.title = MODES.Strict;
  return h(
    "div",
    { class: "boards" },
    h("div", { class: "segments", role: "group", "aria-label": "Difficulty" }, ...presets, custom),
    isGiven
      ? h("span", { class: "quiet" }, nameOfGiven(id))
      : h("div", { class: "options" }, noGuess, fair, strict),
    modeGuide(isGiven ? ["Master"] : ["Master", "Fair", "Strict"]),
  );
}

/** For a game whose mines came from a link or a review. @param {string} id */
export function nameOfGiven(id) {
  return id.startsWith("practice#") ? "Practice" : "Shared board";
}
