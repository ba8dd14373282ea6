/** The coach's review of one game, as plain data. */
import {
  enemyOf,
  type GameEvent,
  type GameStarted,
  type GameWon,
  PLAYERS,
  type Player,
  type Rules,
  type Ship,
  startOf,
  winIn,
} from "../game/events.ts";
import { sum } from "../game/numbers.ts";
import { NO_GAME } from "../game/state.ts";
import { revealIfHonest } from "../log/audit.ts";
import { earlierPlayersIn } from "../referee/fork.ts";
import { type Setback, setbackOf } from "./aim.ts";
import { featuresOf } from "./features.ts";
import { type FleetTrial, tryFleet } from "./fleet-trial.ts";
import { type Grade, gradeShots, markedOnlyIfAnswered, type Scorecard, scorecardOf } from "./grades.ts";
import { type Lesson, lessonsOf } from "./lessons.ts";
import { expectedShots, type Outlook, outlookOf } from "./outlook.ts";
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

/** Where a figure stood at the start, and why it changed. Gains are positive. */
export interface Account {
  readonly start: number;
  /** What the choice of squares cost, beside `density`'s choices. It is never above 0. */
  readonly aim: number;
  /** The rest of the change. */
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

/** The slow parts of a review besides its grades. They stay true while the log grows. */
export class ReviewCache {
  /** By the seq of the answer. */
  readonly outlooks = new Map<number, Outlook>();
  /** By the seq of the shot. */
  readonly setbacks = new Map<number, Setback>();
  private readonly trials = new Map<string, FleetTrial | null>();

  *trialOf(rules: Rules, ships: readonly Ship[]): Generator<undefined, FleetTrial | null> {
    const key = JSON.stringify(ships);
    if (!this.trials.has(key)) this.trials.set(key, yield* tryFleet(rules, ships));
    return this.trials.get(key) ?? null;
  }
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

/** The review, a few milliseconds at a time. Pass `grades` and `cache` to reuse what is already worked out. */
export function* reviewInSteps(
  events: readonly GameEvent[],
  grades: Iterable<Grade> = gradeShots(events),
  cache = new ReviewCache(),
): Generator<undefined, Review> {
  const start = events.length > 0 ? startOf(events) : undefined;
  const { rules, players: seats, first } = start ?? NO_GAME;
  const graded: Grade[] = [];
  for (const grade of grades) {
    graded.push(markedOnlyIfAnswered(grade));
    yield;
  }
  const { swings, accounts } = yield* follow(events, rules, first, graded, cache);
  const chances = new Map(swings.map(({ seq, after }) => [seq, after]));
  const shots = graded
    .sort((a, b) => a.seq - b.seq)
    .map((grade): ReviewedShot => ({ ...grade, winChance: chances.get(grade.seq) ?? null }));

  const win = winIn(events);
  const fleets: Record<Player, FleetTrial | null> = { p1: null, p2: null };
  for (const event of win ? revealIfHonest(events) : []) {
    if (event.type === "fleet.placed" && event.ships && shots.some(({ player }) => player !== event.player))
      fleets[event.player] = yield* cache.trialOf(rules, event.ships);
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

/** A change in a forecast, and the part of it that the choice of square made. */
interface Change {
  readonly total: number;
  readonly aim: number;
  readonly isWasted: boolean;
}

/** Follows the forecasts through the game. */
function* follow(
  events: readonly GameEvent[],
  rules: Rules,
  first: Player,
  grades: readonly Grade[],
  { outlooks, setbacks }: ReviewCache,
): Generator<undefined, { swings: TurningPoint[]; accounts: Record<Player, Accounts> }> {
  const opening = openingChance(rules);
  const par = expectedShots(outlookOf(featuresOf(rules, [])));
  const [p1, p2] = PLAYERS.map((player) => {
    const start = opening === null || player === first ? opening : 1 - opening;
    return { start, chance: start ?? 0, needed: par, inChance: [] as Change[], inShots: [] as Change[] };
  });
  const sides = { p1, p2 };
  const swings: TurningPoint[] = [];
  for (const { shot, shotsNeeded, winChance, missCost, shipCost } of forecastsIn(events, outlooks)) {
    const { seq, player } = shot;
    const side = sides[player];
    const lost = setbacks.get(seq) ?? setbackOf(rules, shot);
    setbacks.set(seq, lost);
    const isWasted = grades.some((grade) => grade.seq === seq && grade.mark === "wasted");
    side.inShots.push({ total: side.needed - shotsNeeded - 1, aim: -lost.shots, isWasted });
    side.needed = shotsNeeded;
    if (winChance !== null) {
      const cost = lost.shots * missCost + lost.ships * shipCost;
      side.inChance.push({ total: winChance - side.chance, aim: -cost, isWasted });
      swings.push({ seq, player, before: side.chance, after: winChance });
      [side.chance, sides[enemyOf(player)].chance] = [winChance, 1 - winChance];
    }
    yield;
  }
  const accountsOf = ({ start, inChance, inShots }: typeof p1): Accounts => ({
    chanceAccount: start === null ? null : accountFrom(start, inChance),
    shotAccount: accountFrom(par, inShots),
  });
  return { swings, accounts: { p1: accountsOf(p1), p2: accountsOf(p2) } };
}

/**
 * The forecast's errors on single shots go both ways, and mostly cancel in a sum. What is left of them must not
 * show as aim that is better than `density`'s, nor make up for shots that are proved to be wasted.
 */
function accountFrom(start: number, changes: readonly Change[]): Account {
  const lossFrom = (some: readonly Change[]): number => Math.min(0, sum(some.map((change) => change.aim)));
  const aim = Math.min(lossFrom(changes), lossFrom(changes.filter(({ isWasted }) => isWasted)));
  return { start, aim, luck: sum(changes.map((change) => change.total)) - aim };
}

function turningPointsIn(swings: readonly TurningPoint[]): TurningPoint[] {
  const size = ({ before, after }: TurningPoint): number => Math.abs(after - before);
  return swings
    .filter((swing) => size(swing) >= LEAST_SWING)
    .sort((a, b) => size(b) - size(a))
    .slice(0, MOST_TURNING_POINTS)
    .sort((a, b) => a.seq - b.seq);
}
