import { Refusal } from "../../game/refusal.ts";
import type { Peer } from "../../net/peer.ts";
import type { Agent } from "../../players/agent.ts";
import type { Match, SeatFlags } from "./match.ts";

export interface SideOptions extends Pick<SeatFlags, "place"> {
  /** It plays in the place of a person. */
  readonly program?: Agent;
  /** A note to add to each of the program's shots. */
  readonly note?: string;
}

/** How a platform deals with each game of a series. */
export interface PeerHooks<Role> {
  started(peer: Role): void;
  /** Resolves to nothing if the rematch is off. */
  rematch(peer: Role): Promise<Role | undefined>;
}

/** One side of a game between two machines. */
export function peerMatch<Role extends Peer>(
  peer: Role,
  hooks: PeerHooks<Role>,
  { place, program, note }: SideOptions,
): Match {
  return {
    referee: peer.seat(program ?? { placesByHand: !!place }, { note }),
    you: peer.you,
    people: program ? [] : [peer.you],
    path: peer.log.path,
    flags: { place },
    extras: {
      series: peer.secrets.series,
      allowsHints: () => peer.allowsHints,
      offersRematch: () => peer.offersRematch,
      isRevealLate: () => peer.isRevealLate,
      isEnemyAway: () => peer.isEnemyAway,
    },
    start(tell, onChange) {
      peer.onNews = tell;
      if (onChange) peer.subscribe(onChange);
      peer.start();
      hooks.started(peer);
    },
    finish: () => peer.finish(),
    async rematch(signal) {
      // Cancelling the wait also disconnects.
      const giveUp = (): void => peer.close();
      signal.addEventListener("abort", giveUp);
      const next = await hooks.rematch(peer);
      signal.removeEventListener("abort", giveUp);
      if (next) return peerMatch(next, hooks, { place });
      throw new Refusal("network", "there is no rematch");
    },
    async dismiss() {
      peer.close();
      await program?.close?.();
    },
  };
}
