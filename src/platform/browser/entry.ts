/** Turns the page's address into an event for the app chart. */
import type { Navigation } from "../../app/navigation.ts";
import { resumes } from "../../referee/saved-game.ts";
import { readPlace, writePlace } from "./address.ts";
import { seatsFor } from "./browser-platform.ts";
import type { GuestSession } from "./guest.ts";
import type { SavedGames } from "./saved-games.ts";
import { settings } from "./settings.ts";

const SCREENS = ["browse", "stats", "train"] as const;

/** The game that a tab was closed or killed in. */
export async function interruptedGame(games: SavedGames): Promise<string | undefined> {
  const [latest] = await games.list();
  // The settings record leaving a game, not entering it, since a kill may lose their last change.
  return latest && resumes(latest) && !latest.untouched && latest.file !== settings.load().left
    ? latest.file
    : undefined;
}

/** `ended` is the game whose end screen is still open. Any other network game that is over opens in the viewer. */
export async function eventForAddress(
  games: SavedGames,
  guest?: GuestSession,
  ended?: string,
): Promise<Navigation> {
  const place = readPlace();
  const { game, replay, code } = place;
  if (replay) return { type: "replay", file: replay };
  if (game) {
    const row = (await games.list()).find(({ file }) => file === game);
    const isLocal = row?.start && !row.obstacle && !seatsFor(row.start).opponent;
    if (!row || resumes(row) || isLocal || game === ended) return { type: "resume", file: game };
    writePlace({ replay: game, at: String(row.events - 1) }, "replace");
    return { type: "replay", file: game };
  }
  if (guest && (code !== undefined || !location.hash)) return guest.arrive(code);
  return { type: SCREENS.find((type) => type in place) ?? "home" };
}
