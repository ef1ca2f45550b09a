// The choice of board, and its place in the address.

/** @import {Family} from "../board/rules.js" */
/** @import {Game, Setup} from "../types.js" */

import { FAMILIES, familyOf } from "../board/rules.js";
import { button, checkbox, h } from "../ui/dom.js";
import { MODES, modeGuide } from "../ui/guide.js";

const MASTER_MOMENTS = 5;

/** The width, the height, the mines and the hard moments, by name. @param {Family} family */
function presetsOf({ rules, boards }) {
  const presets = Object.entries(boards).map(([name, sizes]) => ({ name, sizes: [...sizes, 0] }));
  const master = { name: "Master", sizes: [...boards.Hard, MASTER_MOMENTS] };
  return rules.length ? presets : [...presets, master];
}

/** @param {Setup} setup */
export function queryOf({ width, height, mines, rules, grade, no_guess, hard, strict, fair }) {
  const name = presetsOf(familyOf(rules)).find(
    ({ sizes }) => `${sizes}` === `${[width, height, mines, hard]}`,
  )?.name;
  const parts = [
    `?board=${name?.toLowerCase() ?? `${width}x${height}/${mines}`}`,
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
  const named = FAMILIES.flatMap((family) =>
    presetsOf(family).map(({ name }) => [name, ...family.rules].join(", ")),
  );
  /** @param {Family} family */
  const buttonsOf = (family) =>
    presetsOf(family).map(({ name, sizes: [width, height, mines, hard] }) => {
      const { rules } = family;
      const modes = { no_guess: no_guess || hard > 0, fair: setup.fair && hard === 0 };
      const wanted = { ...setup, ...modes, width, height, mines, hard, rules, grade: null };
      return button(name, () => choose(wanted), {
        "aria-label": rules.length > 0 && `${name} ${family.name.toLowerCase()}`,
        "aria-pressed": String([name, ...rules].join(", ") === current),
        title: hard > 0 && MODES.Master,
      });
    });
  const [usual, ...others] = FAMILIES;
  const presets = buttonsOf(usual);
  const custom = button("Custom", () => choose({ ...setup, no_guess }, true), {
    "aria-pressed": String(!isGiven && !named.includes(current)),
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
    ...others.map((family) =>
      h(
        "div",
        { class: "segments family", role: "group", "aria-label": family.name },
        h("span", {}, family.name),
        ...buttonsOf(family),
      ),
    ),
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
