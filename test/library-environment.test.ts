import { expect, test } from "vitest";
import { createEnvironment, createGame, fold, reviewOf } from "../src/index.ts";
import { observationOf } from "../src/players/observation.ts";

const SMALL = { rows: 4, columns: 5, fleet: [3, 2] };
const refused = (code) => expect.objectContaining({ code });

/** Fires at the last open square until the game ends. */
async function playOut(environment, seed) {
  const steps = [await environment.reset(seed === undefined ? undefined : { seed })];
  while (!steps.at(-1).terminated)
    steps.push(await environment.step(steps.at(-1).observation.mask.lastIndexOf(1)));
  return steps;
}

const total = (steps) => steps.reduce((sum, { reward = 0 }) => sum + reward, 0);

test("an observation shows the board and the last answer, as numbers and as text", async () => {
  const { reset, step } = createEnvironment({ rules: { rows: 2, columns: 3, fleet: [2] }, reveal: true });
  expect((await reset({ seed: 1 })).info.fleet).toEqual([{ size: 2, square: "B1", direction: "horizontal" }]);
  expect(await step("a 1")).toMatchObject({ reward: 0, terminated: false, truncated: false });
  const { observation, reward } = await step(4);
  expect(reward).toBe(1);
  expect(observation.grid).toEqual([
    [1, 0, 0],
    [0, 2, 0],
  ]);
  expect(observation.mask).toEqual([0, 1, 1, 1, 0, 1]);
  expect(observation.text).toContain("    1  2  3\nA   O  .  .\nB   .  x  .\n\nYou fired at B2: hit.\n");
  expect(await step("B1")).toMatchObject({ reward: 1, terminated: true });
  await expect(step("A2")).rejects.toEqual(refused("game-over"));
});

test("the same seed and actions give the same games, and the next game follows from the seed", async () => {
  const twoGames = async (seed) => {
    const environment = createEnvironment({ rules: SMALL, opponent: "expert" });
    return [await playOut(environment, seed), await playOut(environment)];
  };
  const [first, second] = await twoGames(3);
  expect(await twoGames(3)).toEqual([first, second]);
  expect(second).not.toEqual(first);
});

test.each(["alternate", "again", "salvo", "solo"])("the rewards add up under %s", async (turns) => {
  const play = (reward) =>
    playOut(createEnvironment({ rules: { ...SMALL, turns }, opponent: "hunt", reward }), 2);
  const { events } = (await play("hit")).at(-1).info;
  const { winner, sides } = fold(events);
  const shots = reviewOf(events).shots.filter(({ player }) => player === "p1");
  const regret = shots.reduce((sum, { chance, bestChance }) => sum + chance - bestChance, 0);
  expect(total(await play("hit"))).toBe(sides.p1.hits);
  expect(total(await play("win"))).toBe(winner === "p1" ? 1 : -1);
  expect(total(await play("regret"))).toBeCloseTo(regret, 9);
  expect(regret).toBeLessThan(-0.5);
});

test.each(["sunk", "size", "position", "hit"])("nothing hidden is told, announcing %s", async (announce) => {
  const rules = { ...SMALL, announce, close: true, turns: "salvo" };
  const seed = 987654321;
  for (const { observation, info } of await playOut(createEnvironment({ rules, opponent: "hunt" }), seed)) {
    expect(Object.keys(info)).toEqual(["events"]);
    expect(JSON.stringify(info)).not.toContain(String(seed));
    const known = fold(info.events);
    expect(known.sides.p2.ocean).toBeNull();
    expect(observation).toEqual(observationOf(known, info.events, "p1"));
  }
});

test("an illegal action changes nothing, and too many in a row end the game with the least reward", async () => {
  const { reset, step } = createEnvironment({ rules: SMALL, reward: "regret", maxRefusals: 4 });
  await expect(step(0)).rejects.toEqual(refused("usage"));
  await reset({ seed: 1 });
  await step(-1);
  const { observation, info } = await step(0);
  const illegal = [
    ["A1", "already-shot"],
    [20, "off-board"],
    [null, "not-a-square"],
  ];
  for (const [action, code] of illegal) {
    const unchanged = { observation, reward: 0, terminated: false, truncated: false };
    expect(await step(action)).toEqual({
      ...unchanged,
      info: { ...info, refusal: { code, message: expect.any(String) } },
    });
  }
  expect(await step(0.5)).toMatchObject({ reward: -19, terminated: false, truncated: true });
  await expect(step(1)).rejects.toEqual(refused("game-over"));
  await reset();
  expect((await step(1)).info.refusal).toBeUndefined();
});

test("calls that are not awaited are taken in order, and a seed deals what createGame deals", async () => {
  const { reset, step } = createEnvironment({ opponent: "hunt", reveal: true });
  const [{ info }, , again] = await Promise.all([reset({ seed: 7 }), step("A1"), step("A1")]);
  expect(again.info.refusal.code).toBe("already-shot");
  expect(info.fleet).toEqual((await createGame({ opponent: "hunt", seed: 7 })).events[2].ships);
});

test("an opponent's illegal move is not blamed on the action", async () => {
  const { reset, step } = createEnvironment({ opponent: { name: "wild", aim: () => "Z99" } });
  await reset();
  await expect(step(0)).rejects.toEqual(refused("bot"));
});

test.each([{ reward: "toString" }, { opponent: "human" }, { maxRefusals: 0 }, { seed: 1 }, { rules: "x" }])(
  "%j is refused at once",
  (options) => expect(() => createEnvironment(options)).toThrow(refused("usage")),
);
