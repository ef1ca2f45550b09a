// The page's address for a position.

import { address } from "../ui/router.js";
import { toHash } from "./sketch.js";

/** @param {import("./sketch.js").Sketch} sketch */
export function addressOf(sketch) {
  return address(`analyse${toHash(sketch)}`);
}
