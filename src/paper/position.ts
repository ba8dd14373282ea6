import { type HitSizes, plot, withHitSize } from "../game/board/radar.ts";
import { openWater, type Tiles } from "../game/board/tiles.ts";
import type { Answer, Rules } from "../game/events.ts";

/** What some answers tell, whether or not they are in a log. */
export interface Position {
  readonly rules: Rules;
  readonly answers: readonly Answer[];
  readonly radar: Tiles;
  readonly hitSizes?: HitSizes;
}

export function openingPosition(rules: Rules): Position {
  return { rules, answers: [], radar: openWater(rules) };
}

export function positionAfter({ rules, answers, radar, hitSizes }: Position, answer: Answer): Position {
  const all = [...answers, answer];
  return {
    rules,
    answers: all,
    radar: plot(radar, answer, sinkingsIn(all).length === rules.fleet.length, hitSizes),
    hitSizes: withHitSize(hitSizes, answer),
  };
}

export function sinkingsIn(answers: readonly Answer[]): Answer[] {
  return answers.filter(({ result }) => result === "sunk");
}
