/** All that stats and training need of one game, as plain data that a cache can keep. */
import {
  type Answer,
  answersTo,
  type GameEvent,
  type GameStarted,
  type GameWon,
  PLAYERS,
  type Player,
  type Ship,
  type SquareName,
  startOf,
  winIn,
} from "../game/events.ts";
import { fold } from "../game/fold.ts";
import { mean } from "../game/numbers.ts";
import { isOnPaper } from "../game/state.ts";
import { isSolo } from "../game/turns.ts";
import { type Grade, gradeShots } from "./grades.ts";
import { isMistake, lessonsOf } from "./lessons.ts";
import type { Reason } from "./reasons.ts";

/** A summary of another version is made again. Raise it when the same log would give another summary. */
export const SUMMARY_VERSION = 5;
/** The shots that count as "where you shoot first". */
export const FIRST_SHOTS = 10;
/** Lessons kept from one game, for training. */
const MOST_POSITIONS = 4;

export interface GameSummary extends Pick<GameStarted, "rules" | "players" | "daily" | "at"> {
  readonly version: number;
  /** The same in every copy of a log. */
  readonly id: string;
  /** The squares that were fired at, and then "end". A copy that was made earlier has the start of this text. */
  readonly moves: string;
  readonly isFork: boolean;
  readonly isOnPaper: boolean;
  readonly end?: Pick<GameWon, "player" | "reason">;
  /** One for each person at this machine. */
  readonly sides: readonly SideSummary[];
}

export interface SideSummary {
  readonly player: Player;
  readonly shots: number;
  readonly hints: number;
  /** Left out in a solo game, where no one shoots at it. */
  readonly fleet?: readonly Ship[];
  readonly firstShots: readonly SquareName[];
  readonly graded: number;
  /** The mean share of the best square's chance that a shot had. Null with no shot to judge by. */
  readonly aim: number | null;
  /** How many shots were marked, by reason. */
  readonly mistakes: Readonly<Partial<Record<Reason, number>>>;
  readonly lessonShots: readonly LessonShot[];
  /** Only as many as the positions of `lessonShots` need. */
  readonly answers: readonly Answer[];
}

/** The shot that shows a lesson best. */
export interface LessonShot extends Pick<Grade, "number" | "square"> {
  readonly reason: Reason;
  /** How many answers its player had. */
  readonly known: number;
  /** The chance given up, which grows with the length of the lesson. */
  readonly cost: number;
}

/** Awaited after each shot, so that a screen can respond. It can throw to stop the work. */
export type Pause = () => void | Promise<void>;

/**
 * The summary of an intact log. An unfinished game is not graded, since training on it would be a hint that its log
 * does not note. Nor is one on paper, whose shots were advised, or the part of a fork that its parent has.
 */
export async function summarise(
  events: readonly GameEvent[],
  pause?: Pause,
  wanted = (_square: SquareName): boolean => true,
): Promise<GameSummary> {
  const { rules, players, first, daily, at, seed, forkedFrom } = startOf(events);
  const win = winIn(events);
  // The two fleets' events, which follow the start, show whether a game is on paper.
  const onPaper = isOnPaper(fold(events.slice(0, 3)));
  const people = PLAYERS.filter((player) => players[player].agent === "human");
  const shooters = people.filter((player) => !isSolo(rules) || player === first);
  const isGraded = (seq: number): boolean => {
    const shot = events[seq];
    if (seq <= (forkedFrom?.seq ?? 0) || shot.type !== "shot.fired") return false;
    return shooters.includes(shot.player) && wanted(shot.square);
  };
  const grades: Grade[] = [];
  for (const grade of win && !onPaper ? gradeShots(events, isGraded) : []) {
    grades.push(grade);
    await pause?.();
  }
  grades.sort((a, b) => a.seq - b.seq);
  return {
    version: SUMMARY_VERSION,
    // A fork has its parent's start time, so its first event of its own tells it from other forks.
    id: JSON.stringify([at ?? seed, players, forkedFrom && [forkedFrom.seq, events[forkedFrom.seq + 1]?.at]]),
    moves:
      events.map((event) => (event.type === "shot.fired" ? `${event.square} ` : "")).join("") +
      (win ? "end" : ""),
    rules,
    players,
    ...(at && { at }),
    ...(daily && { daily }),
    ...(win && { end: { player: win.player, reason: win.reason } }),
    isFork: forkedFrom !== undefined,
    isOnPaper: onPaper,
    sides: shooters.map((player) => sideOf(events, player, grades)),
  };
}

export function hintsTaken(events: readonly GameEvent[], player: Player): number {
  return events.filter((event) => event.type === "hint.taken" && event.player === player).length;
}

function sideOf(events: readonly GameEvent[], player: Player, grades: readonly Grade[]): SideSummary {
  const { rules } = events[0] as GameStarted;
  const answers = answersTo(events, player);
  const own = grades.filter((grade) => grade.player === player);
  const shares = own.flatMap(({ chance, bestChance }) => (bestChance > 0 ? [chance / bestChance] : []));
  const mistakes: Partial<Record<Reason, number>> = {};
  for (const { reason } of own.filter(isMistake)) mistakes[reason] = (mistakes[reason] ?? 0) + 1;
  const lessonShots = lessonsOf(own, player)
    .map(({ reason, seq, square, shots }): LessonShot => {
      const { number, chance, bestChance } = own.find((grade) => grade.seq === seq) as Grade;
      const known = answers.filter((answer) => answer.seq < seq).length;
      return { number, square, reason, known, cost: (bestChance - chance) * Math.sqrt(shots.length) };
    })
    .filter(({ cost }) => cost > 0)
    .sort((a, b) => b.cost - a.cost)
    .slice(0, MOST_POSITIONS);
  const [fleet] = events.flatMap((event) =>
    "ships" in event && event.ships && event.player === player && !isSolo(rules) ? [event.ships] : [],
  );
  return {
    player,
    shots: answers.length,
    hints: hintsTaken(events, player),
    ...(fleet && { fleet }),
    firstShots: answers.slice(0, FIRST_SHOTS).map(({ square }) => square),
    graded: own.length,
    aim: shares.length > 0 ? mean(shares) : null,
    mistakes,
    lessonShots,
    answers: answers
      .slice(0, Math.max(0, ...lessonShots.map(({ known }) => known)))
      .map(({ square, result, ship, cleared }) => ({
        square,
        result,
        ...(ship && { ship }),
        ...(cleared && { cleared }),
      })),
  };
}
