import { type Declined, Peer } from "../../net/peer.ts";
import type { Agent } from "../../players/agent.ts";
import type { Match, SeatFlags } from "./match.ts";

export interface Side extends Pick<SeatFlags, "place"> {
  /** It plays in the place of a person. */
  readonly program?: Agent;
  /** Goes on each of the program's shots. */
  readonly note?: string;
}

/** One side of a game between two machines. `next` is the way to its rematch. */
export function peerMatch<Role extends Peer>(
  peer: Role,
  next: (peer: Role) => Promise<Role | Declined>,
  { place, program, note }: Side,
): Match {
  return {
    referee: peer.seat(program ?? { placesByHand: !!place }, { note }),
    you: peer.you,
    people: program ? [] : [peer.you],
    path: peer.log.path,
    flags: { place },
    terms: { allowsHints: () => peer.allowsHints, offersRematch: () => peer.awaitsRematch },
    start(tell) {
      peer.onNews = tell;
      peer.start();
    },
    finish: () => peer.finish().finally(() => peer.log.close()),
    async rematch(display) {
      const waiting = [`Waiting for ${peer.enemyName} to agree…`];
      const outcome = await display.waitFor("Rematch", waiting, next(peer));
      if (outcome instanceof Peer) return peerMatch(outcome, next, { place });
      peer.close();
      if (typeof outcome === "object") peer.onNews(outcome.declined);
      return outcome === "quit" ? outcome : "back";
    },
    async dismiss() {
      peer.close();
      await program?.close?.();
    },
  };
}
