/** The daily game: a solo game whose fleet follows from the date. */

import type { Setup } from "../game/decider.ts";
import {
  type Answer,
  answersTo,
  type GameEvent,
  type GameStarted,
  isHit,
  type Seat,
  winIn,
} from "../game/events.ts";
import { drawSeed, randomFor } from "../game/random-source.ts";
import { quote, Refusal } from "../game/refusal.ts";
import { differences, PRESETS } from "../game/rules.ts";
import { plural } from "../game/text.ts";
import { asSolo } from "../game/turns.ts";
import type { Agent, MaybePromise } from "../players/agent.ts";
import { playWholeGame } from "../referee/whole-game.ts";
import { isSeatOf, type Person } from "./people.ts";
import { hintsTaken } from "./summary.ts";

export type Daily = NonNullable<GameStarted["daily"]>;

/** What a daily game is measured against. */
export interface DailyChallenge extends Daily {
  /** The shots that `expert` needs for the same fleet. */
  readonly expert: number;
  readonly expertAnswers: readonly Answer[];
  /** A fork is practice, with no line to share. */
  readonly isFork: boolean;
}

/** These rules have no ship of one square, which only luck could find. */
const RULES = asSolo(PRESETS.hasbro);
/** `random` leaves its fleet to the referee, who draws it from the seed. */
const FLEET: Seat = { name: "Daily", agent: "random" };
/** The bar for each number of hits in five shots. */
const BARS = "▁▃▄▅▆█";

/** In UTC, so that everyone has the same game at the same moment. */
export function dailyDate(now: Date): string {
  return now.toISOString().slice(0, 10);
}

export function assertDailyIsOut(date: string, now: Date): void {
  const [time, today] = [new Date(`${date}T00:00:00Z`), dailyDate(now)];
  if (!/^\d{4}-/.test(date) || Number.isNaN(time.getTime()) || dailyDate(time) !== date)
    throw new Refusal("usage", `${quote(date)} is not a date: write it as in ${today}`);
  if (date > today)
    throw new Refusal("usage", `the daily game of ${date} is not out yet: in UTC, today is ${today}`);
}

/** The setup that starts a daily game's log. */
export function dailySetup(daily: Daily, person: Seat): Setup {
  return { ...dealOn(daily.date), players: { p1: person, p2: FLEET }, daily };
}

/** Which of the person's attempts at this date a log is, or 0 if it is none. */
export function attemptIn(
  { daily, forkedFrom, players }: Pick<GameStarted, "daily" | "forkedFrom" | "players">,
  date: string,
  person: Person,
): number {
  return daily?.date === date && !forkedFrom && isSeatOf(players.p1, person) ? daily.attempt : 0;
}

/** Undefined if the game is not the true daily game of its date. It takes a few hundredths of a second. */
export async function dailyChallengeOf(
  { daily, forkedFrom, rules, seed }: GameStarted,
  agentNamed: (name: string) => MaybePromise<Agent>,
): Promise<DailyChallenge | undefined> {
  if (!daily || seed !== dealOn(daily.date).seed || differences(rules, RULES).length > 0) return undefined;
  const seats = { p1: await agentNamed("expert"), p2: await agentNamed(FLEET.agent) };
  const { events } = await playWholeGame(seats, dealOn(daily.date));
  const expertAnswers = answersTo(events, "p1");
  return { ...daily, expert: expertAnswers.length, expertAnswers, isFork: forkedFrom !== undefined };
}

/** The result of a finished game, to share. It shows when the hits came, but not where. */
export function shareLine(events: readonly GameEvent[], terms: DailyChallenge): string | undefined {
  const win = winIn(events);
  if (!win || terms.isFork) return undefined;
  const [answers, hints] = [answersTo(events, "p1"), hintsTaken(events, "p1")];
  const bars = Array.from(
    { length: Math.ceil(answers.length / 5) },
    (_, five) => BARS[answers.slice(5 * five, 5 * five + 5).filter(isHit).length],
  );
  const notes = [terms.attempt > 1 && `attempt ${terms.attempt}`, hints > 0 && plural(hints, "hint")];
  const noted = notes.some(Boolean) ? ` (${notes.filter(Boolean).join(", ")})` : "";
  const score = `${win.player === "p1" ? "" : "gave up after "}${plural(answers.length, "shot")}`;
  return `battle daily ${terms.date}${noted}: ${score}, expert ${terms.expert} ${bars.join("")}`.trim();
}

function dealOn(date: string): Pick<GameStarted, "rules" | "first" | "seed"> {
  return { rules: RULES, first: "p1", seed: drawSeed(randomFor("daily", date)) };
}
