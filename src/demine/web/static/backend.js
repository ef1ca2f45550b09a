// The page's only way to the engine and the saves. Every request is safe to send twice.

/** @import {Replies} from "./types.js" */

const PATIENCE_MS = 40_000;
const LONGEST_PAUSE_MS = 2000;
const UNREACHABLE = [502, 504];
const TOO_SOON = [425, 429, 503];

/** The backend understood, and said no. The message is written for the player. */
export class Refusal extends Error {
  /** @param {number} status @param {string} message */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** Fires `lost` and `found`. */
export const connection = new EventTarget();

/**
 * Asks until there is an answer, however long the connection is down.
 * @template {keyof Replies} Path
 * @param {Path} path
 * @param {object} [request]
 * @param {{patience?: number, outlivePage?: boolean}} [options] `patience` is for one try, in ms.
 * @returns {Promise<Replies[Path]>}
 */
export async function ask(path, request = {}, { patience = PATIENCE_MS, outlivePage } = {}) {
  const body = JSON.stringify(request);
  for (let pause = 100; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    const reply = await send(path, body, patience, outlivePage).catch(() => null);
    const isLost = reply === null || UNREACHABLE.includes(reply.status);
    connection.dispatchEvent(new Event(isLost ? "lost" : "found"));
    if (reply?.status === 200) return JSON.parse(reply.text);
    if (!isLost && !TOO_SOON.includes(reply.status)) throw new Refusal(reply.status, reason(reply));
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
}

/** An id for a request. `crypto.randomUUID` is missing on plain HTTP, but this is not. */
export function newId() {
  const words = crypto.getRandomValues(new Uint32Array(2));
  return Array.from(words, (word) => word.toString(36)).join("-");
}

/** @param {string} file One of the host's own images or videos. */
export function mediaUrl(file) {
  return `/sponsor/${file.split("/").map(encodeURIComponent).join("/")}`;
}

/** @param {string} path @param {string} body @param {number} patience @param {boolean} [keepalive] */
async function send(path, body, patience, keepalive) {
  const response = await fetch(`/api/${path}`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body,
    keepalive,
    signal: AbortSignal.timeout(patience),
  });
  return { status: response.status, text: await response.text() };
}

/** @param {{status: number, text: string}} reply */
function reason({ status, text }) {
  try {
    return String(JSON.parse(text).error ?? text);
  } catch {
    return `The server could not do that (status ${status}).`;
  }
}
