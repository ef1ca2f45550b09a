// Adds replays to the profile, one at a time. It goes on while the player is on other pages.

import { ask, othersAnswered, Refusal } from "../backend.js";
import { button, fill, h } from "../ui/dom.js";
import { announce, notify } from "../ui/notices.js";
import { counted } from "../ui/wording.js";
import { inBase64 } from "./files.js";

const NO_ROOM = 507;

/** @type {{name: string, read: () => Promise<string>}[]} */
const waiting = [];
let isRunning = false;

const bar = h("progress", { "aria-label": "Adding replays" });
const line = h("p");
const stop = button("Stop", () => waiting.splice(0));
const failures = h("ul", { class: "failures", tabindex: 0, "aria-label": "Not added" });

/** Shows how it is going, wherever it is put. */
export const importReport = h("div", { class: "import-report", hidden: true });

/** @param {() => Promise<unknown>} redraw @param {AbortSignal} signal */
export function afterImports(redraw, signal) {
  const show = () => redraw().then(() => importReport.scrollIntoView({ block: "center" }));
  importReport.addEventListener("done", show, { signal });
}

/** @param {File[]} files */
export async function importReplays(files) {
  if (!files.length) return notify("There are no replays there.");
  for (const file of files) {
    waiting.push({ name: file.webkitRelativePath || file.name, read: () => inBase64(file) });
  }
  if (isRunning) return;
  isRunning = true;
  fill(importReport, line, h("div", { class: "row" }, bar, stop), fill(failures)).hidden = false;
  line.textContent = "Adding replays…";
  importReport.scrollIntoView({ block: "center" });
  const report = await addWaiting().finally(() => {
    isRunning = false;
  });
  fill(importReport, fill(line, report), failures.firstChild && failures);
  (importReport.isConnected ? announce : notify)(report);
  importReport.dispatchEvent(new Event("done"));
}

async function addWaiting() {
  let [added, known, failed] = [0, 0, 0];
  for (let next = waiting.shift(); next; next = waiting.shift()) {
    const { name, read } = next;
    bar.max = added + known + failed + waiting.length + 1;
    bar.value = added + known + failed;
    line.textContent = `Adding replay ${bar.value + 1} of ${bar.max}…`;
    try {
      const data = await read();
      await othersAnswered();
      const { is_new, games } = await ask("elsewhere/add", { data });
      waiting.unshift(
        ...games.map((game, at) => ({ name: `${name}, game ${at + 1}`, read: async () => game })),
      );
      if (is_new) added++;
      else if (!games.length) known++;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      failed++;
      failures.append(h("li", {}, h("strong", {}, h("bdi", {}, name)), `: ${error.message}`));
      if (error.status === NO_ROOM) waiting.length = 0;
    }
  }
  const left = bar.max - bar.value - 1;
  return [
    `Added ${added ? counted(added, "game") : "no games"}.`,
    known && `${known} ${known === 1 ? "was" : "were"} here already.`,
    left && `Stopped with ${left} to go.`,
    failed && `${failed} could not be added:`,
  ]
    .filter(Boolean)
    .join(" ");
}
