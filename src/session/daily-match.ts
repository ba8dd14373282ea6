/** The daily game, as a match like any other. */
import { attemptIn, dailyDate, whyNoDaily } from "../coach/daily.ts";
import { nameKey, type Person } from "../coach/people.ts";
import { orThrow } from "../core/refusal.ts";
import { savedGames } from "../disk/saved.ts";
import { loadSettings, saveSettings } from "../disk/settings.ts";
import type { SavedGame } from "../engine/saved-game.ts";
import { personNamed } from "../engine/seating.ts";
import { newDailyMatch, resumedMatch } from "./local-match.ts";
import type { Match } from "./match.ts";
import { NODE } from "./node-platform.ts";

/** Goes on with the person's unfinished attempt, or starts the next. */
export async function dailyMatch(
  person: Person,
  date = dailyDate(new Date()),
  save?: string,
): Promise<Match> {
  orThrow(whyNoDaily(date, new Date()));
  const attempts = attemptsAt(date, person);
  const unfinished = attempts.find(({ game }) => !game.win);
  if (unfinished && !save) return resumedMatch(NODE, unfinished.game.file, {});
  // A log may have been deleted, or saved elsewhere, so the count is kept as well.
  const key = `daily ${date} ${nameKey(personNamed(person.name).name)}`;
  const counted = Number.parseInt(loadSettings()[key], 10) || 0;
  const attempt = 1 + Math.max(0, counted, ...attempts.map((each) => each.attempt));
  const match = await newDailyMatch(NODE, { date, attempt }, { name: person.name, save });
  saveSettings({ [key]: String(attempt) });
  return match;
}

function attemptsAt(date: string, person: Person): { game: SavedGame; attempt: number }[] {
  const attempts = [];
  for (const game of savedGames()) {
    // No attempt is older than its date.
    if (dailyDate(game.modified) < date) break;
    const attempt = game.start ? attemptIn(game.start, date, person) : 0;
    if (attempt > 0) attempts.push({ game, attempt });
  }
  return attempts;
}
