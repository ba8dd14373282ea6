/** All that the coach makes of one game, as plain data. */
import {
  enemyOf,
  type GameEvent,
  type GameStarted,
  type GameWon,
  PLAYERS,
  type Player,
  type Rules,
} from "../game/events.ts";
import { NO_GAME } from "../game/state.ts";
import { revealIfHonest } from "../log/audit.ts";
import { earlierPlayersIn } from "../referee/seating.ts";
import { type FleetTrial, tryFleet } from "./fleet-trial.ts";
import { type Grade, gradeShots, type Scorecard, scorecardOf } from "./grades.ts";
import { type Lesson, lessonsOf } from "./lessons.ts";
import { luckOf } from "./luck.ts";
import { expectedShots, outlookOf } from "./outlook.ts";
import { surveyOf } from "./survey.ts";
import { forecastsIn, isCalibrated, openingChance } from "./win-chance.ts";

export interface Review {
  readonly game: Pick<GameStarted, "rules" | "players" | "first"> & {
    readonly winner: Player | null;
    readonly reason: GameWon["reason"] | null;
    /** The player whose habits of placing `expert` knew, which makes its hits more than luck. */
    readonly studied?: Player;
    /** For a fork, who played a seat before it changed hands. */
    readonly earlierPlayers: readonly string[];
  };
  readonly shots: ReviewedShot[];
  readonly players: Record<Player, PlayerReview>;
  /** The few shots that moved the win chance most, in the order of play. */
  readonly turningPoints: readonly TurningPoint[];
  /** Whether win chances were checked against games under these rules. If not, they are rough. */
  readonly calibrated: boolean;
}

export interface ReviewedShot extends Grade {
  /** Its player's chance of winning once it is answered. Null in a solo game, without an answer, and from a false one on. */
  readonly winChance: number | null;
}

export interface PlayerReview extends Scorecard {
  readonly lessons: readonly Lesson[];
  /** Null until the game is over, and for a fleet that stayed hidden or was never shot at. */
  readonly fleet: FleetTrial | null;
  /** What this player's own shots added to the chance of winning. Null in a solo game. */
  readonly chanceAccount: Account | null;
  /** The shots saved on those that `density` expects to need. */
  readonly shotAccount: Account;
}

/** Where a figure stood at the start, and what the choice of squares and their answers made of it. Gains are positive. */
export interface Account {
  readonly start: number;
  readonly aim: number;
  readonly luck: number;
}

export interface TurningPoint {
  /** Of the `shot.fired` event. */
  readonly seq: number;
  readonly player: Player;
  /** Its player's chance of winning. */
  readonly before: number;
  readonly after: number;
}

const MOST_TURNING_POINTS = 3;
const LEAST_SWING = 0.08;

export function reviewOf(events: readonly GameEvent[]): Review {
  const steps = reviewInSteps(events);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** The review, a few milliseconds at a time. Grades that are at hand are not made again. */
export function* reviewInSteps(
  events: readonly GameEvent[],
  grades: Iterable<Grade> = gradeShots(events),
): Generator<undefined, Review> {
  const start = events[0] as GameStarted | undefined;
  const { rules, players: seats, first } = start ?? NO_GAME;
  const graded: Grade[] = [];
  for (const grade of grades) {
    graded.push(grade);
    yield;
  }
  const { swings, accounts } = yield* follow(events, rules, first);
  const chances = new Map(swings.map(({ seq, after }) => [seq, after]));
  const shots = graded
    .sort((a, b) => a.seq - b.seq)
    .map((grade): ReviewedShot => ({ ...grade, winChance: chances.get(grade.seq) ?? null }));

  const win = events.find((event) => event.type === "game.won");
  const fleets: Record<Player, FleetTrial | null> = { p1: null, p2: null };
  for (const event of win ? revealIfHonest(events) : []) {
    if (event.type === "fleet.placed" && event.ships && shots.some(({ player }) => player !== event.player))
      fleets[event.player] = yield* tryFleet(rules, event.ships);
  }
  const [p1, p2] = PLAYERS.map(
    (player): PlayerReview => ({
      ...scorecardOf(shots, player),
      lessons: lessonsOf(shots, player),
      fleet: fleets[player],
      ...accounts[player],
    }),
  );
  return {
    game: {
      ...{ rules, players: seats, first, winner: win?.player ?? null, reason: win?.reason ?? null },
      studied: PLAYERS.find((player) => start?.knowledge?.placements && seats[player].agent === "human"),
      earlierPlayers: earlierPlayersIn(start),
    },
    shots,
    players: { p1, p2 },
    turningPoints: turningPointsIn(swings),
    calibrated: isCalibrated(rules),
  };
}

type Accounts = Pick<PlayerReview, "chanceAccount" | "shotAccount">;

/** Goes through the game, and books each change in the forecasts to luck or to aim. */
function* follow(
  events: readonly GameEvent[],
  rules: Rules,
  first: Player,
): Generator<undefined, { swings: TurningPoint[]; accounts: Record<Player, Accounts> }> {
  const opening = openingChance(rules);
  const par = expectedShots(outlookOf(surveyOf(rules, [])));
  const [p1, p2] = PLAYERS.map((player) => {
    const start = opening === null || player === first ? opening : 1 - opening;
    return {
      needed: par,
      chance: start ?? 0,
      chanceAccount: start === null ? null : { start, aim: 0, luck: 0 },
      shotAccount: { start: par, aim: 0, luck: 0 },
    };
  });
  const sides = { p1, p2 };
  const swings: TurningPoint[] = [];
  for (const forecast of forecastsIn(events)) {
    const { seq, player } = forecast;
    const side = sides[player];
    const luck = luckOf(forecast);
    const needed = expectedShots(forecast.after);
    side.shotAccount.luck += luck.shots;
    side.shotAccount.aim += side.needed - needed - 1 - luck.shots;
    side.needed = needed;
    const after = forecast.chanceAfter(forecast.answer, forecast.after);
    if (after !== null && side.chanceAccount) {
      side.chanceAccount.luck += luck.winChance;
      side.chanceAccount.aim += after - side.chance - luck.winChance;
      swings.push({ seq, player, before: side.chance, after });
      [side.chance, sides[enemyOf(player)].chance] = [after, 1 - after];
    }
    yield;
  }
  const accountsOf = ({ chanceAccount, shotAccount }: Accounts): Accounts => ({ chanceAccount, shotAccount });
  return { swings, accounts: { p1: accountsOf(p1), p2: accountsOf(p2) } };
}

function turningPointsIn(swings: readonly TurningPoint[]): TurningPoint[] {
  const size = ({ before, after }: TurningPoint): number => Math.abs(after - before);
  return swings
    .filter((swing) => size(swing) >= LEAST_SWING)
    .sort((a, b) => size(b) - size(a))
    .slice(0, MOST_TURNING_POINTS)
    .sort((a, b) => a.seq - b.seq);
}
