// The shapes of the backend's replies, which /openapi.json describes in full.

/**
 * @typedef {[number, number]} Cell Row and column.
 * @typedef {"dig" | "chord" | "flag" | "question" | "unmark"} Action
 * @typedef {{action: Action, cell: Cell}} Move
 * @typedef {"banner" | "interstitial" | "rewarded"} Placement
 * @typedef {"life" | "scout" | "lantern" | "purse"} Reward
 */

/**
 * @typedef {object} Setup
 * @property {number} width
 * @property {number} height
 * @property {number} mines
 * @property {string[]} rules
 * @property {boolean} no_guess
 * @property {string | null} grade
 */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {number} version
 * @property {"free" | "given" | "daily" | "rogue"} mode
 * @property {Setup} setup
 * @property {string} difficulty
 * @property {Cell[]} steps
 * @property {"ready" | "playing" | "won" | "lost"} status
 * @property {string} cells
 * @property {Cell | null} start
 * @property {Cell[]} exploded
 * @property {Cell[]} known
 * @property {number} milliseconds
 * @property {number} hints
 * @property {number} chances
 * @property {boolean} practice
 * @property {string | null} day
 * @property {number | null} coins
 * @property {number} hint_price
 * @property {number | null} chance_price
 * @property {Ending | null} ending
 * @property {Run | null} run
 */

/**
 * @typedef {object} Ending
 * @property {number} three_bv
 * @property {number} clicks
 * @property {number | null} speed
 * @property {number | null} efficiency
 * @property {number} cleared
 * @property {number} prize
 * @property {number | null} chance_price
 * @property {boolean} is_record
 * @property {Cell[]} wrong_flags
 * @property {string} layout
 * @property {string} last_position
 */

/**
 * @typedef {object} Run
 * @property {string} id
 * @property {string} seed
 * @property {"level" | "reward" | "won" | "lost"} phase
 * @property {number} level
 * @property {number} levels
 * @property {number} cleared
 * @property {number} lives
 * @property {string[]} new_rules
 * @property {Reward[]} choices
 * @property {number} milliseconds
 * @property {number} hints
 */

/**
 * @typedef {{clues: Cell[], safe: Cell[], mines: Cell[], text: string, uses_mine_total: boolean}} Step
 * @typedef {{cell: Cell, mine_probability: number}} Guess
 * @typedef {{steps: Step[], wrong_flags: Cell[], guess: Guess | null}} Advice
 */

/**
 * @typedef {object} Day The first attempt at a daily board.
 * @property {"playing" | "won" | "lost"} outcome
 * @property {boolean} on_time
 * @property {number} milliseconds
 * @property {number} three_bv
 * @property {number} hints
 * @property {number} chances
 */

/**
 * @typedef {{streak: number, best_streak: number, first_day: string, days: Record<string, Day>}} Calendar
 * @typedef {{milliseconds: number, three_bv: number, ended: number}} Win
 * @typedef {{seed: string, cleared: number, milliseconds: number}} BestRun
 * @typedef {{file: string, text: string, link: string | null, seconds: number | null}} Creative
 */

/**
 * @typedef {object} Summary
 * @property {string} difficulty
 * @property {number} played
 * @property {number} won
 * @property {number} streak
 * @property {number} best_streak
 * @property {number | null} best_milliseconds
 * @property {number | null} median_milliseconds
 * @property {number | null} best_speed
 * @property {number | null} median_speed
 * @property {number} helped_played
 * @property {number} helped_won
 * @property {Win[]} latest_wins
 */

/**
 * @typedef {{grid: string[], mines: number | null, rules: string[], cut: string[]}} Diagram
 * @typedef {{picture: string, sign: string}} Tile
 * @typedef {{cell: Cell, signs: string, picture: string | null}} Doubt
 * @typedef {{text: string, cells: Cell[]}} Conflict
 * @typedef {{mine_probability: (number | null)[][], density: number | null, conflict: Conflict | null}} Chances
 * @typedef {{best_moves: Cell[], wins: string | null, layouts: string | null, reason: string | null, timed_out: boolean}} Optimum
 */

/**
 * @typedef {{
 *   "game/open": Game,
 *   "game/look": Game,
 *   "game/play": Game,
 *   "game/restart": Game,
 *   "game/second-chance": Game,
 *   "game/concede": Game,
 *   "game/hint": {advice: Advice, first_dig: Cell | null, game: Game},
 *   "game/review": {review: {advice: Advice, risk: number}},
 *   "game/export": {data: string, notes: string[]},
 *   "daily/open": Game,
 *   "daily/calendar": Calendar,
 *   "rogue/standing": {game: Game | null, best: BestRun | null, best_helped: BestRun | null, levels: number},
 *   "rogue/start": Game,
 *   "rogue/choose": Game,
 *   "profile/welcome": {coins: number, placements: Placement[]},
 *   "profile/stats": {difficulties: Summary[]},
 *   "profile/export": object,
 *   "profile/import": {results: number, days: number, runs: number, coins: number},
 *   "profile/delete": object,
 *   "sponsor/next": {creative: Creative | null, ticket: string | null},
 *   "sponsor/seen": object,
 *   "analysis/odds": Chances,
 *   "analysis/step": {advice: Advice},
 *   "analysis/search": Optimum,
 *   "analysis/read": {position: Diagram | null, notes: string[], screenshot: {doubts: Doubt[], unnamed: Tile[], is_by_names: boolean} | null},
 * }} Replies
 */

export {};
