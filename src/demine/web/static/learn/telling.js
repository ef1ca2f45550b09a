// One sentence of a proof, with the buttons that step through it.

/** @import {Frame} from "./frames.js" */

import { nameOfCell } from "../board/grid.js";
import { button, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { address } from "../ui/router.js";

const SPOKEN = { safe: "ticked", mine: "marked" };

/**
 * @param {Frame[]} frames @param {number} at @param {(at: number) => void} go
 * @param {() => void} [unfold] @param {boolean} [linksLessons]
 */
export function telling(frames, at, go, unfold, linksLessons = false) {
  const frame = frames[at];
  /** @param {"left" | "right"} side @param {string} label @param {number} to */
  const stepper = (side, label, to) =>
    button(icon(side), () => to in frames && go(to), {
      class: `step step-${side}`,
      "aria-label": label,
      "aria-disabled": !(to in frames) && "true",
    });
  return h(
    "div",
    { class: "telling" },
    frames.length > 1 && stepper("left", "Previous sentence", at - 1),
    h(
      "div",
      { class: "sentence", tabindex: 0 },
      h("p", {}, frame.caption, h("span", { class: "unseen" }, whereabouts(frame))),
      h(
        "div",
        { class: "quiet" },
        frames.length > 1 && `${at + 1} of ${frames.length}`,
        frame.isFolded && unfold && button("Prove every mine", unfold, { class: "link" }),
        linksLessons &&
          frame.lesson &&
          h(
            "a",
            { class: "link", href: address(`learn?lesson=${frame.lesson}`) },
            "Learn this pattern",
          ),
      ),
    ),
    frames.length > 1 && stepper("right", "Next sentence", at + 1),
  );
}

/** Gives the focus back to a stepper that has just been drawn anew. @param {ParentNode} within @param {() => void} redraw */
export function keepingFocus(within, redraw) {
  const held = document.activeElement?.className.match(/step-\w+/)?.[0];
  redraw();
  const next = held && within.querySelector(`.${held}`);
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

/** What a screen reader hears in place of the shading. @param {Frame} frame */
function whereabouts({ shades }) {
  const parts = shades
    .filter(([, cells]) => cells.length && cells.length <= 12)
    .map(([style, cells]) => {
      const name = style === "safe" || style === "mine" ? SPOKEN[style] : style.replace("-", " ");
      return ` ${name}: ${cells.map(nameOfCell).join("; ")}.`;
    });
  return parts.join("");
}
