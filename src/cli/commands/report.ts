import { availableParallelism } from "node:os";
import { join } from "node:path";
import { planOfFolder } from "../../arena/planning.ts";
import { FeedbackPicker, usualGraded } from "../../arena/results/feedback.ts";
import { Run } from "../../arena/run.ts";
import { Refusal } from "../../game/refusal.ts";
import { plural } from "../../game/text.ts";
import { checkSiteFolder, writeSite } from "../../platform/node/contest-site.ts";
import { PATHS } from "../../ui/site/frame.tsx";
import { print } from "../../ui/text/output.ts";
import { Progress } from "../../ui/text/progress.ts";
import { type FormatFlags, printResults, warnOfDamage } from "../arena-results.ts";

interface Flags extends FormatFlags {
  readonly jobs?: number;
  readonly regret?: boolean;
  readonly html?: string;
  readonly title?: string;
  readonly graded?: number;
  readonly publishPrivate?: boolean;
}

export async function run(folder: string, flags: Flags): Promise<void> {
  const { html, jobs = availableParallelism() } = flags;
  if (!html && (html ?? flags.title ?? flags.graded ?? flags.publishPrivate) !== undefined)
    throw new Refusal("usage", "a site needs --html and a folder to write it to");
  const plan = { ...planOfFolder(folder), regret: flags.regret };
  if (html) checkSiteFolder(html, folder);

  const reading = new Run(plan);
  const picker = new FeedbackPicker(plan, flags.graded ?? usualGraded(plan.rules, plan.entrants.length));
  const read = new Progress(reading.planned, "games");
  await reading
    .play(jobs, {
      outcome: html ? (outcome) => picker.add(outcome) : undefined,
      advanced: (games) => read.advance(undefined, games),
    })
    .finally(read.stop);
  warnOfDamage(reading);
  const { results } = reading;
  if (!html || flags.json || flags.csv) printResults(results, flags, folder);
  if (!html) return;

  const graded = new Progress(picker.gamesToGrade, "games graded");
  const feedback = await picker.feedback(jobs, () => graded.advance()).finally(graded.stop);
  const title = flags.title ?? "Battleships contest";
  writeSite(html, { title, plan, results, feedback, withPrivate: !!flags.publishPrivate });
  if (!flags.json && !flags.csv)
    print(
      `The site, with a page for ${results.table.length > 1 ? "each of " : ""}${plural(results.table.length, "entrant")}, starts at ${join(html, PATHS.index)}`,
    );
}
