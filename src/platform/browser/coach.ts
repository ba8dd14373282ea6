/** Stats and training, from the games in this browser. */
import type { Coach, GameHistory } from "../../app/stats/coach.ts";
import { SUMMARY_VERSION } from "../../coach/summary.ts";
import type { SavedGames } from "./saved-games.ts";
import { settings } from "./settings.ts";
import { coachThread, dropReview } from "./workers.ts";

export function browserCoach(games: SavedGames): Coach {
  const solved = (): string[] => settings.load().solved?.split("\n") ?? [];
  return {
    history: () => historyOf(games),
    computerPositions: (seed) => coachThread.run((work) => work.computerPositions(seed)),
    judge: (position, square) => coachThread.run((work) => work.judge(position, square)),
    solved: () => new Set(solved()),
    markSolved: (id) => settings.save({ solved: [...solved(), id].join("\n") }),
  };
}

async function historyOf(games: SavedGames): Promise<GameHistory> {
  const all = await games.list();
  const rows = all.filter(({ damage }) => !damage);
  const summaries = new Map(
    rows.map((row) => [row, row.summary?.version === SUMMARY_VERSION ? row.summary : undefined]),
  );
  const ungraded = (): typeof rows => rows.filter((row) => !summaries.get(row));
  return {
    get games() {
      return [...summaries.values()].flatMap((summary) => summary ?? []).reverse();
    },
    get ungraded() {
      return ungraded().length;
    },
    skipped: all.filter(({ damage }) => damage),
    grading(limit) {
      const wanted = ungraded().slice(0, limit?.games);
      return {
        total: wanted.length,
        async run(advance, signal) {
          dropReview();
          for (const row of wanted) {
            const { events } = await games.read(row.file);
            if (signal.aborted) return;
            const summary = await coachThread.run((work) => work.summarise(events));
            summaries.set(row, summary);
            // It can be worked out again.
            await games.database.keepSummary(row, summary).catch(() => {});
            advance(1);
          }
        },
      };
    },
  };
}
