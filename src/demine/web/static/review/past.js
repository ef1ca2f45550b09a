// The player's finished games, here and elsewhere, each a link to its review.

/** @import {Schemas} from "../types.js" */

import { ask } from "../backend.js";
import { confirmFirst } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { notifyRefusal } from "../ui/notices.js";
import { address } from "../ui/router.js";
import { chooseFiles } from "../ui/sharing.js";
import { clockTime, counted } from "../ui/wording.js";
import { isNamedAsReplay } from "./files.js";
import { importReplays, importReport } from "./importing.js";

const OUTCOMES = { won: "Won", lost: "Lost", "given up": "Given up", unfinished: "Unfinished" };

/** A card, or nothing if there are no games. */
export async function pastGames() {
  const [list, older] = await pagedList(async (skip) => {
    const { games, more } = await ask("review/past", { skip });
    return { items: games.map(pastItem), more };
  });
  if (!list.firstChild) return null;
  return h("section", { class: "card wide" }, h("h2", {}, "Past games"), list, older);
}

/** The card where replays are added and removed. @param {() => Promise<unknown>} redraw */
export async function gamesElsewhere(redraw) {
  let total = 0;
  /** @param {object} which @param {string} title */
  const remove = async (which, title) => {
    if (!(await confirmFirst(title, "Your own files are not touched.", "Remove"))) return;
    await ask("elsewhere/remove", which).catch(notifyRefusal);
    importReport.hidden = true;
    await redraw();
  };
  const [list, older] = await pagedList(async (skip) => {
    const found = await ask("elsewhere/games", { skip });
    total = found.total;
    const items = Object.entries(found.games).map(([key, game]) =>
      keptItem(key, game, () => remove({ game: key }, "Remove this game?")),
    );
    return { items, more: found.more };
  });
  const addFolder = () =>
    chooseFiles((files) => importReplays(files.filter(isNamedAsReplay)), { webkitdirectory: true });
  const removeAll = () => remove({ all: true }, `Remove ${counted(total, "game")}?`);
  return h(
    "section",
    { class: "card wide elsewhere", "aria-label": "Games played elsewhere" },
    h(
      "div",
      { class: "heading" },
      h("h2", {}, "Games played elsewhere"),
      total > 0 && h("span", { class: "rate" }, String(total)),
    ),
    h(
      "p",
      { class: "quiet" },
      "Add or drop your replays from other programs. Stats charts them, and Learn finds your weak spots in them. They set no records here.",
    ),
    h(
      "div",
      { class: "row" },
      button("Add replays", () => chooseFiles(importReplays, { multiple: true })),
      button("Add a folder", addFolder),
    ),
    importReport,
    total > 0 && list,
    total > 0 && h("div", { class: "row minor" }, older, button("Remove all", removeAll)),
  );
}

/** A list, and the button that extends it. @param {(skip: number) => Promise<{items: Node[], more: number | null}>} load */
async function pagedList(load) {
  const list = h("ol", { class: "past-games" });
  let skip = 0;
  const extend = async () => {
    const asked = skip;
    const { items, more } = await load(skip);
    if (asked !== skip) return;
    list.append(...items);
    skip = more ?? -1;
    older.hidden = more === null;
  };
  const older = button("Older games", () => extend().catch(notifyRefusal));
  await extend();
  return [list, older];
}

/** @param {Schemas["ListedGame"]} game */
function pastItem({ key, difficulty, ended, outcome, is_forfeit, milliseconds, practice }) {
  const title = practice ? `${difficulty}, practice` : difficulty;
  const about = (is_forfeit ? "Ended by Strict, " : "") + moment(1000 * ended);
  const go = h("span", { class: "go" }, "Review");
  return h("li", {}, link(key, title, about, outcome, milliseconds, go));
}

/** Its time is the file's own, as in Stats. @param {string} key @param {Schemas["PlayedGame"]} game @param {() => unknown} remove */
function keptItem(key, { level, player, played, status, milliseconds }, remove) {
  const about = [played && moment(played.slice(0, 19)), player].filter(Boolean).join(" · ");
  return h(
    "li",
    {},
    link(key, level, about, status, milliseconds, null),
    button(icon("close"), remove, { class: "plain", "aria-label": "Remove", title: "Remove" }),
  );
}

/** @param {string} key @param {string} title @param {string} about @param {keyof typeof OUTCOMES} outcome @param {number} milliseconds @param {Node | null} end */
function link(key, title, about, outcome, milliseconds, end) {
  return h(
    "a",
    { href: address(`review?game=${encodeURIComponent(key)}`) },
    h("span", {}, h("strong", {}, title), h("span", { class: "quiet" }, about)),
    h("span", { "data-outcome": outcome }, `${OUTCOMES[outcome]} ${clockTime(milliseconds, 1)}`),
    end,
  );
}

/** @param {number | string} time */
function moment(time) {
  return new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
}
