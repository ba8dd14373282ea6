/** A club's players and games in plain words. */
import { waitsForYou } from "../../club/standing.ts";
import { type ClubGame, enemyOf, type Member, type TimeControl } from "../../game/events.ts";
import { plural, sanitize, shortened } from "../../game/text.ts";
import { timeInWords } from "../words/clock-face.ts";
import { type Span, STYLE } from "../words/line.ts";
import { rulesTitle } from "../words/rules-title.ts";

export const RECONNECTING = "The club does not answer. Reconnecting…";

/** Above this deviation, Glicko-2 does not yet know a player well. */
const UNSURE = 110;

export function nameOf({ name, agent }: Member): string {
  return `${shortened(sanitize(name), 24)}${agent === "human" ? "" : agent === "bot" ? " (bot)" : " (built in)"}`;
}

export function ratingOf({ rating, deviation = 0 }: Member): string {
  return rating === undefined ? "" : `${rating}${deviation > UNSURE ? "?" : ""}`;
}

export function clockInWords(clock?: TimeControl): string {
  if (!clock) return "no clock";
  if ("days" in clock) return `${plural(clock.days, "day")} a move`;
  const { seconds, increment } = clock;
  return `${seconds % 60 === 0 ? `${seconds / 60} min` : `${seconds} s`}${increment ? ` + ${increment} s` : ""}`;
}

export function termsInWords({ rules, clock, rated }: ClubGame): string[] {
  return [rulesTitle(rules), clockInWords(clock), rated ? "rated" : "unrated"];
}

/** The other player of one's own game, or else both. */
export function playersOf(game: ClubGame): string {
  const { you, p1, p2, listed } = game;
  if (!you) return p2 ? `${nameOf(p1)} v ${nameOf(p2)}` : nameOf(p1);
  const enemy = game[enemyOf(you)];
  return enemy ? nameOf(enemy) : listed ? "Anyone" : "A friend by link";
}

/** How one's own game stands. */
export function standingIn(game: ClubGame): Span {
  const { status, you, winner, clock, timeLeft } = game;
  const isDue = waitsForYou(game);
  if (status === "open") return isDue ? ["challenges you", STYLE.good] : ["not accepted yet", STYLE.faint];
  if (status === "called-off") return ["called off", STYLE.faint];
  if (status === "finished") return winner === you ? ["you won", STYLE.good] : ["you lost", STYLE.bad];
  // A list does not tick, so it shows only a time that is counted in days.
  const left = clock && "days" in clock && timeLeft ? `, ${timeInWords(timeLeft)} left` : "";
  if (isDue) return [`your turn${left}`, STYLE.good];
  return !clock && timeLeft === 0 ? ["you can claim it", STYLE.warning] : ["their turn", STYLE.faint];
}

/** For a notification. */
export function callInWords(game: ClubGame): string {
  return game.status === "open"
    ? `${playersOf(game)} challenges you.`
    : `Your turn against ${playersOf(game)}.`;
}
