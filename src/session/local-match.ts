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
import {
  forkOf,
  keptByFork,
  opponentIn,
  PERSON,
  personIn,
  reseated,
  twoPeople,
  whyNotPlayOn,
} from "../engine/seating.ts";
import { secureChance } from "../engine/secure-chance.ts";
import { fold } from "../log/fold.ts";
import { loadLog, requireIntact } from "./load.ts";
import type { Match, SeatFlags } from "./match.ts";

interface Seating {
  readonly you: Player;
  /** None for a second person. */
  readonly opponent?: Agent;
  /** Who sits where from now on. */
  readonly players: Game["players"];
}

/** A program that is ready to play, or none for "human". */
export async function opponentNamed(name: string, timeout?: number): Promise<Agent | undefined> {
  return name === "human" ? undefined : readyAgent(name, timeout);
}

export function newMatch(
  { rules, first, seed = drawSeed(secureChance) }: Pick<GameStarted, "rules" | "first" | "seed">,
  opponent: Agent | undefined,
  flags: SeatFlags,
): Match {
  const players = opponent ? { p1: PERSON, p2: opponent.seat } : twoPeople();
  return inNewLog(opening({ rules, players, first, seed }), { you: "p1", opponent, players }, flags);
}

/** Against the computer, the same side starts again. Two people take turns. */
export async function rematchAgainst(
  { referee, you, flags }: Match,
  against: Agent | string | undefined,
): Promise<Match> {
  const { rules, first } = referee.game.state;
  const opponent = typeof against === "string" ? await opponentNamed(against) : against;
  await opponent?.wake?.();
  const starts = opponent ? (first === you ? "p1" : "p2") : enemyOf(first);
  return newMatch({ rules, first: starts }, opponent, { place: flags.place });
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
    const notice = changed
      ? `${players[changed].name} takes over from ${state.players[changed].name}. A log names who fired, so the game goes on in a fork: ${match.path}`
      : `Only a file of UTF-8 JSON Lines can be appended to, so the game goes on in a copy: ${match.path}`;
    return { ...match, notice };
  } catch (error) {
    locked?.file.close();
    throw error;
  }
}

async function seatingOf(game: Game, flags: SeatFlags): Promise<Seating> {
  orThrow(whyNotPlayOn(game, flags));
  const you = personIn(game, flags);
  const opponent = await opponentNamed(opponentIn(game, flags), flags.timeout);
  const seat = opponent?.seat ?? twoPeople()[enemyOf(you)];
  return { you, opponent, players: reseated(game, { [you]: PERSON, [enemyOf(you)]: seat }) };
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
  const person = { placesByHand: !!place };
  const referee = new Referee(game, { [you]: person, [enemyOf(you)]: opponent ?? person });
  const match: Match = {
    referee,
    you,
    opponent,
    people: opponent ? [you] : PLAYERS,
    path: file.path,
    flags: { as: you, place },
    // A failure closes the game, and `finish` reports it.
    start: () => void referee.playOn().catch(() => {}),
    finish() {
      game.close();
      return game.whenClosed.finally(() => file.close());
    },
    rematch: () => rematchAgainst(match, opponent),
    dismiss: async () => opponent?.close?.(),
  };
  return match;
}
