/** What a club takes from its users. Beyond a limit, it refuses at once. */
import { LRUCache } from "lru-cache";
import { Refusal } from "../game/refusal.ts";

/** `--limits` multiplies these. */
const COUNTS = {
  /** For each player, or for each address without a token. A message on a socket counts too. */
  requestsPerMinute: 6_000,
  /** New players, wrong invitations and device codes, for each address. */
  signUpsPerHour: 200,
  /** Challenges and unfinished games, for each player. */
  openGames: 50,
  connections: 10_000,
  socketsPerAddress: 200,
  gamesPerSocket: 100,
};

export type ClubLimits = Readonly<typeof COUNTS>;

export const MOST_BODY_BYTES = 16_384;
/** A socket with more than this still to be sent is closed. Its reader can come back and catch up. */
export const MOST_UNSENT_BYTES = 262_144;

export function clubLimits(factor = 1): ClubLimits {
  const raised = Object.entries(COUNTS).map(([name, count]) => [name, count * factor]);
  return Object.fromEntries(raised);
}

/** Counts what each caller does within a window of time. */
export class RateLimit {
  private readonly counts: LRUCache<string, { count: number }>;

  constructor(
    private readonly most: number,
    windowMs: number,
    private readonly what: string,
  ) {
    this.counts = new LRUCache({ max: 50_000, ttl: windowMs });
  }

  count(caller: string): void {
    const counted = this.counts.get(caller);
    if (!counted) this.counts.set(caller, { count: 1 });
    else if (++counted.count > this.most) {
      const seconds = Math.ceil(this.counts.getRemainingTTL(caller) / 1000);
      throw new Refusal("too-many", `the limit is ${this.most} ${this.what}: try again in ${seconds} s`);
    }
  }
}
