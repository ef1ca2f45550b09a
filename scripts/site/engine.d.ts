/** Row and column, counted from 0. */
export type Cell = [row: number, column: number];
export type Rule =
  | "hex"
  | "triangles"
  | "cross"
  | "wrap"
  | "knight"
  | "multiple"
  | "negation"
  | "liar"
  | "off-by-one"
  | "quad"
  | "triplet"
  | "balance";
export type Grade = "single" | "pair" | "mine-count" | "enumeration";

/**
 * What a player sees: digits, `A` to `D` for 10 to 13, `x` for hidden and `!` for a flag.
 * `mines` includes the flags.
 */
export interface Position {
  grid: string[];
  mines?: number | null;
  rules?: Rule[];
  cut?: ("top" | "bottom" | "left" | "right")[];
}

/** Every square: `*` for a mine, and else its number. It needs no guess from `start`. */
export interface Layout {
  grid: string[];
  mines?: number;
  rules?: Rule[];
  start?: Cell | null;
  grade?: Grade | null;
}

export interface Order {
  /** A name such as `expert`, or `WIDTHxHEIGHT/MINES`. */
  board: string;
  seed?: number;
  start?: Cell;
  grade?: Grade;
  /** The fewest hard moments. */
  hard?: number;
  rules?: Rule[];
  no_guess?: boolean;
  first_click?: "any" | "safe" | "opening";
}

export interface Verdict {
  no_guess: boolean;
  grade: Grade | null;
  "3bv": number;
  hard_moments: number | null;
  start: Cell | null;
  stuck: Position | null;
}

export interface Step {
  rule: Grade;
  clues: Cell[];
  safe: Cell[];
  mines: Cell[];
  uses_mine_total: boolean;
  text: string;
  pattern: string | null;
  argument: { add: Cell[]; subtract: Cell[]; total: -1 | 0 | 1 } | null;
  flagged: boolean;
}

export interface Hint {
  steps: Step[];
  wrong_flags: Cell[];
  guess: { cell: Cell; mine_probability: number } | null;
}

export interface Odds {
  /** In decimal, or null with no mine total. */
  layouts: string | null;
  /** Null where a square is open. */
  mine_probability: (number | null)[][];
  safe: Cell[];
  mines: Cell[];
}

export interface Move {
  /** 0 digs and 1 flags. */
  action: 0 | 1;
  cell: Cell;
  mine_probability: number;
}

/** Given a layout, `hint`, `odds` and `move` see only the opening from its start. */
export interface Demine {
  /** It has a `seed` if the order had none. */
  generate(order: Order): Promise<Layout & { mines: number; seed?: number }>;
  check(layout: Layout): Promise<Verdict>;
  hint(position: Position & { all?: boolean }): Promise<Hint>;
  odds(position: Position & { density?: number }): Promise<Odds>;
  move(position: Position & { goal?: "survive" | "win" }): Promise<Move>;
}

export class DemineError extends Error {
  /** 2 for bad input, and 3 for a limit. */
  status: 2 | 3;
  /** Those that conflict, in an impossible position. */
  cells: Cell[];
}

/** Starts the engine, in this thread. That takes about a second, so keep what it gives. */
export function load(): Promise<Demine>;
