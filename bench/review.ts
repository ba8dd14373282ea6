/** How long a whole review takes, and the longest that it keeps a screen from hearing a key. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { reviewsInSlices } from "../src/app/review/reviewer.ts";
import { Grading } from "../src/debugger/grading.ts";
import type { GameEvent, Rules } from "../src/game/events.ts";
import { PRESETS } from "../src/game/rules.ts";
import { formatLog } from "../src/log/format.ts";
import { builtIn } from "../src/players/built-in.ts";
import { Computer } from "../src/players/strategy.ts";
import { playWholeGame } from "../src/referee/whole-game.ts";
import { casualShot } from "./casual.ts";
import { scratch, threadClock, threadTimes } from "./commands.ts";
import { playedGame } from "./games.ts";
import { ms, report, times } from "./measure.ts";

const SEEDS = [1, 2, 3];

export async function review(): Promise<void> {
  const rows = [
    [
      "games, at their worst",
      "shots",
      "main thread",
      "of 2 s",
      "all threads",
      "longest step",
      "left at the end",
    ],
  ];
  for (const rules of Object.values(PRESETS)) {
    const ordinary = await ordinaryGames(rules);
    rows.push(measured(`${rules.name}, casual against expert`, ordinary));
    rows.push(measured(`${rules.name}, random against random`, [await playedGame(rules, 1)]));
  }
  report("battle review, from start to exit", rows);
}

/** Games between a casual player and `expert`. */
export function ordinaryGames(rules: Rules): Promise<GameEvent[][]> {
  const play = async (seed: number): Promise<GameEvent[]> => {
    const seats = { p1: new Computer("hunt", { aim: casualShot }), p2: builtIn("expert") };
    return (await playWholeGame(seats, { rules, first: "p1", seed })).events;
  };
  return Promise.all(SEEDS.map(play));
}

function measured(name: string, games: readonly GameEvent[][]): string[] {
  const file = join(scratch, "game.jsonl");
  const taken = games.map((events) => {
    writeFileSync(file, formatLog(events));
    return threadTimes("review", file);
  });
  const shots = Math.max(...games.map((events) => new Grading(events).shots));
  const [main, all] = [taken.map(({ main }) => main), taken.map(({ all }) => all)].map((each) =>
    Math.max(...each),
  );
  return [
    name,
    String(shots),
    ms(main),
    times(main / 2000),
    ms(all),
    ms(Math.max(...games.map(longestStep))),
    ms(Math.max(...games.map(leftAtTheEnd))),
  ];
}

function longestStep(events: readonly GameEvent[]): number {
  const grading = new Grading(events);
  let longest = 0;
  while (!grading.isReviewed) {
    const start = threadClock();
    grading.step();
    longest = Math.max(longest, threadClock() - start);
  }
  return longest;
}

/** The work that remains when a review was prepared during the first player's last turn. */
function leftAtTheEnd(events: readonly GameEvent[]): number {
  const { prepareReview, review } = reviewsInSlices((slice) => slice(), Number.POSITIVE_INFINITY);
  const lastShot = events.findLastIndex((event) => event.type === "shot.fired" && event.player === "p1");
  prepareReview(events.slice(0, lastShot));
  const start = threadClock();
  void review(events, () => {});
  return threadClock() - start;
}
