import type { Answer, Rules } from "../../game/events.ts";
import { NO_GAME, newSide } from "../../game/state.ts";
import { openingPosition, positionAfter, sinkingsIn } from "../../paper/position.ts";
import { sceneOf, type Waters } from "./scene.ts";

/** An enemy's waters as some answers show them, with no game around them. */
export function answeredWaters(title: string, rules: Rules, answers: readonly Answer[]): Waters {
  const { radar, hitSizes } = answers.reduce(positionAfter, openingPosition(rules));
  const wrecks = sinkingsIn(answers).map(({ ship }) => ship ?? {});
  const lastShots = answers.slice(-1).map(({ square }) => square);
  const sides = { p1: { ...newSide(rules), radar, hitSizes, wrecks, lastShots }, p2: newSide(rules) };
  return { ...sceneOf({ ...NO_GAME, rules, sides }, "p1")[1], title };
}
