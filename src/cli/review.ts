import { type Grade, scorecardOf } from "../coach/grades.ts";
import { PLAYERS } from "../core/events.ts";
import { plural } from "../core/text.ts";
import { latestGame } from "../disk/saved.ts";
import { Grading } from "../replay/grading.ts";
import { loadLog } from "../session/load.ts";
import { type Span, STYLE, tabulated } from "../ui/line.ts";
import { chanceInWords } from "../ui/odds-words.ts";
import { reviewLines } from "../ui/review-lines.ts";
import { gradeWithProgress } from "../ui/text/grading-progress.ts";
import { print, printJson, warn } from "../ui/text/output.ts";
import { Narrator } from "../ui/words.ts";

export async function run(file: string | undefined, flags: { json?: boolean }): Promise<void> {
  const { events, state } = loadLog(file ?? latestGame());
  const grading = new Grading(events);
  const [fired, shots] = [grading.shots, await gradeWithProgress(grading)];
  if (shots.length < fired)
    warn(
      `battle: warning: ${plural(fired - shots.length, "shot")} came after answers that no fleet could give, and cannot be graded`,
    );

  if (flags.json) {
    printJson({
      shots,
      players: Object.fromEntries(PLAYERS.map((player) => [player, scorecardOf(shots, player)])),
    });
    return;
  }
  const narrator = new Narrator(state);
  const heading = ["event", "player", "square", "result", "chance", "best", ""].map(
    (title): Span => [title, STYLE.faint],
  );
  for (const line of shots.length > 0
    ? [...tabulated([heading, ...shots.map((grade) => row(grade, narrator))]), []]
    : [])
    print(line);
  print(...reviewLines(shots, narrator));
}

function row(
  { seq, player, square, result, chance, best, bestChance, exact, mark }: Grade,
  narrator: Narrator,
): Span[] {
  return [
    String(seq),
    narrator.name(player),
    square,
    result ? narrator.answer({ square, result }) : "",
    chanceInWords(chance, exact),
    `${best} ${chanceInWords(bestChance, exact)}`,
    [mark ?? "", mark === "wasted" ? STYLE.bad : STYLE.warning],
  ];
}
