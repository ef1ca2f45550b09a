// What the engines say of the position: on its squares, and in words.

/** @import {Grid} from "../board/grid.js" */
/** @import {Viewport} from "../board/viewport.js" */
/** @import {Chances, Diagram, Optimum} from "../types.js" */

import { ask, Refusal } from "../backend.js";
import { Explanation } from "../board/explanation.js";
import { nameOfCell } from "../board/grid.js";
import { flagWarning, tell, UNREAD, upshot } from "../learn/advice.js";
import { shading } from "../learn/frames.js";
import { keepingFocus } from "../learn/telling.js";
import { button, fill, h } from "../ui/dom.js";
import { counted, percent } from "../ui/wording.js";
import { heat, legend } from "./heat.js";
import { Setting } from "./setting.js";

const QUIET_MS = 300;
const QUICK_SECONDS = 2;
const LONG_SECONDS = 20;

export class Report {
  #odds = h("div", { id: "odds" });
  #step = h("div", { id: "next-step", class: "words" });
  #optimum = h("div", { id: "optimum", class: "words" });
  /** @type {Diagram | null} */
  #diagram = null;
  #analyse = latestOnly();
  #search = latestOnly();
  #show = h("button", { type: "button", class: "show", hidden: true }, "Show me");
  #pause = 0;
  #follows = false;
  #safeSquares = 0;
  #condition = "";
  /** After the first update, this ends when the odds and the next step are shown. */
  answered = Promise.resolve();

  /** @param {Viewport} viewport @param {Grid} grid */
  constructor(viewport, grid) {
    this.viewport = viewport;
    this.grid = grid;
    this.setting = new Setting(grid, latestOnly());
    this.answer = h(
      "section",
      { class: "card report answer", "aria-label": "Next step" },
      h("div", { "aria-live": "polite" }, h("h2", {}, "Next step"), this.#show, this.#step),
    );
    this.element = h(
      "section",
      { class: "card report", "aria-label": "Analysis" },
      h("div", {}, h("h2", {}, "Odds"), this.#odds),
      h("div", {}, h("h2", {}, "Perfect play"), this.#optimum),
    );
  }

  /** What was said of the last position is gone at once. @param {Diagram} diagram @param {boolean} isNew */
  update(diagram, isNew) {
    this.#diagram = diagram;
    this.#follows = isNew;
    clearTimeout(this.#pause);
    this.grid.element.setAttribute("aria-busy", "true");
    this.grid.layer("best", []);
    this.setting.clear();
    this.#paintChances(null);
    this.#show.hidden = true;
    new Explanation(this.grid).draw();
    this.#shade();
    for (const part of [this.#odds, this.#step, this.#optimum]) say(part, "Working…");
    this.answered = this.#analyse(() => this.#answer(diagram));
  }

  /** @param {Diagram} diagram */
  async #answer(diagram) {
    const chances = await this.#ask("analysis/odds", diagram, this.#odds);
    if (diagram !== this.#diagram) return;
    const hidden = this.#paintChances(chances);
    this.grid.element.removeAttribute("aria-busy");
    if (!chances) return this.#answerWithoutOdds(diagram);
    if (chances.conflict) {
      this.#askToMend();
      this.#showConflict(chances.conflict);
      return;
    }
    this.#describeChances(chances, hidden);
    if (hidden.every((chance) => chance === 1)) {
      const whole = diagram.cut.length ? "This part of the board" : "This board";
      fill(this.#step, h("p", {}, `${whole} is finished: every safe ${this.grid.noun} is open.`));
      say(this.#optimum, "There is nothing left to play.");
      this.setting.update(diagram, false);
      return;
    }
    this.#safeSquares = hidden.filter((chance) => chance === 0).length;
    this.#condition = chances.condition;
    this.#pause = setTimeout(() => this.#solve(diagram, QUICK_SECONDS), QUIET_MS);
    const reply = await this.#ask("analysis/step", diagram, this.#step);
    if (reply) this.#showStep(reply.advice, chances);
    const isDecided =
      !chances.conditional.length && hidden.every((chance) => chance === 0 || chance === 1);
    if (diagram === this.#diagram) this.setting.update(diagram, isDecided);
  }

  /** A position that is too tangled to count often has an easy step. @param {Diagram} diagram */
  async #answerWithoutOdds(diagram) {
    this.#safeSquares = 0;
    say(this.#optimum, "Best play cannot be found without the odds.");
    const reply = await this.#ask("analysis/step", diagram, this.#step);
    if (reply) this.#showStep(reply.advice, { conditional: [] });
    // What refuses both in the same words is a fault of the position.
    else if (diagram === this.#diagram && this.#step.textContent === this.#odds.textContent)
      this.#askToMend();
  }

  #askToMend() {
    for (const part of [this.#step, this.#optimum]) say(part, "Mend the position first.");
  }

  /** Asks nothing more. */
  stop() {
    this.#diagram = null;
    this.setting.clear();
  }

  /**
   * The answer, or null if it is out of date or a refusal, which is then shown in `place`.
   * @template {"analysis/odds" | "analysis/step" | "analysis/search"} Path
   * @param {Path} path @param {Diagram} diagram @param {HTMLElement} place
   */
  async #ask(path, diagram, place, more = {}) {
    try {
      const reply = await ask(path, { ...diagram, ...more });
      return diagram === this.#diagram ? reply : null;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (diagram === this.#diagram)
        fill(place, h("p", { class: "problem", role: "alert" }, error.message));
      return null;
    }
  }

  /** Gives each covered square's chance. @param {Chances | null} chances */
  #paintChances(chances) {
    const { grid } = this;
    const signs = this.#diagram?.grid.join("") ?? "";
    const unproved = grid.each(chances?.unproved_flags ?? []);
    const isUnproved = new Set(unproved.map(([index]) => index));
    const hidden = (chances?.mine_probability.flat() ?? []).flatMap((chance, index) =>
      chance !== null && (signs[index] === "x" || isUnproved.has(index)) ? [{ index, chance }] : [],
    );
    const assumed = new Map(
      (chances?.conditional ?? []).flatMap(({ safe, mines }) => [
        ...grid.each(safe, "0?"),
        ...grid.each(mines, "100?"),
      ]),
    );
    grid.layer(
      "odds",
      hidden.map(({ index, chance }) => [index, assumed.get(index) ?? percent(chance)]),
    );
    grid.layer(
      "heat",
      hidden.map(({ index, chance }) => [index, heat(chance)]),
    );
    grid.layer("unproved", unproved);
    for (const square of grid.element.querySelectorAll("[title]")) square.removeAttribute("title");
    for (const { index, chance } of hidden.filter(({ index }) => !assumed.has(index)))
      grid.squares[index].title = `${percent(chance, 4)}%`;
    return hidden.map(({ chance }) => chance);
  }

  /** @param {Chances} chances @param {number[]} hidden */
  #describeChances({ density, unproved_flags, condition, conditional }, hidden) {
    const { noun } = this.grid;
    /** @param {number} certainty */
    const count = (certainty) => hidden.filter((chance) => chance === certainty).length;
    const found =
      count(0) + count(1)
        ? `${counted(count(0), `safe ${noun}`)} and ${counted(count(1), "certain mine")}.`
        : "Nothing is certain.";
    const basis =
      density === null
        ? `Each ${noun} shows its exact chance of a mine${condition && `, ${condition}`}.`
        : `With no total, the percentages assume that ${percent(density)}% of ${noun}s are mines.`;
    const flags = unproved_flags.length
      ? ` The numbers do not prove ${counted(unproved_flags.length, "flag")}, shown faint and taken as hidden.`
      : this.#diagram?.trust_flags && this.#diagram.grid.join("").includes("!")
        ? " Flags are taken as mines."
        : "";
    fill(
      this.#odds,
      h("p", {}, found),
      caveat(conditional, noun),
      legend(),
      h("p", { class: "quiet" }, basis + flags),
    );
  }

  /** @param {NonNullable<Chances["conflict"]>} conflict */
  #showConflict({ cells, text }) {
    const marks = new Explanation(this.grid).mark(cells, "conflict");
    fill(this.#odds, h("div", { class: "problem", role: "alert" }, marks.say(text)));
    fill(this.#step, h("p", { class: "problem" }, "This cannot be. Mend the position first."));
    marks.draw();
    this.#point(marks.squares);
  }

  /** @param {import("../types.js").Advice} advice @param {Pick<Chances, "conditional">} chances */
  #showStep(advice, chances, reading = UNREAD) {
    const cells = this.#diagram?.grid.join("") ?? "";
    const { guess } = advice;
    // Such a guess has no chance to tell: it is safe or not as the assumption is right or not.
    const isAssumed = chances.conditional.some(({ safe }) =>
      safe.map(String).includes(String(guess?.cell)),
    );
    const shown = isAssumed ? { ...advice, guess: null } : advice;
    const told = tell(shown, this.grid, cells, reading, (to) => {
      this.#follows = true;
      this.#showStep(advice, chances, to);
    });
    const lead =
      `${upshot(advice, this.#safeSquares, this.grid.noun)} ${flagWarning(advice)}`.trim();
    const unproved = advice.whole_proof.length === 0 && caveat(chances.conditional, this.grid.noun);
    keepingFocus(this.#step, () =>
      fill(this.#step, lead && h("p", {}, lead), unproved, told?.element),
    );
    if (!told && !unproved) say(this.#step, "Nothing is left to dig.");
    this.#shade(told?.layers);
    this.#point(told?.squares ?? [], advice.whole_proof.length > 0);
  }

  #shade(layers = shading(this.grid, { caption: "", shades: [] }).layers) {
    for (const [name, values] of Object.entries(layers)) this.grid.layer(name, values);
  }

  /** A new board moves to the answer. One that is being edited holds still. @param {number[]} squares */
  #point(squares, hasLabels = false) {
    if (!squares.length) return;
    const show = () =>
      this.viewport.spotlight({ squares, prefers: hasLabels ? "whole" : undefined });
    if (this.#follows) show();
    this.#show.hidden = false;
    this.#show.onclick = show;
  }

  /** @param {Diagram} diagram @param {number} seconds */
  #solve(diagram, seconds) {
    say(this.#optimum, `Searching, for up to ${seconds} seconds…`);
    this.#search(async () => {
      if (diagram !== this.#diagram) return;
      const optimum = await this.#ask("analysis/search", diagram, this.#optimum, { seconds });
      if (!optimum) return;
      this.#showOptimum(optimum);
      if (!optimum.timed_out || seconds === LONG_SECONDS) return;
      this.#optimum.append(
        button(`Search for ${LONG_SECONDS} seconds`, () => this.#solve(diagram, LONG_SECONDS)),
      );
    });
  }

  /** @param {Optimum} optimum */
  #showOptimum({ best_moves, wins, layouts, reason }) {
    if (wins === null || layouts === null) {
      say(this.#optimum, reason ?? "");
      return;
    }
    // A safe square costs nothing, so stars are kept for guesses.
    const starred = this.#safeSquares ? [] : best_moves;
    this.grid.layer("best", this.grid.each(starred));
    const [won, all] = [wins, layouts].map((count) => BigInt(count).toLocaleString("en"));
    const rate = percent(Number(wins) / Number(layouts), 2);
    const moves =
      best_moves.length > 1
        ? `The ${best_moves.length} starred ${this.grid.noun}s are`
        : `The starred ${this.grid.noun} is`;
    fill(
      this.#optimum,
      h("p", {}, h("strong", {}, `Wins ${won} of ${all} layouts (${rate}%).`)),
      h(
        "p",
        {},
        starred.length ? `${moves} proven best.` : `Any safe ${this.grid.noun} is a best move.`,
        this.#condition && ` That holds ${this.#condition}.`,
        h("span", { class: "unseen" }, starred.map(nameOfCell).join("; ")),
      ),
    );
  }
}

/** What is certain only by an assumption, if anything is. @param {Chances["conditional"]} groups @param {string} noun */
function caveat(groups, noun) {
  const sentences = groups.flatMap(({ condition, safe, mines }) => [
    safe.length > 0 && `${counted(safe.length, noun)} marked 0? would be safe ${condition}.`,
    mines.length > 0 && `${counted(mines.length, noun)} marked 100? would be mined ${condition}.`,
  ]);
  return groups.length > 0 && h("p", { class: "caveat" }, sentences.filter(Boolean).join(" "));
}

/** @param {HTMLElement} place @param {string} text */
function say(place, text) {
  fill(place, h("p", { class: "quiet" }, text));
}

/** Runs one job at a time. Of those that come meanwhile, only the last is kept. */
function latestOnly() {
  /** @type {(() => Promise<void>) | null} */
  let next = null;
  let isBusy = false;
  /** @param {() => Promise<void>} job */
  return async (job) => {
    next = job;
    if (isBusy) return;
    isBusy = true;
    try {
      while (next) {
        const run = next;
        next = null;
        await run();
      }
    } finally {
      isBusy = false;
    }
  };
}
