// Moves that have no answer yet, by game. IndexedDB keeps them even if the browser is killed.

/** @import {Batch} from "./session.js" */

import { address } from "../ui/router.js";

/** Null if the browser forbids storage. The moves then last as long as the page. @type {Promise<IDBDatabase | null>} */
const database = new Promise((resolve, reject) => {
  const request = indexedDB.open(`demine-unsent ${address("")}`);
  request.onupgradeneeded = () => request.result.createObjectStore("games");
  request.onsuccess = () => resolve(request.result);
  request.onerror = reject;
}).catch(() => null);

/** @param {string} game @returns {Promise<Batch[]>} */
export async function recallUnsent(game) {
  return (await attempt("readonly", (games) => games.get(game))) ?? [];
}

/** In place of what any tab has left for this game, which was meant for an older board. @param {string} game @param {Batch[]} batches */
export function keepUnsent(game, batches) {
  attempt("readwrite", (games) => (batches.length ? games.put(batches, game) : games.delete(game)));
}

/** @param {IDBTransactionMode} mode @param {(games: IDBObjectStore) => IDBRequest} ask @returns {Promise<any>} */
async function attempt(mode, ask) {
  try {
    const work = (await database)?.transaction("games", mode);
    if (!work) return undefined;
    const request = ask(work.objectStore("games"));
    work.commit(); // without waiting for this page, which may be closing
    return await new Promise((resolve) => {
      work.oncomplete = work.onabort = () => resolve(request.result);
    });
  } catch {
    return undefined;
  }
}
