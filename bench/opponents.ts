import { existsSync, readFileSync } from "node:fs";
import { formatInterval, Tally } from "../src/arena/results/statistics.ts";
import { randomFleet } from "../src/game/board/placement.ts";
import type { GameEvent, Rules } from "../src/game/events.ts";
import { randomFor } from "../src/game/random-source.ts";
import { PRESETS } from "../src/game/rules.ts";
import type { Agent } from "../src/players/agent.ts";
import { builtIn } from "../src/players/built-in.ts";
import { OPPONENTS } from "../src/players/roster.ts";
import { dealtFleet, seat, sink } from "./duel.ts";
import { ms, report } from "./measure.ts";

const SCHEDULER = "/proc/thread-self/schedstat";

/** In milliseconds. Linux tells how long this thread has run, which leaves out the waits of a busy machine. */
const clock = existsSync(SCHEDULER)
  ? (): number => Number.parseFloat(readFileSync(SCHEDULER, "utf8")) / 1e6
  : (): number => performance.now();

/** Settings: games for each pairing, then one opponent and one preset to run alone. */
export async function opponents(games = "200", only?: string, preset?: string): Promise<void> {
  for (const rules of Object.values(PRESETS).filter(({ name }) => !preset || name === preset)) {
    const rows = OPPONENTS.filter((each) => !only || each === only).map((name) => {
      const shots = new Tally();
      const start = clock();
      for (let seed = 1; seed <= Number(games); seed++)
        shots.add(sink(builtIn(name), rules, dealtFleet(rules, seed), seed).length);
      const { interval, size } = shots;
      return [name, formatInterval(interval), `${ms((clock() - start) / (size * interval.mean))} a shot`];
    });
    report(`Shots to sink a uniform ${rules.name} fleet, over ${games} games, with 95% intervals`, rows);
  }
}

const sizes = (ships: number, sizeOf: (index: number) => number): number[] =>
  Array.from({ length: ships }, (_, index) => sizeOf(index));
const LARGE: Rules = { ...PRESETS.classic, rows: 50, columns: 50, announce: "sunk" };
const HARD_CASES: Readonly<Record<string, Partial<Rules>>> = {
  "the classic fleet": {},
  "100 ships of 1 to 8": { fleet: sizes(100, (index) => 1 + (index % 8)) },
  "100 ships of 1 to 3, with close": { fleet: sizes(100, (index) => 1 + (index % 3)), close: true },
  "36 ships of 1 to 3, with close": { fleet: sizes(36, (index) => 1 + (index % 3)), close: true },
  "100 ships of 12": { fleet: sizes(100, () => 12) },
  "one of each size to 50": { fleet: sizes(50, (index) => 1 + index) },
};

/** Setting: a word that picks some cases. */
export async function pauses(only = ""): Promise<void> {
  const rows = Object.entries(HARD_CASES)
    .filter(([name]) => name.includes(only))
    .map(([name, changes]) => {
      const rules = { ...LARGE, ...changes };
      const longest = { aim: 0, see: 0, place: 0, draw: 0 };
      const timed =
        <Given extends unknown[], Result>(job: keyof typeof longest, work: (...given: Given) => Result) =>
        (...given: Given): Result => {
          const start = clock();
          const result = work(...given);
          longest[job] = Math.max(longest[job], clock() - start);
          return result;
        };
      const ships = timed("draw", () => randomFleet(rules, randomFor(1)))();
      const expert = builtIn("expert");
      const p1: Agent = {
        seat: expert.seat,
        sit: (you, seed) => expert.sit(you, seed),
        see: timed("see", (event: GameEvent) => expert.see(event)),
        place: timed("place", expert.place.bind(expert)),
        aim: timed("aim", () => expert.aim()),
      };
      sink(p1, rules, ships, 1);
      // Told of one game three times, it trusts what it has learned, which makes the next start the slowest.
      for (let times = 0; times < 3; times++)
        p1.see({ seq: 0, type: "game.won", player: "p1", reason: "fleet-sunk" });
      seat(p1, rules, 2);
      p1.place(randomFor(1));
      p1.aim();
      return [name, ...Object.values(longest).map(ms)];
    });
  report("The expert's longest pauses in a game and the start of the next, on 50x50, with no sizes told", [
    ["fleet", "a shot", "learning", "placing", "a uniform draw"],
    ...rows,
  ]);
}
