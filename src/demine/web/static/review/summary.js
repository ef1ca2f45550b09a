// The game as a whole: its result, its figures, the moments that mattered, and ways to pass it on.

/** @import {Schemas} from "../types.js" */
/** @import {Playback} from "./film.js" */

import { ask } from "../backend.js";
import { openDialog } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";
import { figures } from "../ui/figures.js";
import { notifyRefusal } from "../ui/notices.js";
import { address } from "../ui/router.js";
import { download, share } from "../ui/sharing.js";
import { clockTime, counted, fixed, percent, precisePercent, rate } from "../ui/wording.js";
import { isMistake, lookOf, stamp } from "./verdicts.js";

const RESULTS = { won: "Won in", lost: "Lost after", unfinished: "Unfinished after" };
const FORMATS = { replay: "demine's own", evf: "EVF", rawvf: "RAWVF" };

/** @type {Record<string, string>} */
const MEANINGS = {
  "Certain digs": "The share of digs and chords that were certain to be safe, after the first.",
  Luck: "The chance of surviving all the guesses that were made. Lower is luckier.",
  Correctness:
    "The share of clicks that helped: safe digs, chords that dug, and each mine's first flag.",
  Throughput: "The 3BV cleared for each click that helped.",
  ZiNi: "The clicks that a simple greedy way of flagging and chording would take.",
  STNB: "A score for speed that compares across Beginner, Intermediate and Expert. Higher is better.",
  RQP: "The seconds squared, for each 3BV cleared. Lower is better.",
  QG: "The seconds to the power 1.7, for each 3BV cleared. Lower is better.",
  Path: "How far the mouse went over the board, in pixels, at 16 to a square.",
  "Clicks/s": "Clicks a second, with the wasted ones and those that missed the board.",
  Openings: "Blank areas, which one dig opens whole.",
  Islands: "Groups of numbers that no opening reveals.",
};

/** @param {Playback} game */
function headline({ status, milliseconds }) {
  return `${RESULTS[status]} ${clockTime(milliseconds, 2)}`;
}

/** @param {Playback} game @param {HTMLElement} clicks @param {(place: number) => void} goTo @param {HTMLElement[]} actions */
export function summary(game, clicks, goTo, actions) {
  const { scores, width, height, mines, player, played } = game;
  const day = played && new Date(played).toLocaleDateString([], { dateStyle: "medium" });
  const kinds = game.is_fair ? [...game.rules, "fair"] : game.rules;
  const board = [`${width}×${height}`, counted(mines.length, "mine"), ...kinds].join(", ");
  const about = [player, board, day, game.program !== "demine" && game.program].filter(Boolean);
  const main = {
    "3BV": `${scores.solved < scores.three_bv ? `${scores.solved}/` : ""}${scores.three_bv}`,
    "3BV/s": rate(scores.speed),
    "Certain digs": scores.proved === null ? "–" : `${percent(scores.proved)}%`,
    Luck: scores.guesses ? `${precisePercent(scores.luck)}%` : "–",
    IOE: rate(scores.ioe),
    Correctness: rate(scores.correctness),
    Throughput: rate(scores.throughput),
    ZiNi: String(scores.zini ?? "–"),
    Openings: String(scores.openings),
    Islands: String(scores.islands),
    "Clicks/s": rate(scores.clicks_per_second),
    STNB: rate(scores.stnb || null),
    RQP: rate(scores.rqp),
    QG: rate(scores.qg),
    Path: scores.path === null ? "–" : fixed(scores.path, 0),
  };
  const link = address(`review#replay=${game.code}`);
  return h(
    "section",
    { class: "card game-summary", "aria-label": "The game" },
    h("div", {}, h("h2", {}, headline(game)), h("p", { class: "quiet" }, about.join(" · "))),
    moments(game, goTo),
    clicks,
    figures(main, MEANINGS),
    h(
      "div",
      { class: "row minor" },
      button("Share", () => share("A link to this review", link)),
      button("Export", () => openExportDialog(game)),
      ...actions,
    ),
  );
}

/** The player's clicks beside the fewest. @param {Playback} game @param {Schemas["ShortestGame"] | null} shortest @param {HTMLElement} watch */
export function clickCounts({ frames }, shortest, watch) {
  const fewest = shortest?.frames.length;
  const range = shortest && fewest !== shortest.at_least ? `${shortest.at_least} to ` : "";
  /** @param {string} line @param {string} text */
  const keyed = (line, text) => h("span", { class: "keyed", "data-line": line }, text);
  return [
    h(
      "p",
      {},
      keyed("played", counted(frames.length, "click")),
      fewest !== 0 && keyed("shortest", `Fewest possible: ${fewest ? range + fewest : "…"}`),
    ),
    Boolean(fewest) && watch,
  ];
}

/** @param {Playback} game @param {(place: number) => void} goTo */
function moments({ highlights, frames }, goTo) {
  const items = highlights.map(({ kind, move, pause, risk }) => {
    const look =
      kind === "pause"
        ? { name: `A pause of ${fixed(pause, 1)} s`, sign: "…", tone: "idle" }
        : lookOf(frames[move]);
    const chance = kind !== "pause" && risk && risk < 1 ? `, ${precisePercent(risk)}% risk` : "";
    const time = h("span", { class: "quiet" }, clockTime(frames[move].milliseconds, 1));
    const face = [stamp(look), h("span", {}, look.name + chance), time];
    return h(
      "li",
      {},
      button(face, () => goTo(move)),
    );
  });
  const mistakes = frames.filter(isMistake).length;
  const heading = h(
    "h3",
    {},
    `${items.length ? "Key moments, with" : "Played with"} ${mistakes ? counted(mistakes, "mistake") : "no mistakes"}`,
  );
  return h("div", {}, heading, items.length > 0 && h("ol", { class: "moments" }, ...items));
}

/** @param {Playback} game */
function openExportDialog({ code, rules, played }) {
  /** @param {string} format */
  const save = async (format) => {
    const { data } = await ask("review/export", { code, format });
    const bytes = Uint8Array.from(atob(data), (sign) => sign.charCodeAt(0));
    download(`demine-${played?.slice(0, 10) ?? "game"}.${format}`, bytes);
  };
  const choices = Object.entries(FORMATS)
    .filter(([format]) => format === "replay" || !rules.length)
    .map(([format, name]) => button(name, () => save(format).catch(notifyRefusal)));
  const note = rules.length
    ? "Other programs do not know this game's rules."
    : "Other players' viewers can show EVF and RAWVF. These files are marked as not official.";
  openDialog(
    "Export the replay",
    h("div", { class: "row" }, ...choices),
    h("p", { class: "quiet" }, note),
  );
}
