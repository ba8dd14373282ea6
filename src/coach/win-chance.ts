/** Who was winning: from both sides' answers and neither fleet, if both played on like `density`. */
import { type Answer, enemyOf, type GameEvent, isHit, type Rules, withoutUndone } from "../game/events.ts";
import { differences, PRESETS } from "../game/rules.ts";
import { isSolo, shootsAgain } from "../game/turns.ts";
import { hasFleet } from "../odds/fleet-search.ts";
import { featuresOf } from "./features.ts";
import { expectedShots, type Outlook, outlookOf } from "./outlook.ts";
import { chanceOfMover } from "./race.ts";
import { type KnownShot, shotsBy } from "./shots.ts";

/** How the game stands once a shot is answered. */
export interface Forecast {
  readonly shot: KnownShot;
  /** The shots that `density` would still need, in its player's place. */
  readonly shotsNeeded: number;
  /** Its player's chance of winning. Null in a solo game. */
  readonly winChance: number | null;
  /** The chance of winning that one more miss would have cost its player, as the game stood before the answer. */
  readonly missCost: number;
  /** Likewise for leaving an enemy ship afloat, with as many shots still needed. It is 0 unless each ship fires. */
  readonly shipCost: number;
}

/** Whether the forecasts were checked against games under these rules. If not, they are rough. */
export function isCalibrated(rules: Rules): boolean {
  return Object.values(PRESETS).some((preset) => differences(preset, rules).length === 0);
}

/** Before any shot, for the player who goes first. */
export function openingChance(rules: Rules): number | null {
  const outlook = outlookOf(featuresOf(rules, []));
  return isSolo(rules) ? null : chanceOfMover(rules, outlook, outlook);
}

/**
 * Each answered shot in turn, up to the first answer that no fleet could give.
 * `outlooks` keeps the slow part, by the seq of the answer, for when the log has grown.
 */
export function* forecastsIn(
  events: readonly GameEvent[],
  outlooks = new Map<number, Outlook>(),
): Generator<Forecast> {
  if (events[0]?.type !== "game.started") return;
  const { rules } = events[0];
  const opening = { answers: [] as readonly Answer[], outlook: outlookOf(featuresOf(rules, [])) };
  const sides = { p1: opening, p2: opening };
  const shots = { p1: shotsBy("p1", events), p2: shotsBy("p2", events) };
  for (const event of withoutUndone(events)) {
    if (event.type !== "shot.answered") continue;
    const player = enemyOf(event.player);
    const [before, enemy] = [sides[player].outlook, sides[event.player].outlook];
    const answers = [...sides[player].answers, event];
    const after = outlooks.get(event.seq) ?? outlookAfter(rules, answers, before);
    if (!after) return;
    outlooks.set(event.seq, after);
    sides[player] = { answers, outlook: after };
    const shot = shots[player][answers.length - 1];
    const shotsLeft = shot.salvo.length - 1 - shot.salvo.indexOf(shot.square);
    const winChance =
      shotsLeft > 0 || shootsAgain(rules, isHit(event))
        ? chanceOfMover(rules, after, enemy, shotsLeft)
        : 1 - chanceOfMover(rules, enemy, after);
    const delayed = { ...before, misses: Float64Array.of(0, ...before.misses) };
    const chanceFrom = (outlook: Outlook): number => chanceOfMover(rules, outlook, enemy, shotsLeft + 1);
    const chanceBefore = chanceFrom(before);
    yield {
      shot,
      shotsNeeded: expectedShots(after),
      winChance: isSolo(rules) ? null : winChance,
      missCost: chanceBefore - chanceFrom(delayed),
      // The last ship sinks with the last shot that is needed, so `missCost` covers it.
      shipCost: chanceFrom({ ...before, ships: Math.max(1, before.ships - 1) }) - chanceBefore,
    };
  }
}

/** Undefined if no fleet could give the answers. */
function outlookAfter(rules: Rules, answers: readonly Answer[], before: Outlook): Outlook | undefined {
  const position = featuresOf(rules, answers);
  if (hasFleet(position.puzzle) === false) return undefined;
  // If the estimate failed, assume that the misses to come are as they were.
  return position.failed ? { ...before, hits: position.hits, ships: position.ships } : outlookOf(position);
}
