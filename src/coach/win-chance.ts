/** Who was winning: from both sides' answers and neither fleet, if both played on like `density`. */
import {
  type Answer,
  enemyOf,
  type GameEvent,
  isHit,
  type Player,
  type Rules,
  withoutUndone,
} from "../game/events.ts";
import { differences, PRESETS } from "../game/rules.ts";
import { isSolo, shootsAgain } from "../game/turns.ts";
import { hasFleet } from "../odds/fleet-search.ts";
import { type Outlook, outlookOf } from "./outlook.ts";
import { chanceOfMover } from "./race.ts";
import { type Survey, surveyOf } from "./survey.ts";

/** One answered shot, with all that it takes to ask what another answer would have meant. */
export interface Forecast {
  /** Of the `shot.fired` event. */
  readonly seq: number;
  readonly player: Player;
  readonly earlier: readonly Answer[];
  readonly answer: Answer;
  readonly before: Survey;
  readonly after: Outlook;
  /** The player's chance of winning after an answer that leaves this outlook. Null where only one side shoots. */
  chanceAfter(answer: Answer, outlook: Outlook): number | null;
}

/** Whether the forecasts were checked against games under these rules. If not, they are rough. */
export function isCalibrated(rules: Rules): boolean {
  return Object.values(PRESETS).some((preset) => differences(preset, rules).length === 0);
}

/** Before any shot, for the player who goes first. */
export function openingChance(rules: Rules): number | null {
  const outlook = outlookOf(surveyOf(rules, []));
  return isSolo(rules) ? null : chanceOfMover(rules, outlook, outlook);
}

/** Each answered shot in turn, up to the first answer that no fleet could give. */
export function* forecastsIn(events: readonly GameEvent[]): Generator<Forecast> {
  if (events[0]?.type !== "game.started") return;
  const { rules } = events[0];
  const survey = surveyOf(rules, []);
  const opening = { answers: [] as readonly Answer[], survey, outlook: outlookOf(survey) };
  const sides = { p1: opening, p2: opening };
  const unanswered: number[] = [];
  for (const event of withoutUndone(events)) {
    if (event.type === "shot.fired") unanswered.push(event.seq);
    if (event.type !== "shot.answered") continue;
    const player = enemyOf(event.player);
    const [own, enemy] = [sides[player], sides[event.player].outlook];
    const answers = [...own.answers, event];
    const next = surveyOf(rules, answers);
    if (hasFleet(next.puzzle) === false) return;
    // Where nothing better is known, the misses to come are as they were.
    const outlook = next.failed ? { ...own.outlook, hits: next.hits, ships: next.ships } : outlookOf(next);
    sides[player] = { answers, survey: next, outlook };
    const seq = unanswered.shift() as number;
    const shotsLeft = unanswered.length;
    yield {
      seq,
      player,
      earlier: own.answers,
      answer: event,
      before: own.survey,
      after: outlook,
      chanceAfter(answer, left) {
        if (isSolo(rules)) return null;
        return shotsLeft > 0 || shootsAgain(rules, isHit(answer))
          ? chanceOfMover(rules, left, enemy, shotsLeft)
          : 1 - chanceOfMover(rules, enemy, left);
      },
    };
  }
}
