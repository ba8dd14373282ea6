/** Games on one machine: new, resumed or forked. */
import { basename } from "node:path";
import type { Agent } from "../agents/agent.ts";
import { readyAgent } from "../bots/named.ts";
import { drawSeed } from "../core/chance.ts";
import { enemyOf, type GameEvent, type GameStarted, PLAYERS, type Player } from "../core/events.ts";
import type { Game } from "../core/game.ts";
import { orThrow } from "../core/refusal.ts";
import { LogFile } from "../disk/log-file.ts";
import { newLogPath } from "../disk/saved.ts";
import { LiveGame, opening } from "../engine/live-game.ts";
import { Referee } from "../engine/referee.ts";
import { forkOf, keptByFork, PERSON, personIn, reseated, whyNotPlayOn } from "../engine/seating.ts";
import { secureChance } from "../engine/secure-chance.ts";
import { fold } from "../log/fold.ts";
import { warn } from "../ui/text/output.ts";
import { loadLog, requireIntact } from "./load.ts";
import type { Match, SeatFlags } from "./match.ts";

interface Seating {
  readonly you: Player;
  readonly opponent: Agent;
  /** Who sits where from now on. */
  readonly players: Game["players"];
}

export function newMatch(
  { rules, first, seed = drawSeed(secureChance) }: Pick<GameStarted, "rules" | "first" | "seed">,
  opponent: Agent,
  flags: SeatFlags,
): Match {
  const players = { p1: PERSON, p2: opponent.seat };
  return inNewLog(opening({ rules, players, first, seed }), { you: "p1", opponent, players }, flags);
}

export async function forkedMatch(
  path: string,
  events: readonly GameEvent[],
  seq: number,
  flags: SeatFlags,
): Promise<Match> {
  const kept = keptByFork(events, seq);
  const seating = await seatingOf(fold(kept), flags);
  return inNewLog(forkOf(kept, basename(path), seating.players), seating, flags);
}

export async function resumedMatch(path: string, flags: SeatFlags): Promise<Match> {
  const locked = path === "-" ? undefined : LogFile.reopen(path);
  try {
    const { events, state, appendable, fault } = locked ? requireIntact(path, locked.reading) : loadLog(path);
    const seating = await seatingOf(state, flags);
    const { players } = seating;
    const changed = PLAYERS.find((player) => players[player] !== state.players[player]);
    if (locked && appendable && !changed) {
      if (fault) locked.file.cutTornLine();
      return seated(events, locked.file, seating, flags);
    }
    const kept = changed ? forkOf(keptByFork(events, state.seq), basename(path), players) : events;
    const match = inNewLog(kept, seating, flags);
    locked?.file.close();
    warn(
      changed
        ? `${players[changed].name} takes over from ${state.players[changed].name}. A log names who fired, so the game goes on in a fork: ${match.path}`
        : `Only a file of UTF-8 JSON Lines can be appended to, so the game goes on in a copy: ${match.path}`,
    );
    return match;
  } catch (error) {
    locked?.file.close();
    throw error;
  }
}

async function seatingOf(game: Game, flags: SeatFlags): Promise<Seating> {
  orThrow(whyNotPlayOn(game, flags));
  const you = personIn(game, flags);
  const opponent = await readyAgent(flags.opponent ?? game.players[enemyOf(you)].agent, flags.timeout);
  return { you, opponent, players: reseated(game, { [you]: PERSON, [enemyOf(you)]: opponent.seat }) };
}

function inNewLog(events: readonly GameEvent[], seating: Seating, flags: SeatFlags): Match {
  return seated(events, LogFile.create(flags.save ?? newLogPath(), events), seating, flags);
}

function seated(
  events: readonly GameEvent[],
  file: LogFile,
  { you, opponent }: Seating,
  { place }: SeatFlags,
): Match {
  const game = new LiveGame(events, file);
  const referee = new Referee(game, { [you]: { placesByHand: !!place }, [enemyOf(you)]: opponent });
  return {
    referee,
    you,
    opponent,
    path: file.path,
    // A failure closes the game, and `finish` reports it.
    start: () => void referee.playOn().catch(() => {}),
    finish() {
      game.close();
      return game.whenClosed.finally(() => file.close());
    },
  };
}
