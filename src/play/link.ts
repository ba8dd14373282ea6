import type { Chance } from "../core/chance.ts";
import type { Due } from "../core/due.ts";
import type { Draft, Player } from "../core/events.ts";

/** What the loop needs to know when only one of the seats is on this machine. */
export interface Link {
  readonly you: Player;
  /** For a program's aim. The log of a network game has no seed. */
  readonly seed: number;
  /** For the fleet, which must not follow from anything that the other side sees. */
  readonly chance: Chance;
  /** Whether this side has to supply what is due, or to wait for it. */
  isOurs(due: Due): boolean;
  reveal(): Draft;
}
