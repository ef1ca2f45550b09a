// The main page: a game on any board.

/** @import {Game, Setup} from "../types.js" */

import { ask } from "../backend.js";
import { findSponsors, GameScreen } from "../play/screen.js";
import { closeDialogs, openDialog } from "../ui/dialog.js";
import { button, fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { notifyRefusal } from "../ui/notices.js";
import { replaceAddress } from "../ui/router.js";
import { settings } from "../ui/settings.js";
import { chooser, nameOfGiven, queryOf } from "./chooser.js";
import { openCustomDialog } from "./custom.js";

/** A return finds a result as it was left. A link starts a game. @type {import("../ui/router.js").Show} */
export async function show(main, signal, keepFinished) {
  const [first, sponsors] = await Promise.all([
    open(location.search, keepFinished),
    findSponsors(),
  ]);
  const isTutorialDue = await needsTutorial(first);
  signal.throwIfAborted();
  if (isTutorialDue) {
    const { teach } = await import("./tutorial.js");
    if (!signal.aborted) await teach(main, signal);
  }
  signal.throwIfAborted();

  /** Rejects with the reason, if there can be no such game. @param {Setup} setup */
  const switchTo = async (setup) => {
    const { session } = screen;
    /** @type {unknown} */
    let refusal;
    session.cancelDeal();
    session.saveTime();
    await session.request(async () => {
      try {
        const game = await open(queryOf(setup), false);
        if (!signal.aborted) replaceAddress(queryOf(setup), null);
        return game;
      } catch (error) {
        refusal = error;
        return session.confirmed;
      }
    });
    if (refusal) throw refusal;
  };
  /** @param {Setup} setup @param {AbortSignal} closed The player has stopped waiting. */
  const startCustom = async (setup, closed) => {
    const { layout, practice, ...request } = requestOf(queryOf(setup));
    const game = screen.game.id;
    const cancel = () => ask("game/cancel", { game }).catch(notifyRefusal);
    screen.session.cancelDeal();
    closed.addEventListener("abort", cancel);
    await ask("game/check", { ...request, game }).finally(() =>
      closed.removeEventListener("abort", cancel),
    );
    if (!closed.aborted) await switchTo(setup);
  };
  /** @param {Game} game */
  const choices = (game) =>
    chooser(game, (setup, isCustom) => {
      closeDialogs();
      if (isCustom) openCustomDialog(setup, startCustom);
      else switchTo(setup).catch(notifyRefusal);
    });

  const title = h("div", { class: "naming" });
  let shown = "";
  const screen = new GameScreen(main, signal, first, sponsors, {
    title,
    menu: () => choices(screen.game),
    reopen: () => open(location.search, true),
    streak: winsInARow,
    onPhase: (game) => {
      const board = JSON.stringify([game.mode, game.setup]);
      if (board !== shown) drawTitle(title, game, choices);
      shown = board;
      // With two tabs open, a reload must find this tab's game, not the latest.
      if (game.mode === "free" && !location.search) replaceAddress(queryOf(game.setup), null);
    },
  });
}

/** Only for someone who has never played, and who followed no link to a board. @param {Game} game */
async function needsTutorial({ mode, status }) {
  if (location.search || settings.tutorial === "done") return false;
  if (settings.tutorial === "wanted") return true;
  if (mode !== "free" || status !== "ready") return false;
  const { difficulties, runs } = await ask("profile/stats");
  return !difficulties.length && !runs;
}

/** @param {string} search @param {boolean} keep_finished */
function open(search, keep_finished) {
  return ask("game/open", { ...requestOf(search), keep_finished });
}

/** @param {string} search */
function requestOf(search) {
  const query = new URLSearchParams(search);
  return {
    board: query.get("board"),
    rules: query.get("rules"),
    grade: query.get("grade"),
    layout: query.get("layout"),
    practice: query.has("practice"),
    no_guess: !query.has("classic"),
    hard: Number(query.get("hard")) || 0,
    strict: query.has("strict"),
    fair: query.has("fair"),
  };
}

/** @param {Game} game */
async function winsInARow({ difficulty, hints, chances }) {
  if (hints || chances) return null;
  const { difficulties } = await ask("profile/stats");
  const streak = difficulties.find((summary) => summary.difficulty === difficulty)?.streak ?? 0;
  return streak > 1 ? `${streak} wins in a row` : null;
}

/** A large screen shows the choices, and a small one only the board's name. @param {HTMLElement} title @param {Game} game @param {(game: Game) => HTMLElement} choices */
function drawTitle(title, game, choices) {
  const name = game.mode === "given" ? nameOfGiven(game.id) : game.difficulty;
  const controls = () => [...title.querySelectorAll("button, input")];
  const focused = controls().indexOf(/** @type {Element} */ (document.activeElement));
  const choose = () => openDialog("Choose a board", choices(game));
  const attributes = { class: "plain board-name", "aria-label": `${name}: choose another board` };
  fill(title, button([h("span", {}, name), icon("down")], choose, attributes), choices(game));
  /** @type {HTMLElement | undefined} */ (controls()[focused])?.focus();
}
