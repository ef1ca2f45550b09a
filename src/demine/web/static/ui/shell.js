// What is on every page: the bar of links, the settings and the notices.

import { openDialog } from "./dialog.js";
import { button, checkbox, field, h, select } from "./dom.js";
import { controlsGuide } from "./guide.js";
import { icon } from "./icons.js";
import { notices } from "./notices.js";
import { changeSettings, settings } from "./settings.js";

/** @typedef {{path: string, name: string}} Page */

/** @param {Page[]} pages @param {Page} current @param {HTMLElement} main */
export function showShell(pages, current, main) {
  document.title = `${current.name} · demine`;
  const links = pages.map((page) =>
    h("a", { href: page.path, "aria-current": page === current && "page" }, page.name),
  );
  const logo = h("img", { src: "/static/icon.svg", alt: "", width: 26, height: 26 });
  const header = h(
    "header",
    {},
    h("h1", {}, logo, h("span", {}, "demine")),
    h("nav", { "aria-label": "Pages" }, ...links),
    button(icon("settings"), openSettings, { class: "plain", "aria-label": "Settings and help" }),
  );
  document.body.append(header, main, notices);
}

/** In place of a page that could not open. @param {unknown} error @param {string} wayOut */
export function failure(error, wayOut) {
  return h(
    "section",
    { class: "card failure", role: "alert" },
    h("h2", {}, "This cannot be opened"),
    h("p", {}, error instanceof Error ? error.message : String(error)),
    h("a", { class: "button primary", href: wayOut }, "Start afresh"),
  );
}

function openSettings() {
  const themes = { system: "Same as the device", light: "Light", dark: "Dark" };
  const theme = select(themes, settings.theme, {
    onchange: () => changeSettings({ theme: theme.value }),
  });
  const holdLabel = () => `Hold time for a flag: ${settings.holdMs} ms`;
  const hold = h("input", { type: "range", min: 150, max: 800, step: 25, value: settings.holdMs });
  const holdField = field(holdLabel(), hold);
  hold.addEventListener("input", () => {
    changeSettings({ holdMs: hold.valueAsNumber });
    holdField.firstElementChild?.replaceChildren(holdLabel());
  });
  /** @param {string} label @param {"questionMarks" | "vibrate" | "offerChances"} name */
  const option = (label, name) =>
    checkbox(label, {
      checked: settings[name],
      onchange: (event) => changeSettings({ [name]: event.target.checked }),
    });
  openDialog(
    "Settings",
    field("Theme", theme),
    holdField,
    h(
      "div",
      {},
      option("Question marks", "questionMarks"),
      option("Vibrate on a long press", "vibrate"),
      option("Offer a second chance after a mine", "offerChances"),
    ),
    h("h3", {}, "How to play"),
    controlsGuide(),
    h("p", { class: "quiet" }, "Wins and the daily board earn coins. Coins buy a second chance."),
  );
}
