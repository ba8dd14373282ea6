import type { GameEvent, GameStarted, GameWon, Player } from "../core/events.ts";
import { enemyOf, isHit, PLAYERS } from "../core/events.ts";
import type { ScheduledGame } from "./schedule.ts";

/** One agent's part in one game: all that the table needs of a log. */
export interface Outcome {
  /** The agent's place in the plan, and its opponent's. */
  readonly agent: number;
  readonly against?: number;
  readonly name: string;
  readonly game: number;
  readonly round: number;
  readonly file: string;
  readonly won: boolean;
  readonly sankFleet: boolean;
  readonly forfeit?: string;
  readonly shots: number;
  readonly misses: number;
  readonly ms: number;
  /** Carried only for a game that may be among the worst, in a run that keeps no logs. */
  log?: string;
}

const WORST_GAMES = 3;

export function outcomesOf(
  events: readonly GameEvent[],
  { index, round, name: file, pairing }: ScheduledGame,
): Outcome[] {
  const { players } = events[0] as GameStarted;
  const win = events.at(-1) as GameWon;
  const tally = { p1: { shots: 0, misses: 0, ms: 0 }, p2: { shots: 0, misses: 0, ms: 0 } };
  for (const event of events) {
    if (event.type === "shot.answered" && !isHit(event)) tally[enemyOf(event.player)].misses++;
    if (event.type !== "shot.fired") continue;
    tally[event.player].shots++;
    tally[event.player].ms += event.ms ?? 0;
  }
  return pairing.map((agent, seat) => {
    const player: Player = PLAYERS[seat];
    const won = win.player === player;
    const forfeit = won ? undefined : win.cause;
    return {
      agent: agent as number,
      against: pairing[1 - seat],
      name: players[player].name,
      game: index,
      round,
      file,
      won,
      sankFleet: won && win.reason === "fleet-sunk",
      forfeit,
      ...tally[player],
    };
  });
}

/** Forfeits are worst, then losses, then the games with most misses. */
export function worstOf(outcomes: readonly Outcome[]): Outcome[] {
  const badness = ({ forfeit, won }: Outcome): number => (forfeit ? 2 : won ? 0 : 1);
  return outcomes
    .toSorted((a, b) => badness(b) - badness(a) || b.misses - a.misses || a.game - b.game)
    .slice(0, WORST_GAMES);
}
