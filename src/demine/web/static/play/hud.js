// The counter and timer above the board, and the tools beside it.

/** @import {Table} from "./table.js" */

import { button, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { announce } from "../ui/notices.js";
import { clockTime } from "../ui/wording.js";
import { isLive } from "./session.js";

const TICK_MS = 100;

export class Hud {
  #mines = h("span", { id: "mines-left" });
  #time = h("span", { id: "timer", role: "timer" });
  #coins = h("span", { id: "coins" });

  /** @param {Table} table @param {HTMLElement} [middle] In place of the button for a new game. */
  constructor(table, middle) {
    this.table = table;
    const name = table.game.mode === "free" ? "New game" : "Restart";
    const restart = button([icon("restart"), name], () => table.restart(), {
      title: `${name} (N)`,
    });
    this.gauges = h(
      "div",
      { class: "gauges" },
      gauge("flag", "Mines left", this.#mines),
      middle ?? restart,
      gauge("clock", "Time", this.#time),
    );
    this.dig = button([icon("dig"), "Dig"], () => this.setFlagging(false), {
      "aria-pressed": "true",
    });
    this.flag = button([icon("flag"), "Flag"], () => this.setFlagging(true), {
      "aria-pressed": "false",
    });
    this.hint = button([icon("hint"), "Hint"], () => table.hints.next(), { title: "Hint (H)" });
    const fit = "Zoom in, or fit the board";
    this.tools = h(
      "div",
      { class: "tools" },
      h(
        "div",
        { class: "segments", role: "group", "aria-label": "A tap will" },
        this.dig,
        this.flag,
      ),
      this.hint,
      button(icon("fit"), () => table.viewport.toggleFit(), { "aria-label": fit, title: fit }),
      gauge("coin", "Coins", this.#coins),
    );
    setInterval(() => this.#tick(), TICK_MS);
  }

  /** @param {boolean} isFlagging */
  setFlagging(isFlagging) {
    this.table.controls.isFlagging = isFlagging;
    this.dig.setAttribute("aria-pressed", String(!isFlagging));
    this.flag.setAttribute("aria-pressed", String(isFlagging));
    announce(isFlagging ? "Flag mode." : "Dig mode.");
  }

  draw() {
    const { game, session } = this.table;
    write(this.#mines, String(game.setup.mines - (game.cells.split("!").length - 1)));
    write(this.#coins, String(session.coins));
    this.hint.disabled = !isLive(game);
    this.#tick();
  }

  #tick() {
    const { game, session } = this.table;
    write(this.#time, clockTime(game.status === "ready" ? 0 : session.clock.read()));
  }
}

/** @param {import("../ui/icons.js").IconName} picture @param {string} name @param {HTMLElement} value */
function gauge(picture, name, value) {
  const label = h("span", { class: "unseen" }, name);
  return h("div", { class: `gauge gauge-${picture}`, title: name }, icon(picture), label, value);
}

/** @param {HTMLElement} element @param {string} text */
function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
