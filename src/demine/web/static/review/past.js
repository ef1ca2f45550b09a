// The player's finished games, each a link to its review.

/** @import {Schemas} from "../types.js" */

import { ask } from "../backend.js";
import { button, h } from "../ui/dom.js";
import { notifyRefusal } from "../ui/notices.js";
import { address } from "../ui/router.js";
import { clockTime } from "../ui/wording.js";

const OUTCOMES = { won: "Won", lost: "Lost", "given up": "Given up" };

/** A card, or nothing if there are no games. */
export async function pastGames() {
  const list = h("ol", { class: "past-games" });
  /** @type {number | null} */
  let skip = 0;
  const extend = async () => {
    const asked = skip;
    const { games, more } = await ask("review/past", { skip });
    if (asked !== skip) return;
    list.append(...games.map(item));
    skip = more;
    older.hidden = more === null;
  };
  const older = button("Older games", () => extend().catch(notifyRefusal));
  await extend();
  if (!list.firstChild) return null;
  return h("section", { class: "card wide" }, h("h2", {}, "Past games"), list, older);
}

/** @param {Schemas["ListedGame"]} game */
function item({ key, difficulty, ended, outcome, is_forfeit, milliseconds, practice }) {
  const when = new Date(1000 * ended).toLocaleString([], {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const link = h(
    "a",
    { href: address(`review?game=${key}`) },
    h(
      "span",
      {},
      h("strong", {}, practice ? `${difficulty}, practice` : difficulty),
      h("span", { class: "quiet" }, is_forfeit ? `Ended by Strict, ${when}` : when),
    ),
    h("span", { "data-outcome": outcome }, `${OUTCOMES[outcome]} ${clockTime(milliseconds, 1)}`),
    h("span", { class: "go" }, "Review"),
  );
  return h("li", {}, link);
}
