// What a player has done, and the profile that holds it.

/** @import {Replies, Summary} from "../types.js" */

import { ask, Refusal } from "../backend.js";
import { takeDrops } from "../review/files.js";
import { afterImports, importReplays, importReport } from "../review/importing.js";
import { levelCard } from "../review/levels.js";
import { gamesElsewhere, pastGames } from "../review/past.js";
import { confirmFirst } from "../ui/dialog.js";
import { button, fill, h } from "../ui/dom.js";
import { figures } from "../ui/figures.js";
import { announce, notify, notifyRefusal } from "../ui/notices.js";
import { address } from "../ui/router.js";
import { chooseFile, download } from "../ui/sharing.js";
import { clockTime, counted, isoDate, percent, rate } from "../ui/wording.js";
import { chart, dayName, MEASURES } from "./chart.js";

const MOST_BYTES = 256 << 20;

/** @type {import("../ui/router.js").Show} */
export function show(main, signal) {
  takeDrops(importReplays, signal);
  afterImports(() => draw(main), signal);
  return draw(main);
}

/** @param {HTMLElement} main */
async function draw(main, report = "") {
  const [{ difficulties, runs }, { coins }, calendar, rogue, past, elsewhere, { levels }] =
    await Promise.all([
      ask("profile/stats"),
      ask("profile/welcome"),
      ask("daily/calendar", { today: isoDate() }),
      ask("rogue/standing"),
      pastGames(),
      gamesElsewhere(() => draw(main)),
      ask("elsewhere/levels"),
    ]);
  /** @param {import("../types.js").BestRun} run */
  const describe = (run) => `${run.cleared}/${rogue.levels} in ${clockTime(run.milliseconds)}`;
  const overview = figures({
    Coins: String(coins),
    "Daily streak": counted(calendar.streak, "day"),
    "Best daily streak": counted(calendar.best_streak, "day"),
    "Rogue runs": String(runs),
    "Best Rogue run": rogue.best ? describe(rogue.best) : "–",
    ...(rogue.best_helped && { "Best with hints": describe(rogue.best_helped) }),
  });
  const invitation = h(
    "section",
    { class: "card wide" },
    h("h2", {}, "No games yet"),
    h(
      "p",
      {},
      "Your times and streaks appear here once you have ",
      h("a", { href: address("") }, "played a game"),
      ".",
    ),
  );
  main.className = "";
  fill(
    main,
    h(
      "div",
      { class: "stats" },
      h("section", { class: "card wide overview", "aria-label": "Overview" }, overview),
      ...difficulties.map(difficultyCard),
      !difficulties.length && !runs && !levels.length && invitation,
      past,
      ...levels.map(levelCard),
      elsewhere,
      profileCard(report, (news) => draw(main, news)),
    ),
  );
  if (report) {
    main.querySelector(".report-line")?.scrollIntoView({ block: "nearest" });
    announce(report);
  }
}

/** @param {Summary} summary */
function difficultyCard(summary) {
  const { played, won, helped_played, helped_won, latest_wins } = summary;
  /** @param {number | null} milliseconds */
  const time = (milliseconds) => (milliseconds === null ? "–" : clockTime(milliseconds, 2));
  return h(
    "section",
    { class: "card", "aria-label": summary.difficulty },
    h(
      "div",
      { class: "heading" },
      h("h2", {}, summary.difficulty),
      played > 0 && h("span", { class: "rate" }, `${percent(won / played)}% won`),
    ),
    played > 0 &&
      figures({
        Played: String(played),
        Won: String(won),
        // The daily's streak is of days, and stands in the overview.
        ...(summary.difficulty !== "Daily" && {
          Streak: String(summary.streak),
          "Best streak": String(summary.best_streak),
        }),
        "Best time": time(summary.best_milliseconds),
        "Median time": time(summary.median_milliseconds),
        "Best 3BV/s": rate(summary.best_speed),
        "Median 3BV/s": rate(summary.median_speed),
      }),
    latest_wins.length > 0 &&
      chart(
        latest_wins.map((win) => ({
          date: dayName(1000 * win.ended),
          value: win.milliseconds / 1000,
        })),
        MEASURES.seconds,
      ),
    helped_played > 0 &&
      h(
        "p",
        { class: "quiet" },
        `With a hint or a second chance: ${helped_played} played, ${helped_won} won. These set no records.`,
      ),
  );
}

/** @param {string} report What the last import did. @param {(report?: string) => Promise<void>} redraw */
function profileCard(report, redraw) {
  const save = async () =>
    download(`demine-profile-${isoDate()}.json`, JSON.stringify(await ask("profile/export")));
  /** @param {File} file */
  const load = async (file) => {
    const added = await ask("profile/import", await readProfile(file));
    await redraw(describeImport(added));
  };
  const erase = async () => {
    const warning =
      "All your games, replays, results, streaks and coins will be removed. This cannot be undone.";
    if (!(await confirmFirst("Delete your profile?", warning, "Delete everything"))) return;
    await ask("profile/delete");
    importReport.hidden = true;
    await redraw();
    notify("Your profile was deleted.");
  };
  return h(
    "section",
    { class: "card wide profile" },
    h("h2", {}, "Your profile"),
    h(
      "p",
      { class: "quiet" },
      "It is anonymous, and tied to this browser. Export it to keep it or move it, unfinished games included. An import merges it with what is here.",
    ),
    h(
      "div",
      { class: "row" },
      button("Export", () => save().catch(notifyRefusal)),
      button("Import", () => chooseFile((file) => load(file).catch(notifyRefusal), ".json")),
      button("Delete", () => erase().catch(notifyRefusal)),
    ),
    report && h("p", { class: "report-line" }, report),
  );
}

/** @param {Replies["profile/import"]} added */
function describeImport(added) {
  /** @param {number} count @param {string} noun */
  const some = (count, noun, rest = "") => (count > 0 ? [counted(count, noun) + rest] : []);
  const parts = [
    ...some(added.results, "result"),
    ...some(added.games, "game", " in progress"),
    ...some(added.past_games, "game", " to review"),
    ...some(added.elsewhere, "game", " played elsewhere"),
    ...some(added.days, "daily board"),
    ...some(added.runs, "Rogue run"),
    ...some(added.puzzles, "puzzle"),
    ...some(added.lessons, "lesson"),
    ...some(added.drills, "drill"),
    ...some(added.positions, "position", " to practise"),
    ...some(added.coins, "coin"),
  ];
  const news = parts.length ? [`Added ${new Intl.ListFormat("en-GB").format(parts)}.`] : [];
  return [...news, ...added.notes].join(" ") || "That file held nothing new.";
}

/** @param {File} file */
async function readProfile(file) {
  if (file.size > MOST_BYTES)
    throw new Refusal(413, `A profile is at most ${MOST_BYTES >> 20} MiB.`);
  // Unlike `file.text`, a FileReader heeds the mark of UTF-16, as Windows may have saved it.
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    reader.readAsText(file);
  });
  const profile = await new Response(reader.result).json().catch(() => null);
  if (!profile?.demine_profile) throw new Refusal(400, "That file is not a demine profile.");
  return profile;
}
