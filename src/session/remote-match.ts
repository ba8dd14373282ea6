/** One side of a game between two machines, played by a person or by a program. */
import type { Agent } from "../agents/agent.ts";
import { cheats, isOpponent } from "../agents/roster.ts";
import { readyAgent } from "../bots/named.ts";
import { PLAYERS, type Seat } from "../core/events.ts";
import { Refusal } from "../core/refusal.ts";
import { checkWritable } from "../disk/files.ts";
import { LogFile } from "../disk/log-file.ts";
import { newLogPath } from "../disk/saved.ts";
import { isSamePlayer } from "../engine/seating.ts";
import { type Meeting, rejoinGame, rematchOf } from "../net/meet.ts";
import { Peer } from "../net/peer.ts";
import { LONGEST_NAME } from "../net/wire.ts";
import { requireIntact } from "./load.ts";
import type { Match, SeatFlags } from "./match.ts";

/** Everything that can be refused is tried before the other side is troubled. */
export async function prepareSide(
  flags: SeatFlags & { readonly name?: string },
  defaultName: string,
): Promise<Pick<Meeting, "seat" | "path"> & { program?: Agent }> {
  checkWritable(flags.save ?? newLogPath());
  const program = await programNamed(flags.agent, flags);
  const seat: Seat = {
    name: (flags.name ?? program?.seat.name ?? defaultName).slice(0, LONGEST_NAME),
    agent: program?.seat.agent ?? "human",
  };
  return { seat, program, path: () => flags.save ?? newLogPath() };
}

export function remoteMatch(
  peer: Peer,
  program: Agent | undefined,
  { place }: SeatFlags,
  note?: string,
): Match {
  return {
    referee: peer.seat(program ?? { placesByHand: !!place }, { note }),
    you: peer.you,
    people: program ? [] : [peer.you],
    path: peer.file.path,
    flags: { place },
    terms: { allowsHints: () => peer.allowsHints, offersRematch: () => peer.awaitsRematch },
    start(tell) {
      peer.onNews = tell;
      peer.start();
    },
    finish: () => peer.finish().finally(() => peer.file.close()),
    async rematch(display) {
      const waiting = [`Waiting for ${peer.enemyName} to agree…`];
      const outcome = await display.waitFor("Rematch", waiting, rematchOf(peer, newLogPath));
      if (outcome instanceof Peer) return remoteMatch(outcome, undefined, { place });
      peer.close();
      if (typeof outcome === "object") peer.onNews(outcome.refused);
      return outcome === "quit" ? outcome : "back";
    },
    async dismiss() {
      peer.close();
      await program?.close?.();
    },
  };
}

export async function resumedRemoteMatch(path: string, flags: SeatFlags): Promise<Match> {
  const { file, reading } = LogFile.reopen(path);
  const { events, state, appendable, fault } = requireIntact(path, reading);
  if (!appendable)
    throw new Refusal(
      "unwritable",
      `a network game goes on only in UTF-8 JSON Lines, which ${path} no longer is`,
    );
  if (fault) file.cutTornLine();
  const logged = state.players[PLAYERS.find((player) => state.players[player].agent !== "remote") ?? "p1"];
  const named = flags.agent ?? flags.opponent;
  if (logged.agent === "bot" && !named)
    throw new Refusal(
      "usage",
      "a bot played this side, and a log never holds a command: name it again with --agent",
    );
  const program = await programNamed(named ?? (isOpponent(logged.agent) ? logged.agent : undefined), flags);
  // The other side has the same game, so it cannot go on in a fork.
  const standIn = program && !isSamePlayer(logged, program.seat) ? program.seat.name : undefined;
  const match = remoteMatch(
    await rejoinGame(file, events),
    program,
    flags,
    standIn && `Fired by ${standIn}.`,
  );
  return {
    ...match,
    notice: standIn && `${standIn} takes over from ${logged.name}, and the log notes it on each shot.`,
  };
}

async function programNamed(name: string | undefined, flags: SeatFlags): Promise<Agent | undefined> {
  if (name && isOpponent(name) && cheats(name))
    throw new Refusal(
      "usage",
      `${name} cheats, and cannot see a fleet on another machine: choose an honest --agent`,
    );
  return name ? readyAgent(name, flags.timeout) : undefined;
}
