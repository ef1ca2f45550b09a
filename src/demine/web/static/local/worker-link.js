// The page's end of the game's worker. One that dies is replaced, and its requests are sent again.

/** @typedef {{status: number, text: string}} Reply */

const MOST_TRIES = 3;
const FAILED = { status: 500, text: '{"error": "Something went wrong, and nothing was changed."}' };

export class WorkerLink extends EventTarget {
  isReady = false;
  /** The share of the engine that has been downloaded, while that is going on. @type {number | null} */
  progress = null;
  /** Whether the engine's files could not be had. */
  isOffline = false;
  /** Why saving is off, or empty. */
  problem = "";
  /** @type {Map<number, {message: object, tries: number, done: (reply: Reply) => void}>} */
  #waiting = new Map();
  #count = 0;
  #worker = this.#start();

  get isBusy() {
    return this.#waiting.size > 0;
  }

  /** @param {string} path @param {string} body @param {ArrayBuffer} [attached] @returns {Promise<Reply>} */
  send(path, body, attached) {
    const id = ++this.#count;
    const message = { id, path, body, attached };
    this.#worker.postMessage(message);
    return new Promise((done) => this.#waiting.set(id, { message, tries: 1, done }));
  }

  #start() {
    const name = `demine=${Math.random()}${navigator.serviceWorker?.controller ? "&cached" : ""}`;
    const worker = new Worker(new URL("game-worker.js", import.meta.url), { type: "module", name });
    worker.onerror = () => this.#replace(worker);
    worker.onmessage = ({ data }) => {
      if (data.isAlive) navigator.locks.request(name, () => this.#replace(worker));
      else if (data.isDead) this.#replace(worker, data.id);
      else this.#receive(data);
    };
    return worker;
  }

  /** @param {{id?: number, reply?: Reply, problem?: string, progress?: number, isReady?: boolean}} news */
  #receive({ id = 0, reply, problem = this.problem, progress, isReady }) {
    if (reply) this.#waiting.get(id)?.done(reply);
    this.#waiting.delete(id);
    if (reply && problem === this.problem) return;
    Object.assign(this, { problem, progress: progress ?? null, isOffline: false });
    this.isReady ||= Boolean(isReady);
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Worker} worker @param {number} [culprit] The request that it died of, if it said. */
  async #replace(worker, culprit = 0) {
    if (worker !== this.#worker || !worker.onmessage) return;
    worker.onmessage = null;
    worker.terminate();
    const request = this.#waiting.get(culprit);
    if (!this.isReady) {
      Object.assign(this, { isOffline: true, progress: null });
      this.dispatchEvent(new Event("change"));
      await new Promise((resolve) => setTimeout(resolve, 2000));
    } else if (request && ++request.tries >= MOST_TRIES) {
      this.#receive({ id: culprit, reply: FAILED });
    }
    this.isReady = false;
    this.#worker = this.#start();
    for (const { message } of this.#waiting.values()) this.#worker.postMessage(message);
  }
}
