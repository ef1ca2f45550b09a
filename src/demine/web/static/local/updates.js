// Installs the site for use offline, and fetches new builds. A page that is open is left alone.

import { address } from "../ui/router.js";

const FIRST_RETRY_MS = 2000;
const CHECK_MS = 3600_000;

/** Whether the site would start with no connection. */
export async function isInstalled() {
  const site = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  return Boolean(site?.active);
}

/** For after the engine has started, when its files need not be fetched a second time. */
export async function keepInstalled() {
  if (!navigator.serviceWorker) return;
  for (let retry = FIRST_RETRY_MS; ; ) {
    const isDone = await install().catch(() => false);
    await pause(isDone ? CHECK_MS : retry);
    retry = isDone ? FIRST_RETRY_MS : Math.min(2 * retry, CHECK_MS);
  }
}

/** For a page whose engine cannot be had. The host may have moved on, and have only a new build. */
export async function reloadIfReplaced() {
  const reply = await fetch(address(""), { cache: "reload" }).catch(() => null);
  const page = await reply?.text().catch(() => "");
  if (page?.includes("<html data-local") && !page.includes(BUILD.id)) location.reload();
}

/** Whether the host's latest build is now the installed one. */
async function install() {
  const site = await navigator.serviceWorker.register(address("./sw.js"));
  site.active?.postMessage(BUILD.id);
  if (!site.installing) await site.update();
  const worker = site.installing;
  while (worker?.state === "parsed" || worker?.state === "installing")
    await new Promise((done) => worker.addEventListener("statechange", done, { once: true }));
  return worker?.state !== "redundant";
}

/** It ends early if the connection comes back. @param {number} milliseconds */
async function pause(milliseconds) {
  const over = new AbortController();
  const end = Date.now() + milliseconds;
  await new Promise((done) => {
    setTimeout(done, milliseconds);
    addEventListener("online", done, { signal: over.signal });
    // Timers stand still while a phone has put the app away.
    const look = () => Date.now() >= end && done(null);
    document.addEventListener("visibilitychange", look, { signal: over.signal });
  });
  over.abort();
}
