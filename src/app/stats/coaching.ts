/** The work of the app's `stats` and `training` states. Both first wait for saved games to be graded. */
import { type AnyActorRef, createActor, type SnapshotFrom, toPromise } from "xstate";
import { type GradingIntent, gradingMachine } from "../../../machines/grading.ts";
import { trainingMachine } from "../../../machines/training.ts";
import { statsOf } from "../../coach/stats.ts";
import { TRAINING_GAMES, trainingPositions } from "../../coach/training.ts";
import type { Scope } from "../scope.ts";
import { fixedScreen, type Screen, screenOf } from "../screen.ts";
import { timeLeft } from "../words/time-left.ts";
import type { Coach, GameHistory, GradingLimit } from "./coach.ts";
import { statsView } from "./stats-view.ts";
import { trainingView } from "./training-view.ts";

export interface GradingView {
  readonly title: string;
  readonly done: number;
  readonly total: number;
  readonly progress: string;
  readonly about: string;
}

export type GradingScreen = Screen<GradingView, GradingIntent>;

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
  const ended = runUntilLeft(training, scope);
  scope.display.training(screenOf(training, trainingView, scope));
  await ended;
}

async function gradedHistory(coach: Coach, scope: Scope, limit?: GradingLimit): Promise<GameHistory> {
  const history = await coach.history();
  const grading = createActor(gradingMachine, { input: history.grading(limit) });
  const began = Date.now();
  const viewOf = ({
    context: {
      job: { total },
      done,
    },
  }: SnapshotFrom<typeof gradingMachine>): GradingView => ({
    ...{ title: "Grading your games", done, total },
    progress: `${done} of ${total} games${timeLeft(done, total, Date.now() - began)}`,
    about: "Each game is graded once, the latest first. Nothing is lost if you stop.",
  });
  const ended = runUntilLeft(grading, scope);
  const shown = new AbortController();
  if (grading.getSnapshot().context.job.total > 0)
    scope.display.grading(screenOf(grading, viewOf, { ...scope, signal: shown.signal }));
  await ended.finally(() => shown.abort());
  history.warnOfSkipped?.();
  scope.signal.throwIfAborted();
  return history;
}

/** Starts the actor, and stops it when its state is left. The promise settles when it ends in either way. */
function runUntilLeft(actor: AnyActorRef, { signal }: Scope): Promise<unknown> {
  signal.throwIfAborted();
  signal.addEventListener("abort", () => actor.stop());
  const ended = toPromise(actor);
  actor.start();
  return ended;
}
