// A hint, in three stages: where to look, why, and the move.

/** @import {Advice, Cell} from "../types.js" */
/** @import {Table} from "./table.js" */

import { ask } from "../backend.js";
import { Explanation } from "../board/explanation.js";
import { button, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { paymentButtons } from "./payment.js";
import { isLive } from "./session.js";

export class Hints {
  /** What the next press of Hint does, while one is showing. @type {(() => void) | null} */
  #onward = null;
  #isAsking = false;

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
  }

  async next() {
    if (this.#onward) this.#onward();
    else if (!this.#isAsking && isLive(this.table.game)) {
      this.#isAsking = true;
      // The price depends on the moves that are still on their way.
      const { session } = this.table;
      if (session.waiting.length) await session.request(async () => session.confirmed);
      this.#isAsking = false;
      if (!isLive(this.table.game)) return;
      if (this.table.game.hint_price) this.#offer();
      else await this.#fetch(null);
    }
  }

  /** Lets go of the hint. The table then shows something else. */
  forget() {
    this.#onward = null;
  }

  dismiss() {
    if (this.#onward) this.table.showState();
  }

  #offer() {
    const choices = paymentButtons(this.table, this.table.game.hint_price, (ticket) =>
      this.#fetch(ticket),
    );
    this.table.panel.show([this.#heading("Get a hint"), ...choices]);
    this.#onward = () => {};
  }

  /** @param {string | null} ticket */
  async #fetch(ticket) {
    if (this.#isAsking) return;
    this.#isAsking = true;
    /** @type {(() => void) | undefined} */
    let show;
    await this.table.session.request(async (game) => {
      const reply = await ask("game/hint", { game, ticket });
      const { advice, first_dig } = reply;
      show = () => (first_dig ? this.#first(first_dig) : this.#where(advice));
      return reply.game;
    });
    this.#isAsking = false;
    show?.();
  }

  /** @param {Cell} cell */
  #first(cell) {
    const marks = new Explanation(this.table.grid).mark([cell], "safe");
    const where = this.table.game.start ? "at the cross" : "anywhere";
    const text = marks.say(`Start ${where}. The first dig is always safe.`);
    this.#stage("The first dig", [text], marks, "Play it", () => this.#play([], [cell]));
  }

  /** @param {Advice} advice */
  #where(advice) {
    const clues = advice.steps.flatMap((step) => step.clues);
    const marks = new Explanation(this.table.grid).mark(clues, "clue");
    const count = marks.squares.length;
    const places = [
      count > 0 && `the ringed number${count > 1 ? "s" : ""}`,
      advice.steps.some((step) => step.uses_mine_total) && "how many mines are left",
    ];
    const text = advice.guess
      ? "No square is provably safe, so you will have to guess."
      : `Look at ${places.filter(Boolean).join(", and at ") || "the mines that you hit"}.`;
    const onward = advice.guess ? "Where?" : "Why?";
    this.#stage("Where to look", [marks.say(text)], marks, onward, () => this.#why(advice));
  }

  /** @param {Advice} advice */
  #why(advice) {
    const { steps, guess, wrong_flags } = advice;
    const marks = new Explanation(this.table.grid);
    const mines = steps.flatMap((step) => step.mines);
    const digs = guess ? [guess.cell] : steps.flatMap((step) => step.safe);
    const play = () => this.#play(mines, digs, wrong_flags);
    this.#stage(guess ? "The best guess" : "Why", marks.explain(advice), marks, "Play it", play);
  }

  /** @param {Cell[]} mines @param {Cell[]} digs @param {Cell[]} wrongFlags */
  #play(mines, digs, wrongFlags = []) {
    const { session, grid } = this.table;
    /** @param {Cell} cell */
    const isFlagged = (cell) => session.game.cells[grid.index(cell)] === "!";
    this.table.showState();
    for (const cell of mines) if (!isFlagged(cell)) session.play("flag", cell);
    for (const cell of [...wrongFlags, ...digs]) if (isFlagged(cell)) session.play("unmark", cell);
    for (const cell of digs) session.play("dig", cell);
  }

  /** @param {string} title @param {HTMLElement[]} text @param {Explanation} marks @param {string} label @param {() => void} onward */
  #stage(title, text, marks, label, onward) {
    const words = h("div", { class: "words", tabindex: 0 }, ...text);
    this.table.panel.show(
      [this.#heading(title), words, button(label, onward, { class: "primary" })],
      marks,
    );
    this.#onward = onward;
  }

  /** @param {string} title */
  #heading(title) {
    const close = { class: "plain", "aria-label": "Close the hint" };
    return h(
      "div",
      { class: "heading" },
      h("h2", {}, title),
      button(icon("close"), () => this.dismiss(), close),
    );
  }
}
