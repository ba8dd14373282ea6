import { clipped, type Line, STYLE } from "../../app/words/line.ts";
import { timeLeft } from "../../app/words/time-left.ts";
import { COLUMNS } from "../../arena/results/words.ts";
import type { Run } from "../../arena/run.ts";
import { isSolo } from "../../game/turns.ts";
import { tableLines } from "./arena-report.ts";
import { warn } from "./output.ts";
import { Progress } from "./progress.ts";

const FRAME_MS = 400;
const BAR_WIDTH = 30;

/** How a run is going, on standard error. */
export interface RunDisplay {
  advanced(games: number): Promise<void>;
  stop(): void;
}

/** The standings so far on a terminal, and elsewhere a line now and then. */
export function displayFor(run: Run): RunDisplay {
  if (process.stderr.isTTY && process.env.TERM !== "dumb") return new LiveStandings(run);
  // Made at the first game, since entrants that are left out change the count.
  let progress: Progress | undefined;
  return {
    advanced(games) {
      progress ??= new Progress(run.planned, "games");
      return progress.advance(undefined, games);
    },
    stop: () => progress?.stop(),
  };
}

/** Redrawn in place, and wiped before the results are printed. */
class LiveStandings implements RunDisplay {
  private readonly began = Date.now();
  private nextFrame = this.began + FRAME_MS;
  private rows = 0;

  constructor(private readonly run: Run) {}

  async advanced(): Promise<void> {
    if (Date.now() < this.nextFrame) return;
    const { columns, rows } = process.stderr;
    // A line that wrapped, or scrolled off the top, could not be wiped.
    const lines = this.lines(Math.max(4, (rows || 24) - 1)).map((line) => clipped(line, (columns || 80) - 1));
    this.wipe();
    warn(...lines);
    this.rows = lines.length;
    this.nextFrame = Date.now() + FRAME_MS;
  }

  stop(): void {
    this.wipe();
    this.nextFrame = Number.POSITIVE_INFINITY;
  }

  private lines(height: number): Line[] {
    const { games, planned, reused, plan, standings } = this.run;
    const columns = isSolo(plan.rules) ? [COLUMNS.score] : [COLUMNS.wins, COLUMNS.rating];
    const table = tableLines(standings.tableSoFar, [COLUMNS.games, ...columns, COLUMNS.forfeits]);
    const shown: Line[] =
      table.length < height
        ? table
        : [...table.slice(0, height - 2), [[`and ${table.length - height + 2} more`, STYLE.faint]]];
    const filled = Math.round((BAR_WIDTH * games) / planned);
    const bar = "█".repeat(filled).padEnd(BAR_WIDTH, "░");
    // Games that are only read would make the rest look quick.
    const skipped = games > reused ? reused : 0;
    const left = plan.untilSure
      ? " at most"
      : timeLeft(games - skipped, planned - skipped, Date.now() - this.began);
    return [...shown, [`${bar} ${games}/${planned} games${left}`]];
  }

  private wipe(): void {
    // Line by line, since tmux keeps a copy of any screen that is cleared from its top.
    if (this.rows > 0) process.stderr.write(`\r\x1b[K${"\x1b[A\x1b[K".repeat(this.rows)}`);
    this.rows = 0;
  }
}
