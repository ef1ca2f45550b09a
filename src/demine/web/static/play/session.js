// One game's traffic with the backend. Requests go one at a time, in order, until each is answered.

/** @import {Action, Cell, Game, Move} from "../types.js" */

import { ask, newId, Refusal, tell } from "../backend.js";
import { afterPaint } from "../ui/dom.js";
import { notify, notifyRefusal } from "../ui/notices.js";
import { recall, remember } from "../ui/settings.js";
import { isoDate } from "../ui/wording.js";
import { Clock } from "./clock.js";

/**
 * @typedef {{id: string, moves: Move[], milliseconds: number, today: string}} Batch
 * @typedef {object} Task
 * @property {(id: string) => Promise<Game>} run Takes the game's id as it is when its turn comes.
 * @property {(game: Game) => Game} [predict] What to show until the answer is there.
 * @property {Batch} [batch]
 * @property {() => void} [done]
 */

const MOST_MOVES = 50;
const MOVE_PATIENCE_MS = 4000;
const SLOW_DIG_MS = 2000;
const LEFT_OVER = "demine-unsent";

/** @type {Partial<Record<Action, string>>} */
const MARKS = { flag: "!", question: "?", unmark: "x" };

export class Session {
  clock = new Clock();
  /** @type {Task[]} */
  #tasks = [];
  #tabs = new BroadcastChannel("demine");

  /**
   * @param {Game} game
   * @param {() => Promise<Game>} reopen Finds the game that has taken this one's place.
   * @param {() => void} onChange
   */
  constructor(game, reopen, onChange) {
    /** As the backend last told it. */
    this.confirmed = game;
    /** With what is still on its way. */
    this.game = game;
    this.coins = game.coins ?? 0;
    this.reopen = reopen;
    this.onChange = onChange;
    this.clock.set(game.milliseconds, game.status === "playing");
    this.#tabs.onmessage = ({ data }) => {
      if (data === this.confirmed.id && !document.hidden) this.refresh();
    };
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.#leave();
      else this.refresh();
    });
    addEventListener("pagehide", () => this.#leave());
  }

  /** Sends what this tab had not yet sent when it was reloaded. */
  resume() {
    const left = recall("sessionStorage", LEFT_OVER);
    if (left?.game !== this.game.id || !isLive(this.game)) return;
    remember("sessionStorage", LEFT_OVER, null);
    if (this.game.status === "playing") {
      this.clock.set(Math.max(left.milliseconds, this.clock.read()), true);
    }
    for (const batch of left.batches) this.#add(this.#playing(batch));
    this.#isSealed = true;
  }

  /** Whether the last task may have reached the backend already, so that it must not grow. */
  #isSealed = false;

  /** The moves that have no answer yet. */
  get waiting() {
    return this.#tasks.flatMap((task) => task.batch?.moves ?? []);
  }

  /** @param {Action} action @param {Cell} cell */
  play(action, cell) {
    const open = this.#tasks.length > 1 && !this.#isSealed ? this.#tasks.at(-1)?.batch : undefined;
    const milliseconds = this.clock.read();
    if (open && open.moves.length < MOST_MOVES) {
      open.moves.push({ action, cell });
      open.milliseconds = milliseconds;
      this.#show();
    } else {
      const moves = [{ action, cell }];
      this.#add(this.#playing({ id: newId(), moves, milliseconds, today: isoDate() }));
    }
  }

  /**
   * Makes any other request in its turn. A refusal is shown to the player.
   * @param {Task["run"]} run @param {Task["predict"]} [predict]
   * @returns {Promise<void>}
   */
  request(run, predict) {
    return new Promise((done) => this.#add({ run, predict, done }));
  }

  /** The answer to a request that is already under way may be older than the news. */
  refresh() {
    if (!this.#tasks.slice(1).some((task) => task.run === look)) this.request(look);
  }

  /** @param {Batch} batch @returns {Task} */
  #playing(batch) {
    return {
      batch,
      run: (game) => {
        if (this.confirmed.status !== "ready") {
          return ask("game/play", { game, ...batch }, MOVE_PATIENCE_MS);
        }
        // Laying the mines of a hard custom board can take a while.
        const slow = setTimeout(() => notify("Still laying the mines…"), SLOW_DIG_MS);
        return ask("game/play", { game, ...batch }).finally(() => clearTimeout(slow));
      },
      predict: (game) => batch.moves.reduce(withMark, game),
    };
  }

  /** @param {Task} task */
  #add(task) {
    this.#tasks.push(task);
    this.#isSealed = false;
    if (this.#tasks.length === 1) this.#work();
    this.#show();
  }

  async #work() {
    const task = this.#tasks[0];
    try {
      this.#adopt(await task.run(this.confirmed.id).catch((error) => this.#recover(error)));
    } catch (error) {
      notifyRefusal(error);
    } finally {
      this.#tasks.shift();
      if (this.#tasks.length) this.#work();
      this.#show();
      task.done?.();
    }
  }

  /** If the game has gone, so have the moves that were meant for it. @param {unknown} error */
  async #recover(error) {
    if (!(error instanceof Refusal && error.status === 404)) throw error;
    const game = await this.reopen();
    for (const task of this.#tasks.splice(1)) task.done?.();
    notify("That game was replaced in another tab.");
    return game;
  }

  /** @param {Game} game */
  #adopt(game) {
    const before = this.confirmed;
    const isSame = game.id === before.id;
    const goesOn = isSame && game.status === "playing";
    const time = goesOn ? Math.max(this.clock.read(), game.milliseconds) : game.milliseconds;
    this.clock.set(time, game.status === "playing");
    this.confirmed = game;
    this.coins = game.coins ?? this.coins;
    // A look that finds a change tells the other tabs once more, and they then find none.
    if (isSame && game.version === before.version) return;
    afterPaint(() => this.#tabs.postMessage(before.id));
  }

  #show() {
    this.game = this.#tasks.reduce((game, task) => task.predict?.(game) ?? game, this.confirmed);
    this.onChange();
  }

  /** The page may never come back, so the timer is saved now. */
  #leave() {
    const { id: game, status } = this.confirmed;
    const milliseconds = this.clock.read();
    const others = this.#tasks.findIndex((task) => task.predict && !task.batch);
    const mine = others < 0 ? this.#tasks : this.#tasks.slice(0, others);
    const batches = mine.flatMap((task) => task.batch ?? []);
    remember("sessionStorage", LEFT_OVER, { game, milliseconds, batches });
    this.#isSealed = true;
    if (status !== "playing" || this.#tasks.length) return;
    tell("game/play", { game, id: newId(), moves: [], milliseconds });
  }
}

/** @param {string} game */
function look(game) {
  return ask("game/look", { game });
}

/** @param {Game} game */
export function isLive(game) {
  return game.status === "ready" || game.status === "playing";
}

/** A mark needs no answer, so it shows at once. @param {Game} game @param {Move} move */
function withMark(game, { action, cell: [row, column] }) {
  const index = row * game.setup.width + column;
  const sign = MARKS[action];
  if (!sign || !isLive(game) || !"x!?".includes(game.cells[index])) return game;
  return { ...game, cells: game.cells.slice(0, index) + sign + game.cells.slice(index + 1) };
}
