/** @import {Schemas, Setup} from "../types.js" */

import { ask } from "../backend.js";
import { RulePicker } from "../board/picker.js";
import { familyOf } from "../board/rules.js";
import { openDialog } from "../ui/dialog.js";
import { checkbox, field, h, select, write } from "../ui/dom.js";
import { MODES } from "../ui/guide.js";

const KINDS = {
  any: "No-guess: any grade",
  single: "No-guess: one number at a time",
  pair: "No-guess: needs two numbers together",
  "mine-count": "No-guess: needs the mine count",
  enumeration: "No-guess: needs many numbers together",
  classic: "Classic: random, may need a guess",
};

const WITHOUT_HARD_MOMENTS = ["single", "pair", "classic"];

/** @param {Setup} setup @param {(setup: Setup, closed: AbortSignal) => Promise<void>} start */
export function openCustomDialog(setup, start) {
  /** @param {number} value @param {number} max */
  const number = (value, max) => h("input", { type: "number", min: 1, max, value, required: true });
  const width = number(setup.width, 100);
  const height = number(setup.height, 100);
  const mines = number(setup.mines, 9999);
  const kind = select(KINDS, setup.no_guess ? (setup.grade ?? "any") : "classic");
  const hard = h("input", { type: "number", min: 0, max: 20, value: setup.hard, required: true });
  const fair = checkbox("Fair", { name: "fair", checked: setup.fair });
  const density = h("p", { class: "quiet limits" });
  const problem = h("p", { class: "problem", role: "alert" });
  const go = h("button", { class: "primary start" }, "Start");
  const picker = new RulePicker();
  let areMinesTyped = false;

  const closing = new AbortController();

  const isFair = () => new FormData(form).has("fair");
  const follow = () => {
    kind.disabled = isFair();
    if (isFair()) kind.value = "classic";
    hard.disabled = WITHOUT_HARD_MOMENTS.includes(kind.value);
  };
  let asked = 0;
  /** New rules move the numbers to what suits them. Typed ones stay as they are. */
  const followLimits = async (adjusts = false) => {
    const turn = ++asked;
    const draft = {
      width: width.valueAsNumber,
      height: height.valueAsNumber,
      mines: mines.valueAsNumber || 0,
      rules: `${picker.rules}`,
    };
    const fit = await ask("game/limits", draft).catch(() => null);
    if (turn !== asked) return;
    if (!fit) return write(density, "");
    const { limits } = fit;
    const [across, down] = limits.side_steps.map(String);
    Object.assign(width, { min: across, step: across, max: limits.longest });
    Object.assign(height, { min: down, step: down, max: limits.longest });
    Object.assign(mines, { min: limits.fewest, step: limits.mine_step, max: limits.most });
    if (!adjusts) return write(density, fit.problem ?? describe(draft.mines, limits, picker.rules));
    width.valueAsNumber = limits.width;
    height.valueAsNumber = limits.height;
    if (!mines.validity.valid || (limits.usual && !areMinesTyped))
      mines.valueAsNumber = limits.usual ?? Math.max(Math.min(draft.mines, limits.most), 1);
    await followLimits();
  };
  /** @param {Event} event */
  const changed = ({ target }) => {
    follow();
    areMinesTyped ||= target === mines;
    const isRule = target instanceof Node && picker.element.contains(target);
    if (isRule) picker.show(picker.rules);
    if (isRule || [width, height, mines].some((input) => input === target))
      following = followLimits(isRule);
  };
  /** @param {SubmitEvent} event */
  const submit = async (event) => {
    event.preventDefault();
    await following;
    // A number that the rules do not allow is left for the engine to explain.
    const unread = [width, height, mines].find(
      (input) => !(Number.isInteger(input.valueAsNumber) && input.valueAsNumber > 0),
    );
    if (go.disabled || closing.signal.aborted || !(unread ?? hard).reportValidity()) return;
    problem.replaceChildren();
    go.disabled = true;
    write(go, "Trying this board…");
    const wanted = {
      ...setup,
      width: width.valueAsNumber,
      height: height.valueAsNumber,
      mines: mines.valueAsNumber,
      rules: picker.rules,
      hard: hard.disabled ? 0 : hard.valueAsNumber,
      no_guess: kind.value !== "classic",
      fair: isFair(),
      grade: ["any", "classic"].includes(kind.value)
        ? null
        : /** @type {Setup["grade"]} */ (kind.value),
    };
    start(wanted, closing.signal).then(
      () => dialog.close(),
      (error) => {
        go.disabled = false;
        write(go, "Start");
        problem.replaceChildren(error.message);
        problem.scrollIntoView({ block: "nearest" });
      },
    );
  };
  const form = h(
    "form",
    { onsubmit: submit, oninput: changed, novalidate: true },
    h(
      "div",
      { class: "row" },
      field("Width", width),
      field("Height", height),
      field("Mines", mines),
    ),
    density,
    picker.element,
    h("div", {}, fair, h("p", { class: "quiet indented" }, MODES.Fair)),
    field("Grade", kind),
    field("Hard moments, where two numbers are not enough: at least", hard),
    problem,
    go,
  );
  follow();
  picker.show(setup.rules);
  let following = followLimits();
  const dialog = openDialog("Custom board", form);
  dialog.addEventListener("close", () => closing.abort());
}

/** @param {number} mines @param {Schemas["Limits"]} limits @param {string[]} rules */
function describe(mines, { width, height, fewest, most, mine_step, usual }, rules) {
  const share = (/** @type {number[]} */ [wide, tall, count]) =>
    Math.round((100 * count) / (wide * tall));
  const own = share([width, height, mines]);
  if (usual === null) {
    const { Easy, Hard } = familyOf(rules).boards;
    return `${own}% mines. Easy has ${share(Easy)}%, and Hard ${share(Hard)}%.`;
  }
  if (fewest === most) return `${own}% mines. At this size, ${most} suits these rules.`;
  return mine_step > 1
    ? `${own}% mines. From ${fewest} to ${most} suit these rules, in steps of ${mine_step}.`
    : `${own}% mines. From ${fewest} to ${most} suit these rules. Try ${usual}.`;
}
