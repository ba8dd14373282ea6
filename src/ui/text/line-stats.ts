import type { GradingJob } from "../../app/stats/coach.ts";
import type { GradingScreen, RulesView, StatsView } from "../../app/stats/stats-view.ts";
import { type Line, wrapped } from "../../app/words/line.ts";
import { openWater } from "../../game/board/tiles.ts";
import { glossaryLines, statsLines } from "../stats-lines.ts";
import { mapLines, sideBySide } from "./maps.ts";
import { outputWidth, print } from "./output.ts";
import { Progress } from "./progress.ts";

const MOST_MAPS = 3;

/** With the maps of the rules that are played most. */
export function printStats(page: StatsView): void {
  const width = outputWidth();
  const boards = page.boards.filter((board, rank) => rank === 0 || board.hasHabits).slice(0, MOST_MAPS);
  print(...statsLines(page, width));
  for (const board of boards) print("", ...heatMapLines(board, width));
  if (boards.length > 0) print("", ...glossaryLines(page, width));
}

export async function runWithProgress(job: GradingJob, signal: AbortSignal): Promise<void> {
  const progress = new Progress(job.total, "games graded");
  await job.run((count) => progress.advance(undefined, count), signal).finally(progress.stop);
}

export function printGrading({ view, subscribe, signal }: GradingScreen): void {
  const progress = new Progress(view().total, "games graded");
  subscribe(() => progress.reach(view().done));
  signal.addEventListener("abort", progress.stop);
}

function heatMapLines({ label, board, maps }: RulesView, width: number): Line[] {
  const [left, right] = maps.map(({ title, heat }) =>
    mapLines(title, { tiles: openWater(board), heat }, board, Number.POSITIVE_INFINITY),
  );
  return [
    [`In ${label}:`],
    ...sideBySide(left, right, width),
    ...maps.flatMap(({ title, verdict, detail }) =>
      wrapped(`${title}: ${verdict.toLowerCase()}. ${detail}`, width),
    ),
  ];
}
