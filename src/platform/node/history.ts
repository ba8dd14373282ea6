import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import type { GameHistory, GradingJob, GradingLimit } from "../../app/stats/coach.ts";
import { isPlayedBy, type Person } from "../../coach/people.ts";
import type { GameSummary } from "../../coach/summary.ts";
import { warn } from "../../ui/text/output.ts";
import type { Thread } from "../thread.ts";
import { type SavedFile, savedFiles } from "./saved.ts";
import { cachedSummaries, cacheSummary } from "./summary-cache.ts";
import { summariseFile } from "./summary-worker.ts";
import { nodeThread } from "./thread.ts";

/** A thread is worth starting for this many games. */
const GAMES_A_THREAD = 8;
const MOST_THREADS = 8;

type SummaryThread = Thread<{ summariseFile: typeof summariseFile }>;

export class History implements GameHistory {
  readonly skipped: { readonly file: string; readonly message: string }[] = [];
  private readonly files = savedFiles();
  private readonly summaries = cachedSummaries(this.files);

  get games(): GameSummary[] {
    return this.files.flatMap(({ file }) => this.summaries.get(file) ?? []).reverse();
  }

  get ungraded(): number {
    return this.files.length - this.summaries.size - this.skipped.length;
  }

  grading(limit?: GradingLimit): GradingJob {
    const total = limit ? this.missing(limit) : this.ungraded;
    const run: GradingJob["run"] = async (advance, signal) => {
      const threads = threadsFor(total);
      const stopThreads = (): Promise<unknown> =>
        Promise.all(threads.map((thread) => thread.stop(signal.reason)));
      signal.addEventListener("abort", stopThreads);
      // Keys and signals get their turn here.
      const pause = (count = 0): Promise<void> => {
        advance(count);
        return setImmediate(undefined, { signal });
      };
      const queue = this.files.values();
      let [found, done] = [0, 0];
      const work = async (thread?: SummaryThread): Promise<void> => {
        for (const saved of queue) {
          const isNew = !this.summaries.has(saved.file);
          if (isNew) {
            const summary = thread?.run((remote) => remote.summariseFile(saved.file));
            this.keep(saved, await (summary ?? summariseFile(saved.file, pause)));
          }
          const counts = !limit || this.isGradedFor(limit.person, saved);
          if (isNew) await pause(Number(counts && ++done <= total));
          if (limit && counts && ++found >= limit.games) return;
        }
      };
      const ends = await Promise.allSettled(threads.length > 0 ? threads.map(work) : [work()]);
      await stopThreads();
      for (const end of ends) if (end.status === "rejected" && !signal.aborted) throw end.reason;
    };
    return { total, run };
  }

  warnOfSkipped(): void {
    for (const { message } of this.skipped) warn(`battle: warning: skipping a damaged log: ${message}`);
  }

  /** How many of a person's latest games are not graded, if all the logs that are not are theirs. */
  private missing({ person, games }: GradingLimit): number {
    const isNew = ({ file }: SavedFile): boolean => !this.summaries.has(file);
    const latest = this.files.filter((saved) => isNew(saved) || this.isGradedFor(person, saved));
    return latest.slice(0, games).filter(isNew).length;
  }

  private isGradedFor(person: Person, { file }: SavedFile): boolean {
    const game = this.summaries.get(file);
    return !!game?.sides.some((side) => side.graded > 0 && isPlayedBy({ game, side }, person));
  }

  private keep(saved: SavedFile, summary: GameSummary | string): void {
    if (typeof summary === "string") this.skipped.push({ file: saved.file, message: summary });
    else {
      this.summaries.set(saved.file, summary);
      cacheSummary(saved, summary);
    }
  }
}

/** None if one would do, since the main thread is as quick. */
function threadsFor(games: number): SummaryThread[] {
  const length = Math.min(availableParallelism(), MOST_THREADS, Math.floor(games / GAMES_A_THREAD));
  return length > 1 ? Array.from({ length }, () => nodeThread("summary")) : [];
}
