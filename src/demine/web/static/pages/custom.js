/** @import {Setup} from "../types.js" */

import { RULES } from "../board/rules.js";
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
  const density = h("p", { class: "quiet" });
  const problem = h("p", { class: "problem", role: "alert" });
  const go = h("button", { class: "primary" }, "Start");
  const rules = Object.entries(RULES).map(([value, { name, sentence }]) => {
    const box = checkbox(name, { name: "rule", value, checked: setup.rules.includes(value) });
    return h("div", {}, box, h("p", { class: "quiet indented" }, sentence));
  });

  const closing = new AbortController();

  const isFair = () => new FormData(form).has("fair");
  const follow = () => {
    kind.disabled = isFair();
    if (isFair()) kind.value = "classic";
    hard.disabled = WITHOUT_HARD_MOMENTS.includes(kind.value);
    const share = mines.valueAsNumber / (width.valueAsNumber * height.valueAsNumber);
    const known = Number.isFinite(share);
    density.textContent = known
      ? `${Math.round(100 * share)}% mines. Easy has 12%, and Hard 21%.`
      : "";
  };
  /** @param {SubmitEvent} event */
  const submit = (event) => {
    event.preventDefault();
    problem.replaceChildren();
    go.disabled = true;
    write(go, "Trying this board…");
    const wanted = {
      ...setup,
      width: width.valueAsNumber,
      height: height.valueAsNumber,
      mines: mines.valueAsNumber,
      rules: new FormData(form).getAll("rule").map(String),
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
    { onsubmit: submit, oninput: follow },
    h(
      "div",
      { class: "row" },
      field("Width", width),
      field("Height", height),
      field("Mines", mines),
    ),
    density,
    h("div", {}, fair, h("p", { class: "quiet indented" }, MODES.Fair)),
    field("Grade", kind),
    field("Hard moments, where two numbers are not enough: at least", hard),
    h("fieldset", {}, h("legend", {}, "Rules"), ...rules),
    problem,
    go,
  );
  follow();
  const dialog = openDialog("Custom board", form);
  dialog.addEventListener("close", () => closing.abort());
}
