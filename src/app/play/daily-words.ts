import type { DailyTerms } from "../../coach/daily.ts";
import { plural } from "../../game/text.ts";

export function dailyTitle({ date }: Pick<DailyTerms, "date">): string {
  return `Daily game of ${date}`;
}

export function dailyGreeting({ date, attempt, expert, isFork }: DailyTerms): string {
  const which = isFork ? ", as practice" : attempt > 1 ? `, attempt ${attempt}` : "";
  return `The daily game of ${date}${which}. No one shoots back: expert sinks this fleet in ${expert} shots. Can you?`;
}

/** For a fleet that was sunk. */
export function dailyVerdict(shots: number, { expert }: DailyTerms): string {
  const margin = `${Math.abs(shots - expert)} ${shots < expert ? "fewer" : "more"} than`;
  return `You sank the fleet in ${plural(shots, "shot")}, ${shots === expert ? "as many as" : margin} expert.`;
}
