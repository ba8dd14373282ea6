/** What stats and training need of a platform: all that takes time, and all that is stored. */
import type { Person } from "../../coach/people.ts";
import type { GameSummary } from "../../coach/summary.ts";
import type { Judgement, TrainingPosition } from "../../coach/training.ts";
import type { SquareName } from "../../game/events.ts";
import type { MaybePromise } from "../../players/agent.ts";

export interface Coach {
  history(): MaybePromise<GameHistory>;
  computerPositions(seed: number, signal: AbortSignal): Promise<readonly TrainingPosition[]>;
  judge(position: Pick<TrainingPosition, "rules" | "answers">, square: SquareName): MaybePromise<Judgement>;
  /** The ids of the training positions that have been solved. */
  solved(): ReadonlySet<string>;
  markSolved(id: string): void;
}

/** The summaries of the saved games: those that are stored at once, and the others as a job grades them. */
export interface GameHistory {
  /** Oldest first. */
  readonly games: readonly GameSummary[];
  readonly ungraded: number;
  /** The logs that were damaged or could not be read. */
  readonly skipped: readonly { readonly file: string }[];
  /** Works back from the latest game, to the first or to the limit. */
  grading(limit?: GradingLimit): GradingJob;
  warnOfSkipped?(): void;
}

/** Grading stops after this many of a person's latest games. */
export interface GradingLimit {
  readonly person: Person;
  readonly games: number;
}

export interface GradingJob {
  readonly total: number;
  /** `advance` gets the number of games just done, which may be 0. What was done before an abort is kept. */
  run(advance: (count: number) => void, signal: AbortSignal): Promise<void>;
}
