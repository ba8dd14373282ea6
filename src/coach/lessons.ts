import type { Player, SquareName } from "../game/events.ts";
import { sum } from "../game/numbers.ts";
import { type Grade, loss } from "./grades.ts";
import type { Reason } from "./reasons.ts";

/** One mistake, however many shots it took. */
export interface Lesson {
  readonly reason: Reason;
  /** The numbers of its shots. */
  readonly shots: readonly number[];
  /** The hits given up: the best chance less the shot's own, over all its shots. */
  readonly cost: number;
  /** The `shot.fired` event that shows it best, with its square and the better one. */
  readonly seq: number;
  readonly square: SquareName;
  readonly better: SquareName;
}

/** These are about one ship each. The other reasons are habits, and make one lesson a game. */
const PER_SHIP: readonly Reason[] = ["wounded-left", "close-ignored"];

/** A marked shot is a mistake only if it was answered and another square was better. */
export function isMistake(grade: Grade): grade is Grade & { reason: Reason } {
  return !!grade.reason && !!grade.result && grade.best !== grade.square;
}

/** A player's mistakes as lessons, the costliest first. */
export function lessonsOf(grades: readonly Grade[], player: Player): Lesson[] {
  const groups: Grade[][] = [];
  for (const grade of grades.toSorted((a, b) => a.seq - b.seq)) {
    if (grade.player !== player || !isMistake(grade)) continue;
    const group = groups.find((shots) => shots.some((other) => isSameMistake(grade, other)));
    if (group) group.push(grade);
    else groups.push([grade]);
  }
  return groups.map(lessonFrom).sort((a, b) => b.cost - a.cost);
}

function isSameMistake(one: Grade, other: Grade): boolean {
  const isSameShip = !!one.proof?.squares.some((square) => other.proof?.squares.includes(square));
  return one.reason === other.reason && (isSameShip || !PER_SHIP.includes(one.reason as Reason));
}

/** A mistake about one ship is shown by its first shot, and a habit by its worst. */
function lessonFrom(shots: readonly Grade[]): Lesson {
  const reason = shots[0].reason as Reason;
  const [{ seq, square, best }] = PER_SHIP.includes(reason)
    ? shots
    : shots.toSorted((a, b) => loss(b) - loss(a));
  return {
    reason,
    shots: shots.map(({ number }) => number),
    cost: costOf(shots),
    seq,
    square,
    better: best,
  };
}

/** A square can be hit only once, however often it was passed over. */
function costOf(shots: readonly Grade[]): number {
  const bySquare = new Map<SquareName, number>();
  for (const shot of shots) bySquare.set(shot.best, (bySquare.get(shot.best) ?? 0) + loss(shot));
  return sum([...bySquare.values()].map((hits) => Math.min(1, hits)));
}
