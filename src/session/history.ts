import { availableParallelism } from "node:os";
import type { Tinypool } from "tinypool";
import { isPlayedBy, type Person } from "../coach/people.ts";
import type { GameSummary } from "../coach/summary.ts";
import { type SavedFile, savedFiles } from "../disk/saved.ts";
import { cachedSummaries, cacheSummary } from "../disk/summary-cache.ts";
import type { Job } from "../ui/display.ts";
import { warn } from "../ui/text/output.ts";
import { summariseFile } from "./summary-worker.ts";

/** A thread is worth starting for this many games. */
const GAMES_A_THREAD = 8;
const MOST_THREADS = 8;

/** The summaries of the saved games: those in the cache at once, and the others as a job grades them. */
export class History {
  /** The logs that were damaged or could not be read. */
  readonly skipped: { readonly file: string; readonly message: string }[] = [];
  private readonly files = savedFiles();
  private readonly summaries = cachedSummaries(this.files);

  /** Oldest first. */
  get games(): GameSummary[] {
    return this.files.flatMap(({ file }) => this.summaries.get(file) ?? []).reverse();
  }

  get ungraded(): number {
    return this.files.length - this.summaries.size - this.skipped.length;
  }

  /** Works back from the latest game, to the first, or until it has passed this many of a person's. */
  grading(enough?: { readonly person: Person; readonly games: number }): Job {
    const isTheirs = (game?: GameSummary): boolean =>
      !!enough && !!game?.sides.some((side) => side.graded > 0 && isPlayedBy({ game, side }, enough.person));
    const run: Job["run"] = async (advance, signal) => {
      const threads = Math.min(
        availableParallelism(),
        MOST_THREADS,
        Math.floor(this.ungraded / GAMES_A_THREAD),
      );
      const pool = threads > 1 ? await poolOf(threads) : undefined;
      const pause = (count = 0): Promise<void> => advance(count).then(() => signal.throwIfAborted());
      const queue = this.files.values();
      let found = 0;
      const work = async (): Promise<void> => {
        for (const saved of queue) {
          if (!this.summaries.has(saved.file)) {
            this.keep(saved, await (pool?.run(saved.file, { signal }) ?? summariseFile(saved.file, pause)));
            await pause(1);
          }
          found += Number(isTheirs(this.summaries.get(saved.file)));
          if (enough && found >= enough.games) return;
        }
      };
      const ends = await Promise.allSettled(Array.from({ length: Math.max(1, threads) }, work));
      await pool?.destroy();
      for (const end of ends) if (end.status === "rejected" && !signal.aborted) throw end.reason;
    };
    return { total: this.ungraded, run };
  }

  nameSkipped(): void {
    for (const { message } of this.skipped) warn(`battle: warning: skipping a damaged log: ${message}`);
  }

  private keep(saved: SavedFile, summary: GameSummary | string): void {
    if (typeof summary === "string") this.skipped.push({ file: saved.file, message: summary });
    else {
      this.summaries.set(saved.file, summary);
      cacheSummary(saved, summary);
    }
  }
}

async function poolOf(threads: number): Promise<Tinypool> {
  const { Tinypool } = await import("tinypool");
  const filename = new URL("summary-worker.cjs", import.meta.url).href;
  return new Tinypool({
    filename,
    name: "summariseFile",
    minThreads: 0,
    maxThreads: threads,
    idleTimeout: 1000,
  });
}
