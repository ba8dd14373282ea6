/** The daily game in words. No one shoots back in it, so a race against `expert` takes the place of the person's own fleet. */
import type { DailyChallenge } from "../../coach/daily.ts";
import { type Answer, answersTo, type GameEvent, isHit, type Rules } from "../../game/events.ts";
import { plural } from "../../game/text.ts";
import { answeredWaters } from "../maps/answered-waters.ts";
import type { Waters } from "../maps/scene.ts";

export interface DailyRace {
  readonly title: string;
  readonly lanes: readonly [person: Lane, expert: Lane];
  /** Who is ahead. Empty before the first shot, and after the last. */
  readonly standing: string;
}

export interface Lane {
  readonly name: string;
  readonly score: string;
  /** When the hits came, and never where. Expert's go only as far as the person's, and are null from there to its last. */
  readonly results: readonly (Answer["result"] | null)[];
}

export function dailyRace(
  events: readonly GameEvent[],
  { expert, expertAnswers }: DailyChallenge,
): DailyRace {
  const own = answersTo(events, "p1");
  const theirs = expertAnswers.slice(0, own.length);
  const lane = (name: string, answers: readonly Answer[], length: number): Lane => ({
    name,
    score: `${plural(hitsIn(answers), "hit")} in ${plural(answers.length, "shot")}`,
    results: Array.from({ length }, (_, shot) => answers[shot]?.result ?? null),
  });
  const lead = hitsIn(own) - hitsIn(theirs);
  const gap =
    lead === 0 ? "level with" : `${plural(Math.abs(lead), "hit")} ${lead > 0 ? "ahead of" : "behind"}`;
  const standing =
    own.length < expert
      ? `After ${plural(own.length, "shot")} you are ${gap} expert.`
      : `Expert was done in ${expert} shots. You need ${plural(-lead, "more hit")}.`;
  return {
    title: `Beat expert's ${expert} shots`,
    lanes: [lane("You", own, own.length), lane("expert", theirs, expert)],
    standing: own.length > 0 && !events.some(({ type }) => type === "game.won") ? standing : "",
  };
}

/** For once the game is over, since it shows the fleet. */
export function expertsWaters(
  rules: Rules,
  { expert, expertAnswers }: DailyChallenge,
  { ships }: Waters,
): Waters {
  return { ...answeredWaters(`Expert's ${expert} shots`, rules, expertAnswers), ships };
}

function hitsIn(answers: readonly Answer[]): number {
  return answers.filter(isHit).length;
}

export function dailyTitle({ date }: Pick<DailyChallenge, "date">): string {
  return `Daily game of ${date}`;
}

export function dailyGreeting({ date, attempt, expert, isFork }: DailyChallenge): string {
  const which = isFork ? ", as practice" : attempt > 1 ? `, attempt ${attempt}` : "";
  return `The daily game of ${date}${which}. No one shoots back: expert sinks this fleet in ${expert} shots. Can you?`;
}

/** For a fleet that was sunk. */
export function dailyVerdict(shots: number, { expert }: DailyChallenge): string {
  const margin = `${Math.abs(shots - expert)} ${shots < expert ? "fewer" : "more"} than`;
  return `You sank the fleet in ${plural(shots, "shot")}, ${shots === expert ? "as many as" : margin} expert.`;
}
