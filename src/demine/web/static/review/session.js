// The games in a session file, to choose one from.

/** @import {Schemas} from "../types.js" */

import { button, h } from "../ui/dom.js";
import { clockTime } from "../ui/wording.js";

const OUTCOMES = { won: "Won", lost: "Lost", unfinished: "Unfinished" };

/** @param {readonly Schemas["SessionGame"][]} games @param {(data: string) => void} open @param {() => void} keep */
export function sessionGames(games, open, keep) {
  const items = games.map(({ data, board, outcome, milliseconds }, index) => {
    const result =
      outcome === "unreadable"
        ? "Cannot be read"
        : `${OUTCOMES[outcome]} ${clockTime(milliseconds, 1)}`;
    const choice = h(
      "button",
      { type: "button", onclick: () => open(data) },
      h("span", {}, h("strong", {}, `Game ${index + 1}`), h("span", { class: "quiet" }, board)),
      h("span", { "data-outcome": outcome }, result),
      h("span", { class: "go" }, "Review"),
    );
    return h("li", {}, choice);
  });
  const list = h("ol", { class: "past-games" }, ...items);
  return h(
    "section",
    { class: "card wide" },
    h("h2", {}, "Games in this session"),
    button("Keep them all", keep),
    list,
  );
}
