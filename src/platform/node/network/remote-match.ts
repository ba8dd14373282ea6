/** One side of a game between two machines, played by a person or by a program. */

import type { Match, SeatFlags } from "../../../app/matches/match.ts";
import { peerMatch, type SideOptions } from "../../../app/matches/peer-match.ts";
import { PLAYERS, type Seat } from "../../../game/events.ts";
import { Refusal } from "../../../game/refusal.ts";
import { Guest } from "../../../net/guest.ts";
import type { Host } from "../../../net/host.ts";
import { type HostOptions, hostRematch, resumeHosting } from "../../../net/host-game.ts";
import { joinRematch } from "../../../net/join.ts";
import { dialFromNode } from "../../../net/node-socket.ts";
import type { Peer } from "../../../net/peer.ts";
import { type Agent, LONGEST_NAME } from "../../../players/agent.ts";
import { readyAgent } from "../../../players/bots/named.ts";
import { cheats, isOpponent } from "../../../players/roster.ts";
import { isSamePlayer } from "../../../referee/seating.ts";
import { checkWritable } from "../files.ts";
import { LogFile } from "../log-file.ts";
import { hostSite } from "../page-assets.ts";
import { reopenFile } from "../reopen.ts";
import { newLogPath } from "../saved.ts";
import { loadSecrets } from "../secrets-file.ts";

/** Checks the log file and starts the program, so that a local failure comes before any connection. */
export async function prepareSide(
  flags: SeatFlags,
  defaultName: string,
): Promise<Pick<HostOptions, "seat" | "path"> & { program?: Agent }> {
  checkWritable(flags.save ?? newLogPath());
  const program = await programNamed(flags.agent, flags);
  const seat: Seat = {
    name: (flags.name ?? program?.seat.name ?? defaultName).slice(0, LONGEST_NAME),
    agent: program?.seat.agent ?? "human",
  };
  return { seat, program, path: () => flags.save ?? newLogPath() };
}

export function hostMatch(host: Host, side: SideOptions): Match {
  return peerMatch<Host>(
    host,
    { started: quitOnExit, rematch: (last) => hostRematch(last, newLogPath) },
    side,
  );
}

export function guestMatch(guest: Guest, side: SideOptions): Match {
  return peerMatch<Guest>(
    guest,
    {
      started: quitOnExit,
      rematch: (last) => joinRematch(last, (events) => LogFile.create(newLogPath(), events)),
    },
    side,
  );
}

export async function resumedRemoteMatch(path: string, flags: SeatFlags): Promise<Match> {
  const { events, state, log } = reopenFile(path);
  if (!log)
    throw new Refusal(
      "unwritable",
      `a network game goes on only in UTF-8 JSON Lines, which ${path} no longer is`,
    );
  log.cutTornLine();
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
  const side = { program, place: flags.place, note: standIn && `Fired by ${standIn}.` };
  const secrets = loadSecrets(path);
  const match =
    secrets.you === "p1"
      ? hostMatch(await resumeHosting(log, events, secrets, hostSite(secrets.url)), side)
      : guestMatch(new Guest(log, events, secrets, dialFromNode), side);
  return {
    ...match,
    notice: standIn && `${standIn} takes over from ${logged.name}, and the log notes it on each shot.`,
  };
}

/** Ctrl-C ends the process at once, and the other side should still be told. */
function quitOnExit(peer: Peer): void {
  const quit = (): void => peer.close();
  process.on("exit", quit);
  void peer.whenClosed.then(() => process.off("exit", quit));
}

export async function programNamed(name: string | undefined, flags: SeatFlags): Promise<Agent | undefined> {
  if (name && isOpponent(name) && cheats(name))
    throw new Refusal(
      "usage",
      `${name} cheats, and cannot see a fleet on another machine: choose an honest --agent`,
    );
  return name ? readyAgent(name, flags.timeout) : undefined;
}
