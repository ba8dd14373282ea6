/** The work of the app's `stats` and `training` states. Both first wait for saved games to be graded. */

import { createActor, toPromise } from "xstate";
import { trainingMachine } from "../../../machines/training.ts";
import { statsOf } from "../../coach/stats.ts";
import { TRAINING_GAMES, trainingPositions } from "../../coach/training.ts";
import type { Scope } from "../scope.ts";
import { fixedScreen, ModelScreen, screenOf } from "../screen.ts";
import { timeLeft } from "../words/time-left.ts";
import type { Coach, GameHistory, GradingLimit } from "./coach.ts";
import { type GradingView, statsView } from "./stats-view.ts";
import { trainingView } from "./training-view.ts";

export async function showStats(scope: Scope): Promise<void> {
  const { platform, display } = scope;
  const history = await gradedHistory(await platform.coach(), scope);
  display.stats(fixedScreen(statsView(statsOf(history.games, platform.person()), history), scope));
}

export async function showTraining(scope: Scope): Promise<void> {
  const [coach, person] = [await scope.platform.coach(), scope.platform.person()];
  const { games } = await gradedHistory(coach, scope, { person, games: TRAINING_GAMES });
  const positions = trainingPositions(games, person, coach.solved());
  const training = createActor(trainingMachine, { input: { coach, positions } });
  scope.signal.addEventListener("abort", () => training.stop());
  scope.display.training(screenOf(training.start(), trainingView, scope));
  // It never ends by itself, but it may fail.
  await toPromise(training);
}

async function gradedHistory(coach: Coach, scope: Scope, limit?: GradingLimit): Promise<GameHistory> {
  const history = await coach.history();
  scope.signal.throwIfAborted();
  const { total, run } = history.grading(limit);
  const [began, grading] = [Date.now(), new AbortController()];
  let done = 0;
  const stop = (): void => grading.abort();
  const viewOf = (): GradingView => ({
    ...{ title: "Grading your games", done, total },
    progress: `${done} of ${total} games${timeLeft(done, total, Date.now() - began)}`,
    about: "Each game is graded once, the latest first. Nothing is lost if you stop.",
  });
  const screen = new ModelScreen({ go: scope.go, signal: grading.signal }, viewOf, stop);
  scope.signal.addEventListener("abort", stop);
  if (total > 0) scope.display.grading(screen);
  const advance = (count: number): void =>
    screen.update(() => {
      done += count;
    });
  await run((count) => count > 0 && advance(count), grading.signal).finally(stop);
  history.warnOfSkipped?.();
  scope.signal.throwIfAborted();
  return history;
}
