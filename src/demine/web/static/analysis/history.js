// The positions to undo and redo. They outlast the page, so leaving it loses no work.

/** @import {Sketch} from "./sketch.js" */

import { recall, remember } from "../ui/settings.js";
import { BLANK, fromHash, toHash } from "./sketch.js";

const KEY = "demine-analysis";
const MOST_UNDOS = 500;

class History {
  /** @type {Sketch[]} */
  past = [];
  /** @type {Sketch[]} */
  future = [];
  present = fromHash(String(recall("sessionStorage", KEY) ?? "")) ?? BLANK;

  /** Says whether that was a change. @param {Sketch} sketch */
  add(sketch) {
    if (toHash(sketch) === toHash(this.present)) return false;
    this.past = [...this.past.slice(-MOST_UNDOS), this.present];
    this.future = [];
    this.present = sketch;
    return true;
  }

  /** @param {"past" | "future"} way */
  travel(way) {
    const sketch = this[way].pop();
    if (!sketch) return;
    this[way === "past" ? "future" : "past"].push(this.present);
    this.present = sketch;
  }

  /** For the next load in this tab. */
  keep() {
    remember("sessionStorage", KEY, toHash(this.present));
  }
}

export const sketches = new History();
