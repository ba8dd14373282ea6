import { isDeepStrictEqual } from "node:util";
import { regretOf } from "../coach/regret.ts";
import {
  answersTo,
  enemyOf,
  type GameEvent,
  type GameStarted,
  type GameWon,
  isHit,
  PLAYERS,
  type Player,
  type Seat,
  type Ship,
} from "../game/events.ts";
import { isSolo } from "../game/turns.ts";
import { cheats } from "../players/roster.ts";
import { drawnFleet } from "../referee/referee.ts";
import type { Attack } from "./results/luck.ts";
import type { ScheduledGame } from "./schedule.ts";

/** One agent's part in one game: all that the table needs of a log. */
export interface EntrantOutcome {
  /** The agent's place in the plan, and its opponent's. */
  readonly agent: number;
  readonly against?: number;
  readonly player: Player;
  readonly seat: Seat;
  readonly game: number;
  readonly round: number;
  readonly file: string;
  readonly won: boolean;
  readonly sankFleet: boolean;
  readonly forfeit?: string;
  /** The forfeit's details. */
  readonly message?: string;
  readonly shots: number;
  readonly misses: number;
  readonly ms: number;
  /** Of all its shots together. Only if the run asks for it. */
  readonly regret?: number;
  /** Only where luck can be judged, and needs to be. */
  readonly attack?: Attack;
  /** Carried only for a game that may be among the worst, in a run that keeps no logs. */
  log?: string;
}

const WORST_GAMES = 3;

export function outcomesOf(
  events: readonly GameEvent[],
  game: ScheduledGame,
  withRegret = false,
): EntrantOutcome[] {
  const { index, round, name: file, pairing } = game;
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
      agent,
      against: pairing[1 - seat],
      player,
      seat: players[player],
      game: index,
      round,
      file,
      won,
      sankFleet: won && win.reason === "fleet-sunk",
      forfeit,
      message: forfeit && win.note,
      ...tally[player],
      regret: withRegret ? regretOf(events, player) : undefined,
      attack: attackBy(player, events, game),
    };
  });
}

/** A fleet that its owner placed is not judged, since an honest bot may have learned the owner's habits. */
function attackBy(player: Player, events: readonly GameEvent[], game: ScheduledGame): Attack | undefined {
  const { players, rules, seed = 0 } = events[0] as GameStarted;
  const [{ agent }, enemy] = [players[player], enemyOf(player)];
  if (agent !== "bot" && !cheats(agent)) return undefined;
  const placed = events.find((event) => event.type === "fleet.placed" && event.player === enemy);
  const ships: Ship[] | undefined = placed && "ships" in placed ? placed.ships : undefined;
  const isDealt = game.log.dealt || isSolo(rules);
  if (!ships || !(isDealt || isDeepStrictEqual(ships, drawnFleet(rules, seed, enemy)))) return undefined;
  const answers = answersTo(events, player).map(({ seq, type, at, player, ...answer }) => answer);
  return { fleet: JSON.stringify(ships), file: game.name, answers };
}

/** Forfeits are worst, then losses, then the games with most misses. */
export function worstOf(outcomes: readonly EntrantOutcome[]): EntrantOutcome[] {
  const badness = ({ forfeit, won }: EntrantOutcome): number => (forfeit ? 2 : won ? 0 : 1);
  return outcomes
    .toSorted(
      (a, b) =>
        badness(b) - badness(a) || b.misses - a.misses || a.round - b.round || (a.file < b.file ? -1 : 1),
    )
    .slice(0, WORST_GAMES);
}
