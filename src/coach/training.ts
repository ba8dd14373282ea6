/** Positions to try again: from a person's own mistakes, or from computer play. */

import { formatSquare } from "../game/board/square.ts";
import { type Answer, enemyOf, type Rules, type SquareName } from "../game/events.ts";
import { PRESETS } from "../game/rules.ts";
import { asSolo } from "../game/turns.ts";
import { type Odds, oddsFrom, QUICK } from "../odds/odds.ts";
import { builtIn } from "../players/built-in.ts";
import { huntShot } from "../players/hunt.ts";
import { blindShot, Computer } from "../players/strategy.ts";
import { playWholeGame } from "../referee/whole-game.ts";
import { type Assessment, assess } from "./grades.ts";
import { inOrderOfPlay, isPlayedBy, type Person, type Played } from "./people.ts";
import type { Reason } from "./reasons.ts";
import { type GameSummary, type LessonShot, type Pause, summarise } from "./summary.ts";

/** Training does not wait for older games to be graded: they weigh little. */
export const TRAINING_GAMES = 20;

export interface TrainingPosition {
  readonly rules: Rules;
  readonly answers: readonly Answer[];
  /** The shot that was fired here, by its number, and what was wrong with it. */
  readonly number: number;
  readonly square: SquareName;
  readonly reason: Reason;
  /** Only for a person's own mistake. The id names it among those that are solved. */
  readonly origin?: { readonly id: string; readonly opponent: string; readonly at?: string };
}

export interface Judgement {
  readonly chosen: Assessment;
  readonly odds: Odds["odds"];
}

/** More than anyone plays in one go. */
const MOST_POSITIONS = 100;
/** After this many more games, a mistake is half as worth going back to. */
const HALF_LIFE = 20;
/** What is left of a position's worth for each one before it with the same reason, or from the same game. */
const REPEAT = 0.6;
/** The weight of a mistake that only the odds explain, since it teaches no rule to remember. */
const UNEXPLAINED = 0.3;
/** The share of the computer's shots that it fires blindly. */
const LAPSES = 0.12;
/** A square with this share of the best chance solves a position. */
const GOOD_ENOUGH = 0.8;
const COMPUTER_RULES = [PRESETS.hasbro, PRESETS.classic, PRESETS.russian];

/** The most instructive first: costly, recent and unlike those before. Solved ones are left out. */
export function trainingPositions(
  games: readonly GameSummary[],
  person: Person = {},
  solved: ReadonlySet<string> = new Set(),
): TrainingPosition[] {
  const own = inOrderOfPlay(games).filter((played) => isPlayedBy(played, person) && played.side.graded > 0);
  const candidates = own
    .flatMap((played, index) =>
      played.side.lessonShots.map((shot) => ({
        played,
        shot,
        id: idOf(played, shot),
        worth:
          shot.cost *
          0.5 ** ((own.length - 1 - index) / HALF_LIFE) *
          (shot.reason === "unlikely" ? UNEXPLAINED : 1),
      })),
    )
    .filter(({ id }) => !solved.has(id));
  const positions: TrainingPosition[] = [];
  while (candidates.length > 0 && positions.length < MOST_POSITIONS) {
    const best = candidates.reduce((most, each) => (each.worth > most.worth ? each : most));
    candidates.splice(candidates.indexOf(best), 1);
    for (const other of candidates)
      other.worth *=
        REPEAT ** (Number(other.played === best.played) + Number(other.shot.reason === best.shot.reason));
    const { played, shot, id } = best;
    const { rules, players, at } = played.game;
    const { number, square, reason, known } = shot;
    const opponent = players[enemyOf(played.side.player)].name;
    const origin = { id, opponent, ...(at && { at }) };
    positions.push({ rules, answers: played.side.answers.slice(0, known), number, square, reason, origin });
  }
  return positions;
}

/** The worst lapses in one game of `hunt`, which is made to fire blindly now and then. There may be none. */
export async function computerPositions(seed: number, pause?: Pause): Promise<TrainingPosition[]> {
  const lapses = new Set<SquareName>();
  // Only a person's seat is summarised.
  const careless = new Computer("human", {
    async aim(view, random) {
      await pause?.();
      if (random.fraction() >= LAPSES) return huntShot(view, random);
      const square = blindShot(view, random);
      lapses.add(formatSquare(square));
      return square;
    },
  });
  const rules = COMPUTER_RULES[Math.abs(seed) % COMPUTER_RULES.length];
  const seats = { p1: careless, p2: builtIn("random") };
  const game = await playWholeGame(seats, { rules: asSolo(rules), first: "p1", seed });
  // Grading every shot would keep the person waiting.
  const positions = trainingPositions([await summarise(game.events, pause, (square) => lapses.has(square))]);
  return positions.slice(0, 2).map(({ origin, ...position }) => ({ ...position, rules }));
}

/** For a square that has not been shot at. A large board can take a shot. */
export function judge(
  { rules, answers }: Pick<TrainingPosition, "rules" | "answers">,
  square: SquareName,
): Judgement {
  return { chosen: assess(rules, answers, square), odds: oddsFrom(rules, answers, QUICK).odds };
}

export function isSolvedBy({ chosen: { mark, chance, margin, bestChance } }: Judgement): boolean {
  return !mark && chance + margin >= GOOD_ENOUGH * bestChance;
}

/** A fork has its parent's time, so the squares tell the two apart. */
function idOf({ game, side }: Played, { number, square }: LessonShot): string {
  return [game.at ?? side.firstShots.join(""), side.player, number, square].join(" ");
}
