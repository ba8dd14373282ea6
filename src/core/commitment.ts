import { createHash } from "node:crypto";
import type { Commitment, Salt, Ship } from "./events.ts";
import { formatShip } from "./ship.ts";

/** Binds a player to a fleet without showing it: the salt keeps the enemy from trying every layout. */
export function commitTo(ships: readonly Ship[], salt: Salt): Commitment {
  return createHash("sha256")
    .update([salt, ...ships.map(formatShip).sort()].join(";"))
    .digest("hex");
}
