/** The stats and training screens. */
import { basename } from "node:path";
import { setImmediate as breathe } from "node:timers/promises";
import { givenName, type Person } from "../../coach/people.ts";
import { type Stats, statsOf } from "../../coach/stats.ts";
import { computerPositions, judge, TRAINING_GAMES, trainingPositions } from "../../coach/training.ts";
import { drawSeed } from "../../game/random-source.ts";
import { plural } from "../../game/text.ts";
import { History } from "../../platform/node/history.ts";
import { loadSolved, saveSolved } from "../../platform/node/solved.ts";
import { secureRandom } from "../../referee/secure-random.ts";
import type { OldDisplay } from "../display.ts";
import type { Navigation } from "../navigation.ts";
import { type StatsPage, statsPage } from "./stats-page.ts";
import { Trainer } from "./trainer.ts";

const MOST_NAMED = 3;

export async function showStats(display: OldDisplay, person: Person): Promise<Navigation> {
  const history = new History();
  const outcome = await display.showProgress(history.grading());
  history.nameSkipped();
  if (outcome !== "done") return { type: outcome };
  return display.stats(pageFor(statsOf(history.games, person), history));
}

export async function train(display: OldDisplay, person: Person): Promise<Navigation> {
  const history = new History();
  const outcome = await display.showProgress(history.grading({ person, games: TRAINING_GAMES }));
  history.nameSkipped();
  if (outcome !== "done") return { type: outcome };
  return display.train(
    new Trainer({
      positions: trainingPositions(history.games, person, loadSolved()),
      more: () => computerPositions(drawSeed(secureRandom), () => breathe()),
      judge,
      onSolved: saveSolved,
    }),
  );
}

/** With the notes that only a data folder and a command line call for. */
export function pageFor(stats: Stats, { skipped, ungraded }: History): StatsPage {
  const page = statsPage(stats);
  const files = skipped.slice(0, MOST_NAMED).map(({ file }) => basename(file));
  if (skipped.length > MOST_NAMED) files.push(`${skipped.length - MOST_NAMED} more`);
  const notes = [
    ungraded > 0 && `Not graded yet: ${plural(ungraded, "game")}.`,
    files.length > 0 && `Damaged, and skipped: ${files.join(", ")}.`,
    ...page.notes,
    stats.others.some((other) => !givenName(other)) && `If Player's are yours: battle stats --claim`,
  ];
  return { ...page, notes: notes.filter((note) => note !== false) };
}
