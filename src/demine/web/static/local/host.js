// The backend of the static site: the engine in a worker, and the saves in this browser.

import { h } from "../ui/dom.js";
import { address } from "../ui/router.js";
import { earlyReply, gameIn, noteReply } from "./early.js";
import { afterWin } from "./keeping.js";
import { followUpdates } from "./updates.js";
import { WorkerLink } from "./worker-link.js";

const link = new WorkerLink();
const tabs = new BroadcastChannel("demine");
const status = h("div", { class: "local-status", role: "status", hidden: true });
let hasShownEarly = false;

document.body.append(status);
link.addEventListener("change", drawStatus);
followUpdates(link);

/** @param {string} path @param {string} body @param {ArrayBuffer} [attached] */
export async function send(path, body, attached) {
  const early = link.isReady ? null : earlyReply(path, body);
  const answer = link.send(path, body, attached).then((reply) => {
    // Parsing it again must not delay the picture of a move.
    setTimeout(() => noteReply(path, body, reply));
    if (path === "game/play" && reply.text.includes('"status":"won"')) afterWin(link);
    return reply;
  });
  if (!early) return answer;
  hasShownEarly = true;
  // If the board was out of date, the game looks again, as it does when another tab has moved.
  answer.then(({ text }) => {
    const shown = gameIn(JSON.parse(early.text));
    if (shown && text !== early.text) tabs.postMessage(shown.id);
  });
  return early;
}

export async function takeSharedFile() {
  if (!new URLSearchParams(location.search).has("shared")) return null;
  const shared = await caches.open("demine-shared");
  const file = await shared.match(address("shared"));
  await shared.delete(address("shared"));
  return file?.blob() ?? null;
}

function drawStatus() {
  const { problem, progress, isOffline, isReady } = link;
  const isLoading = !isReady && progress !== null;
  status.hidden = !(problem || isOffline || isLoading);
  status.classList.toggle("loading", !problem && !hasShownEarly);
  if (problem) status.replaceChildren(problem);
  else if (isOffline) status.replaceChildren("demine could not be downloaded. Trying again…");
  else if (isLoading) {
    const words =
      progress < 0.99 ? "Downloading demine, once. It then works offline." : "Starting…";
    status.replaceChildren(h("label", {}, words, h("progress", { value: progress })));
  }
}
