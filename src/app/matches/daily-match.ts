/** The daily game, as a match like any other. */
import { assertDailyIsOut, attemptIn, dailyDate } from "../../coach/daily.ts";
import type { Person } from "../../coach/people.ts";
import type { SavedGame } from "../../referee/saved-game.ts";
import type { Platform } from "../platform.ts";
import { attemptsCounted, countAttempt } from "./daily-attempts.ts";
import { newDailyMatch, resumedMatch } from "./local-match.ts";
import type { Match } from "./match.ts";

/** Goes on with the person's unfinished attempt, or starts the next. */
export async function dailyMatch(
  platform: Platform,
  person: Person,
  date = dailyDate(new Date()),
  save?: string,
): Promise<Match> {
  assertDailyIsOut(date, new Date());
  const attempts = attemptsIn(await platform.savedGames(), date, person);
  const latest = Math.max(
    attemptsCounted(platform, date, person.name),
    ...attempts.map((each) => each.attempt),
  );
  const unfinished = attempts.find(({ game, attempt }) => !game.win && attempt === latest);
  if (unfinished && !save) return resumedMatch(platform, unfinished.game.file, {});
  const daily = { date, attempt: latest + 1 };
  const match = await newDailyMatch(platform, daily, { name: person.name, save });
  countAttempt(platform, daily, person.name);
  return match;
}

function attemptsIn(
  games: Iterable<SavedGame>,
  date: string,
  person: Person,
): { game: SavedGame; attempt: number }[] {
  const attempts = [];
  for (const game of games) {
    // No attempt is older than its date.
    if (dailyDate(game.modified) < date) break;
    const attempt = game.start ? attemptIn(game.start, date, person) : 0;
    if (attempt > 0) attempts.push({ game, attempt });
  }
  return attempts;
}
