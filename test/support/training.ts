import { onTestFinished } from "vitest";
import { createActor } from "xstate";
import { trainingMachine } from "../../machines/training.ts";
import { screenOf } from "../../src/app/screen.ts";
import { trainingView } from "../../src/app/stats/training-view.ts";
import { judge } from "../../src/coach/training.ts";

/** The training screen for these positions. Later ones never come, unless the coach is given a way to find them. */
export function trainingScreen(positions, coach = {}) {
  const solved = [];
  const defaults = {
    judge,
    markSolved: (id) => solved.push(id),
    computerPositions: () => new Promise(() => {}),
  };
  const actor = createActor(trainingMachine, {
    input: { positions, coach: { ...defaults, ...coach } },
  }).start();
  onTestFinished(() => void actor.stop());
  return {
    ...screenOf(actor, trainingView, { go() {}, signal: new AbortController().signal }),
    solved,
    actor,
  };
}
