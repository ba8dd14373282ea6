import { REASON_WORDS } from "../../app/review/reason-words.ts";
import { listedLessons, reviewLines } from "../../app/review/review-lines.ts";
import { personOf, winChanceInWords } from "../../app/review/review-presenter.ts";
import { type Span, STYLE, tabulated } from "../../app/words/line.ts";
import { chanceInWords } from "../../app/words/odds-words.ts";
import { Narrator, SHORT_NAME } from "../../app/words/words.ts";
import type { ReviewedShot } from "../../coach/review.ts";
import { Grading } from "../../debugger/grading.ts";
import type { Player } from "../../game/events.ts";
import { ordinal, plural } from "../../game/text.ts";
import { compileLess } from "../../platform/node/compiler.ts";
import { loadLog } from "../../platform/node/load.ts";
import { latestValidGame } from "../../platform/node/saved.ts";
import { reviewWithProgress } from "../../ui/text/grading-progress.ts";
import { lessonLines } from "../../ui/text/lesson-position.ts";
import { outputWidth, print, printJson, warn } from "../../ui/text/output.ts";

interface ReviewFlags {
  readonly as?: Player;
  readonly lesson?: number;
  readonly json?: boolean;
}

const HEADING = ["player", "shot", "result", "odds", "best", "win", ""];

export async function run(file: string | undefined, flags: ReviewFlags): Promise<void> {
  compileLess();
  const { events } = loadLog(file ?? latestValidGame());
  const grading = new Grading(events);
  const review = await reviewWithProgress(grading);
  const { game, ...figures } = review;
  const ungraded = grading.shots - review.shots.length;
  if (ungraded > 0)
    warn(
      `battle: warning: ${plural(ungraded, "shot")} came after answers that no fleet could give, and cannot be graded`,
    );
  if (flags.json) return printJson(figures);

  const you = flags.as ?? personOf(game);
  if (flags.lesson) return print(...lessonLines(flags.lesson, review, events, you));
  const narrator = new Narrator(game, you, SHORT_NAME);
  const rows = review.shots.map((shot) => row(shot, narrator));
  if (rows.length > 0)
    for (const line of [...tabulated([HEADING.map((title): Span => [title, STYLE.faint]), ...rows]), []])
      print(line);
  print(...reviewLines(review, you, outputWidth(), true));
  if (listedLessons(review, you).length > 0)
    print([["Add --lesson 1 to see a lesson on the board.", STYLE.faint]]);
}

function row(shot: ReviewedShot, narrator: Narrator): Span[] {
  const { number, player, square, result, chance, best, bestChance, exact, mark, reason, winChance } = shot;
  const [own, most] = [chanceInWords(chance, exact), chanceInWords(bestChance, exact)];
  return [
    narrator.name(player),
    ordinal(number),
    `${square.padEnd(3)} ${result ? narrator.answer({ square, result }) : ""}`,
    own,
    own === most ? "" : `${best} ${most}`,
    winChance === null ? "" : winChanceInWords(winChance),
    [
      reason ? `${mark}: ${REASON_WORDS[reason].title.toLowerCase()}` : "",
      mark === "wasted" ? STYLE.bad : STYLE.warning,
    ],
  ];
}
