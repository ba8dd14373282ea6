import fc from "fast-check";
import { expect, test } from "vitest";
import { gradeShots } from "../../src/coach/grades.ts";
import { assertLegalFleet, squaresOf } from "../../src/game/board/ship.ts";
import { formatSquare } from "../../src/game/board/square.ts";
import { answersTo } from "../../src/game/events.ts";
import { sum } from "../../src/game/numbers.ts";
import { randomFor } from "../../src/game/random-source.ts";
import { refusalFrom } from "../../src/game/refusal.ts";
import { PRESETS } from "../../src/game/rules.ts";
import { viewOf } from "../../src/game/view.ts";
import { Placements } from "../../src/odds/placements.ts";
import { BotServer } from "../../src/players/bots/bot-server.ts";
import { builtIn } from "../../src/players/built-in.ts";
import { occupancy, peoplesWeights } from "../../src/players/learning/habits.ts";
import { playableRules, seeds } from "../support/arbitraries.ts";
import { given } from "../support/log-builder.ts";
import { playOn, playOut, withoutTimes } from "../support/play-out.ts";

const THINKERS = ["hunt", "density", "expert"];

test.each(THINKERS)(
  "%s finishes under any rules, resumes the same, and never shoots where the exact odds are zero",
  async (name) => {
    await fc.assert(
      fc.asyncProperty(playableRules, seeds, async (rules, seed) => {
        const { events } = await playOut(rules, name, "random", seed);
        const resumed = await playOn(events.slice(0, 1 + (seed % events.length)));
        expect(withoutTimes(resumed.events)).toEqual(withoutTimes(events));
        for (const { seq, chance, bestChance, exact } of gradeShots(
          events,
          (seq) => events[seq].player === "p1",
        )) {
          // A salvo may have more shots than there are squares worth shooting at.
          if (exact && bestChance > 0) expect(chance, `event ${seq}`).toBeGreaterThan(0);
        }
      }),
      { seed: 2, numRuns: 30 },
    );
  },
);

async function meanShots(name, rules, games) {
  const shots = [];
  for (let seed = 0; seed < games; seed++)
    shots.push((await playOut({ ...rules, turns: "solo" }, name, "random", seed)).state.sides.p1.shots);
  return sum(shots) / games;
}

test("thinking pays", async () => {
  expect(await meanShots("hunt", PRESETS.hasbro, 40)).toBeLessThan(58);
  expect(await meanShots("expert", PRESETS.hasbro, 40)).toBeLessThan(48);
});

test.each(THINKERS)("%s makes use of close and of gaps", async (name) => {
  const rules = { ...PRESETS.close, rows: 12, columns: 12 };
  const plain = await meanShots(name, { ...rules, close: false }, 8);
  expect(await meanShots(name, rules, 8)).toBeLessThan(0.85 * plain);
  const { events } = await playOut({ ...PRESETS.russian, turns: "solo" }, name, "random", 1);
  expect(answersTo(events, "p1").length).toBeLessThan(70);
});

test.each(THINKERS)("%s makes use of a told size", (name) => {
  // Two hits side by side, told to be on different ships: the cruiser has no room across, and so runs down.
  const { events } = given({ p2: "A2-C2 A3-B3", columns: 8, announce: "hit", turns: "solo" }).shoot(
    "A1 A2 A3",
  );
  const squares = Array.from({ length: 10 }, (_, seed) => {
    const agent = builtIn(name);
    agent.sit("p1", seed);
    for (const event of viewOf(events, "p1")) agent.see(event);
    return agent.aim().square;
  });
  expect(squares.join()).toMatch(/[BC]2/);
});

test("people are expected in the corners about as often as in the middle", () => {
  const placements = Placements.of(PRESETS.hasbro);
  const ships = occupancy(placements, peoplesWeights(placements));
  expect(ships[0]).toBeCloseTo(0.175, 1);
  expect(ships[0]).toBeGreaterThan(ships[44]);
});

test("the expert's fleet has no favourite square", async () => {
  const uses = new Map();
  for (let seed = 0; seed < 300; seed++) {
    const expert = builtIn("expert");
    expert.sit("p1", seed);
    expert.see({
      type: "game.started",
      rules: PRESETS.hasbro,
      players: { p1: expert.seat, p2: expert.seat },
    });
    for (const name of expert.place(randomFor(seed)).flatMap(squaresOf).map(formatSquare))
      uses.set(name, (uses.get(name) ?? 0) + 1);
  }
  expect(uses.size).toBe(100);
  expect(Math.max(...uses.values()) / 300).toBeLessThan(0.36);
});

test("as a bot it places its own ships, and ignores what it does not know", async () => {
  const server = new BotServer(builtIn("expert"), 1);
  const [start, ...rest] = viewOf((await playOut(PRESETS.hasbro, "random", "random", 1)).events, "p1");
  expect(await server.hear({ ask: "name", protocol: 1 })).toEqual({ name: "expert" });
  for (const line of [
    { you: "p1" },
    { type: "weather.changed" },
    7,
    { ...start, rules: { ...start.rules, fog: true } },
  ])
    await server.hear(line);
  const { ships } = await server.hear({ ask: "fleet" });
  expect(refusalFrom(() => assertLegalFleet(ships, PRESETS.hasbro))).toBeUndefined();
  await expect(server.hear({ ask: "shot" })).rejects.toMatchObject({ code: "out-of-order" });
  for (const event of rest.slice(0, 3)) await server.hear(event);
  expect((await server.hear({ ask: "shot" })).square).toMatch(/^[D-G][4-7]$/);
});
