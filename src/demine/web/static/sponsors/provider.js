// All that the game knows of advertising. To use an ad network, return another Provider from here.

/** @import {Placement} from "../types.js" */

import { banner, interstitial, rewarded } from "./placements.js";

/**
 * @typedef {object} Provider A placement that is left out is not used.
 * @property {() => HTMLElement} [banner] An element of fixed height, which may fill in later.
 * @property {() => Promise<void>} [interstitial] Called between games. Resolves when play may go on.
 * @property {() => Promise<string | null>} [rewarded] Shows a video. Resolves with the ticket that
 *   `sponsor/next` gave when it began, or with null if it was not seen to its end.
 */

/** @param {Placement[]} placements Those that the host has filled. @returns {Promise<Provider>} */
export async function provider(placements) {
  // The banner's room must be known before the board is laid out.
  const style = Object.assign(document.createElement("link"), {
    rel: "stylesheet",
    href: new URL("placements.css", import.meta.url).href,
  });
  await new Promise((resolve) => {
    style.onload = style.onerror = resolve;
    document.head.append(style);
  });
  const all = { banner, interstitial, rewarded };
  return Object.fromEntries(placements.map((name) => [name, all[name]]));
}
