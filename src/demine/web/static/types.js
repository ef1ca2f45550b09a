// Short names for the service's types, which scripts/check-page generates from its OpenAPI schema.

/** @import {components, paths} from "schema" */

/**
 * @typedef {components["schemas"]} Schemas Each dataclass of a request or a reply, by its name.
 * @typedef {{
 *   [Path in keyof paths as Path extends `/api/${infer Name}` ? Name : never]:
 *     paths[Path]["post"]["responses"][200]["content"]["application/json"]
 * }} Replies
 */

/**
 * @typedef {Replies["game/open"]} Game
 * @typedef {Game["setup"]} Setup
 * @typedef {Schemas["Shape"]} Shape
 * @typedef {NonNullable<Game["start"]>} Cell Row and column.
 * @typedef {NonNullable<Game["ending"]>} Ending
 * @typedef {NonNullable<Game["run"]>} Run
 * @typedef {Run["choices"][number]} Reward
 * @typedef {NonNullable<Replies["rogue/standing"]["best"]>} BestRun
 * @typedef {Schemas["Play"]["moves"][number]} Move
 * @typedef {Move["action"]} Action
 * @typedef {Replies["game/hint"]["advice"]} Advice
 * @typedef {Replies["game/review"]["review"]} Review
 * @typedef {Replies["daily/calendar"]} Calendar
 * @typedef {Calendar["days"][string]} Day
 * @typedef {Replies["profile/stats"]["difficulties"][number]} Summary
 * @typedef {Replies["profile/welcome"]["placements"][number]} Placement
 * @typedef {Schemas["Creative"]} Creative
 * @typedef {Schemas["Diagram"]} Diagram
 * @typedef {Schemas["Screenshot"]} Screenshot
 * @typedef {Schemas["Tile"]} Tile
 * @typedef {Schemas["DoubtfulTile"]} Doubt
 * @typedef {Replies["analysis/odds"]} Chances
 * @typedef {Replies["analysis/search"]} Optimum
 */

export {};
