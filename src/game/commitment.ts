import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { formatFleet } from "./board/ship.ts";
import type { Commitment, Salt, Ship } from "./events.ts";

/** A hash that fixes a fleet without showing it. The salt stops the enemy from finding it by hashing every layout. */
export function commitTo(ships: readonly Ship[], salt: Salt): Commitment {
  return bytesToHex(sha256(utf8ToBytes(`${salt};${formatFleet(ships)}`)));
}
