import { randomFleet } from "../src/game/board/placement.ts";
import { squaresOf } from "../src/game/board/ship.ts";
import { cellOf } from "../src/game/board/square.ts";
import type { GameEvent, GameStarted, Rules, Ship } from "../src/game/events.ts";
import { pick, randomFor } from "../src/game/random-source.ts";
import { PRESETS } from "../src/game/rules.ts";
import { builtIn } from "../src/players/built-in.ts";
import { densityShot } from "../src/players/density.ts";
import { huntShot } from "../src/players/hunt.ts";
import type { Opponent } from "../src/players/roster.ts";
import { blindShot, Computer } from "../src/players/strategy.ts";
import { PERSON } from "../src/referee/seating.ts";
import { playWholeGame } from "../src/referee/whole-game.ts";

const RULES = [...new Array<Rules>(5).fill(PRESETS.classic), PRESETS.hasbro, PRESETS.hasbro, PRESETS.russian];
const OPPONENTS: readonly Opponent[] = ["random", "hunt", "hunt", "hunt", "density", "expert", "expert"];

/** One of the games of a simulated person, who opens on a diagonal, hides ships low down, and slowly stops lapsing. */
export async function learnersGame(index: number, games: number, rules?: Rules): Promise<GameEvent[]> {
  const random = randomFor("learner", index);
  const skill = index / games;
  const depth = (ships: readonly Ship[]): number =>
    ships.flatMap(squaresOf).filter(({ row }) => row > 6).length;
  const person = new Computer("human", {
    place: (view) =>
      Array.from({ length: 12 }, () => randomFleet(view.rules, random)).sort(
        (a, b) => depth(b) - depth(a),
      )[0],
    aim(view) {
      const step = 2 + view.answers.length;
      const habit = { row: step, column: step };
      if (step < 8 && !view.fired[cellOf(habit, view.rules)] && random.fraction() < 0.7) return habit;
      if (random.fraction() < 0.3 - 0.27 * skill) return blindShot(view, random);
      return (random.fraction() < 0.7 * skill ? densityShot : huntShot)(view, random);
    },
  });
  const seats = { p1: person, p2: builtIn(pick(OPPONENTS, random)) };
  const { events } = await playWholeGame(seats, {
    rules: rules ?? pick(RULES, random),
    first: "p1",
    seed: index,
  });
  const start = events[0] as GameStarted;
  const at = new Date(Date.UTC(2026, 0, 1, 7 * index)).toISOString();
  return events.with(0, { ...start, players: { ...start.players, p1: PERSON }, at });
}
