// The look back at a losing move.

/** @import {Grid} from "../board/grid.js" */
/** @import {Reading} from "../learn/advice.js" */
/** @import {Review} from "../types.js" */
/** @import {Card} from "./panel.js" */
/** @import {State} from "./state.js" */

import { Explanation, written } from "../board/explanation.js";
import { tell } from "../learn/advice.js";
import { precisePercent } from "../ui/wording.js";
import { words } from "./panel.js";
import { indexOf } from "./state.js";

/**
 * The words and marks for a finished game's card. They fill in when the review comes.
 * @param {State} state @param {Grid} grid @param {(reading: Reading) => void} read @returns {Card}
 */
export function lookBack({ game, review, reading }, grid, read) {
  const dug = game.exploded.length ? game.exploded : (game.ending?.unproved ?? []);
  const letters = new Explanation(grid);
  const text = words();
  text.classList.add("review");
  let told = null;
  if (typeof review === "string") text.append(review);
  else if (review) {
    const wrong_flags = [...review.advice.wrong_flags, ...review.wrong_flags];
    const seen = game.ending?.last_position ?? game.cells;
    told = tell({ ...review.advice, wrong_flags }, grid, seen, reading, read);
    text.append(verdict(review, written(dug), dug.length, letters), told?.element ?? "");
  }
  const hit = dug.map((cell) => indexOf(game, cell));
  const squares = [...new Set([...hit, ...letters.squares, ...(told?.squares ?? [])])];
  const marks = { layers: { ...letters.layers, ...told?.layers } };
  // The mine and the proof may lie far apart, and a player who reads on needs only the proof.
  /** @type {Card["spotlight"]} */
  const spotlight =
    told && reading.at
      ? { squares: told.squares, prefers: "large" }
      : { squares, prefers: "whole" };
  return { content: [hit.length > 0 && text], marks, spotlight, proof: told?.squares };
}

/** @param {Review} review @param {string} mines @param {number} count @param {Explanation} letters */
function verdict({ verdict, advice, risk, wrong_flags, trusted_flags }, mines, count, letters) {
  const [safe] = advice.whole_proof.flatMap((step) => step.safe);
  let missed = safe ? `${written([safe])} was certain to be safe.` : "A guess was forced.";
  if (verdict === "harmless") missed = "Waiting with that guess would have gained nothing.";
  if (!wrong_flags.length) {
    const lead = letters.stress(missed);
    if (trusted_flags.length) {
      const flags = `flag${trusted_flags.length > 1 ? "s" : ""} at ${written(trusted_flags)}`;
      const cause = `Your ${flags} might have been wrong, which put ${mines} at risk.`;
      lead.append(" ", ...letters.say(cause).childNodes);
    } else if (verdict === "blunder")
      lead.append(` Your ${letters.grid.noun} was certainly a mine.`);
    else if (risk !== null)
      lead.append(` Your ${letters.grid.noun} had a ${precisePercent(risk)}% risk.`);
    return lead;
  }
  const [flags, were] = wrong_flags.length > 1 ? ["flags", "were"] : ["flag", "was"];
  const cause = `Your ${flags} at ${written(wrong_flags)} ${were} wrong`;
  const lead = letters.stress(
    `${cause}, so the number dug the mine${count > 1 ? "s" : ""} at ${mines}.`,
  );
  lead.append(" ", ...letters.say(missed).childNodes);
  return lead;
}
