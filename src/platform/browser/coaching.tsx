/** Stats and training, from the games in this browser. */

import { GRADING_TITLE } from "../../app/display.ts";
import type { Navigation } from "../../app/navigation.ts";
import { statsPage } from "../../app/stats/stats-page.ts";
import { Trainer } from "../../app/stats/trainer.ts";
import type { Person } from "../../coach/people.ts";
import { statsOf } from "../../coach/stats.ts";
import { type GameSummary, SUMMARY_VERSION } from "../../coach/summary.ts";
import { TRAINING_GAMES, trainingPositions } from "../../coach/training.ts";
import { drawSeed } from "../../game/random-source.ts";
import { secureRandom } from "../../referee/secure-random.ts";
import type { Frame } from "../../ui/browser/frame.tsx";
import { WaitingScreen } from "../../ui/browser/small-screens.tsx";
import { StatsScreen } from "../../ui/browser/stats-screen.tsx";
import { TrainingScreen } from "../../ui/browser/training-screen.tsx";
import type { SavedGames } from "./saved-games.ts";
import { settings } from "./settings.ts";
import { coachThread, dropReview } from "./workers.ts";

export interface Coaching {
  readonly frame: Frame;
  readonly games: SavedGames;
  readonly person: Person;
  /** Aborted when the screen is left. */
  readonly signal: AbortSignal;
}

export function showStats(coaching: Coaching): Promise<Navigation> {
  return withSummaries(coaching, Number.POSITIVE_INFINITY, (summaries, go) => {
    const page = statsPage(statsOf(summaries, coaching.person));
    coaching.frame.show(() => <StatsScreen {...{ page, go }} />);
  });
}

export function train(coaching: Coaching): Promise<Navigation> {
  const solved = (): string[] => settings.load().solved?.split("\n") ?? [];
  return withSummaries(coaching, TRAINING_GAMES, (summaries, go) => {
    const trainer = new Trainer({
      positions: trainingPositions(summaries, coaching.person, new Set(solved())),
      more: () => coachThread.run((work) => work.computerPositions(drawSeed(secureRandom))),
      judge: (position, square) => coachThread.run((work) => work.judge(position, square)),
      onSolved: (id) => settings.save({ solved: [...solved(), id].join("\n") }),
    });
    coaching.frame.show(() => <TrainingScreen trainer={trainer} onBack={() => go({ type: "home" })} />);
  });
}

/** Grades up to `most` of the latest games that have no summary yet, and then shows a screen. */
function withSummaries(
  { frame, games, signal }: Coaching,
  most: number,
  show: (summaries: GameSummary[], go: (next: Navigation) => void) => void,
): Promise<Navigation> {
  return new Promise((go, fail) => {
    const grade = async (): Promise<void> => {
      const rows = (await games.list()).filter(({ damage }) => !damage);
      const summaries = new Map(
        rows.map((row) => [row, row.summary?.version === SUMMARY_VERSION ? row.summary : undefined]),
      );
      const ungraded = rows.filter((row) => !summaries.get(row)).slice(0, most);
      dropReview();
      for (const [done, row] of ungraded.entries()) {
        if (signal.aborted) return;
        frame.show(() => (
          <WaitingScreen
            title={GRADING_TITLE}
            lines={[`${done} of ${ungraded.length}. Each is graded only once.`]}
            progress={done / ungraded.length}
            onBack={() => go({ type: "home" })}
          />
        ));
        const { events } = await games.read(row.file);
        const summary = await coachThread.run((work) => work.summarise(events));
        summaries.set(row, summary);
        // It can be worked out again.
        await games.database.keepSummary(row, summary).catch(() => {});
      }
      if (!signal.aborted) show([...summaries.values()].flatMap((summary) => summary ?? []).reverse(), go);
    };
    grade().catch(fail);
  });
}
