/** The daily game, as a match like any other. */
import { attemptIn, dailyDate, whyNoDaily } from "../../coach/daily.ts";
import type { Person } from "../../coach/people.ts";
import { orThrow } from "../../game/refusal.ts";
import type { SavedGame } from "../../referee/saved-game.ts";
import { nameKey, personNamed } from "../../referee/seating.ts";
import type { Platform } from "../platform.ts";
import { newDailyMatch, resumedMatch } from "./local-match.ts";
import type { Match } from "./match.ts";

/** Goes on with the person's unfinished attempt, or starts the next. */
export async function dailyMatch(
  platform: Platform,
  person: Person,
  date = dailyDate(new Date()),
  save?: string,
): Promise<Match> {
  orThrow(whyNoDaily(date, new Date()));
  const attempts = attemptsIn(await platform.savedGames(), date, person);
  const unfinished = attempts.find(({ game }) => !game.win);
  if (unfinished && !save) return resumedMatch(platform, unfinished.game.file, {});
  // A log may have been deleted, or saved elsewhere, so the count is kept as well.
  const key = `daily ${date} ${nameKey(personNamed(person.name).name)}`;
  const counted = Number.parseInt(platform.settings.load()[key], 10) || 0;
  const attempt = 1 + Math.max(0, counted, ...attempts.map((each) => each.attempt));
  const match = await newDailyMatch(platform, { date, attempt }, { name: person.name, save });
  platform.settings.save({ [key]: String(attempt) });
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
