// The player's preferences, which belong to the device.

const KEY = "demine-settings";
const DEFAULTS = {
  theme: "system",
  holdMs: 300,
  questionMarks: false,
  vibrate: true,
  offerChances: true,
};

export const settings = { ...DEFAULTS, ...recall("localStorage", KEY) };

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
prefersDark.addEventListener("change", applyTheme);
applyTheme();

/** @param {Partial<typeof DEFAULTS>} changes */
export function changeSettings(changes) {
  remember("localStorage", KEY, Object.assign(settings, changes));
  applyTheme();
}

/**
 * A stored value, or null. A browser may forbid storage, and the game must go on without it.
 * @param {"localStorage" | "sessionStorage"} place @param {string} key
 */
export function recall(place, key) {
  try {
    return JSON.parse(window[place].getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** @param {"localStorage" | "sessionStorage"} place @param {string} key @param {unknown} value */
export function remember(place, key, value) {
  try {
    window[place].setItem(key, JSON.stringify(value));
  } catch {
    // It then lasts as long as the page.
  }
}

function applyTheme() {
  const isDark = settings.theme === "system" ? prefersDark.matches : settings.theme === "dark";
  const root = document.documentElement;
  root.dataset.theme = isDark ? "dark" : "light";
  const colour = getComputedStyle(root).getPropertyValue("--page");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
}
