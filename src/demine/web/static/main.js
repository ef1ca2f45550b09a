// Every address serves this one page. The path says which module fills it.

import { h } from "./ui/dom.js";
import { failure, showShell } from "./ui/shell.js";

const PAGES = [
  { path: "/", name: "Play", load: () => import("./pages/game.js") },
  { path: "/daily", name: "Daily", load: () => import("./pages/daily.js") },
  { path: "/rogue", name: "Rogue", load: () => import("./pages/rogue.js") },
  { path: "/analyse", name: "Analyse", load: () => import("./pages/analyse.js") },
  { path: "/stats", name: "Stats", load: () => import("./pages/stats.js") },
];

const page = PAGES.find(({ path }) => path === location.pathname) ?? PAGES[0];
const main = h("main");
showShell(PAGES, page, main);
try {
  await (await page.load()).show(main);
} catch (error) {
  main.className = "";
  main.replaceChildren(failure(error, page.path === "/" ? "/?board=easy" : page.path));
}
