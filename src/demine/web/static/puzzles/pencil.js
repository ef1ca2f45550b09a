// A puzzle's marks, with undo and redo. They show at once, and the service hears of them in order.

/** @import {Replies, Schemas} from "../types.js" */

import { ask } from "../backend.js";
import { notifyRefusal } from "../ui/notices.js";
import { recall, remember } from "../ui/settings.js";

/**
 * @typedef {object} Marks
 * @property {string} cells The clues and the marks.
 * @property {string[]} past
 * @property {string[]} future
 * @property {Schemas["Marking"]} marking What the service last made of them.
 */

const KEY = "demine-puzzle";
const MOST_UNDOS = 300;

export class Pencil {
  /** What the service holds: the cells that it last answered for, or those on their way. */
  #saved;
  /** @type {Promise<void> | null} */
  #sending = null;
  #sheet;
  #onChange;

  /** @param {Replies["puzzle/open"]} view @param {(marks: Marks) => void} onChange */
  constructor({ attempt: { sheet, cells }, marking }, onChange) {
    this.#sheet = sheet;
    this.#saved = [cells];
    this.#onChange = onChange;
    // After a reload the tab still has its undos, and any marks that had not arrived.
    const kept = recall("sessionStorage", KEY);
    const isOurs = kept?.sheet === JSON.stringify(sheet) && kept.saved.includes(cells);
    /** @type {Marks} */
    this.marks = { cells, past: [], future: [], ...(isOurs && kept.marks), marking };
    this.#send();
  }

  /** One step to undo. @param {Iterable<[number, string]>} changes A sign for each of some cells. */
  write(changes) {
    const signs = [...this.marks.cells];
    for (const [index, sign] of changes) signs[index] = sign;
    const { cells, past } = this.marks;
    if (signs.join("") !== cells)
      this.#take({ cells: signs.join(""), past: [...past.slice(-MOST_UNDOS), cells], future: [] });
  }

  restart() {
    this.write([...this.#sheet.grid.join("")].entries());
  }

  /** @param {"past" | "future"} way */
  travel(way) {
    const { marks } = this;
    const cells = marks[way].at(-1);
    const back = way === "past" ? "future" : "past";
    if (cells)
      this.#take({ cells, [way]: marks[way].slice(0, -1), [back]: [...marks[back], marks.cells] });
  }

  /** Ends when `marking` is that of the present marks. */
  async settled() {
    await this.#sending;
  }

  /** Takes in what another tab has marked meanwhile. */
  async catchUp() {
    await this.settled();
    const before = this.marks;
    const { attempt } = await ask("puzzle/open", this.#sheet);
    if (this.marks === before && before.cells === this.#saved[0])
      this.write([...attempt.cells].entries());
  }

  /** @param {Partial<Marks>} changes */
  #take(changes) {
    this.marks = { ...this.marks, ...changes };
    this.#onChange(this.marks);
    this.#send();
    this.#keep();
  }

  #send() {
    const { cells } = this.marks;
    if (this.#sending || `${this.#saved}` === cells) return;
    this.#saved = [this.#saved[0], cells];
    this.#sending = ask("puzzle/mark", { sheet: this.#sheet, cells }).then(
      ({ marking }) => {
        this.#saved = [cells];
        this.#sending = null;
        this.#take(cells === this.marks.cells ? { marking } : {});
        return this.settled();
      },
      (error) => {
        this.#sending = null;
        notifyRefusal(error);
      },
    );
  }

  #keep() {
    const { marking, ...marks } = this.marks;
    const sheet = JSON.stringify(this.#sheet);
    remember("sessionStorage", KEY, { sheet, marks, saved: this.#saved });
  }
}
