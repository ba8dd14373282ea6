import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createGame, formatLog, gameMachine, playGames, resumeGame, reviewOf } from "../src/index.ts";
import { openLog, startBot } from "../src/node.ts";
import { everySquare, timeless, workspace } from "./support/command.ts";
import { given } from "./support/log-builder.ts";
import { fleet } from "./support/rules.ts";

const SMALL = { rules: { rows: 4, columns: 4, fleet: [3, 2] }, seed: 7 };
const refusal = (code) => expect.objectContaining({ name: "Refusal", code });
const shots = ({ events }) => events.flatMap(({ type, square }) => (type === "shot.fired" ? [square] : []));
const inOrder = {
  name: "in order",
  aim: async ({ answers, pending }) => everySquare(4).split("\n")[answers.length + pending.length],
};

test("a shot resolves with its answer and the reply, in the game that the command line plays", async () => {
  const game = await createGame({ rules: "hasbro", opponent: "expert", seed: 7 });
  await game.fire("e 5");
  const { run, events } = workspace();
  run("--rules hasbro --opponent expert --seed 7 --save game.jsonl", "e5\n");
  expect(timeless(game.events)).toEqual(timeless(events("game.jsonl")));
  expect([game.events.length, game.state.phase]).toEqual([10, "turn"]);
});

test.each([
  ["Z9", "off-board"],
  ["banana", "not-a-square"],
  [undefined, "not-a-square"],
  ["A1", "already-shot"],
])("a shot at %s is refused, and the game goes on", async (square, code) => {
  const game = await createGame(SMALL);
  await game.fire("A1");
  const before = game.events;
  await expect(game.fire(square)).rejects.toEqual(refusal(code));
  expect(game.events).toEqual(before);
  await game.fire("A2");
});

test.each([
  [{ rules: "chess" }, "usage"],
  [{ rules: { rows: 1 } }, "schema"],
  [{ rules: { rows: 2, columns: 2 } }, "bad-rules"],
  [{ opponent: "nobody" }, "usage"],
  [{ opponent: {} }, "usage"],
  [{ oponent: "expert" }, "usage"],
  [{ inspect: true }, "usage"],
  [{ seed: 0.5 }, "schema"],
  [{ first: "p3" }, "schema"],
])("createGame(%j) is refused before anything is stored", async (options, code) => {
  const store = { append: () => expect.unreachable() };
  await expect(createGame({ ...options, store })).rejects.toEqual(refusal(code));
});

test("an unknown option is named, with those that there are", async () => {
  await expect(resumeGame(given().events, { seed: 1 })).rejects.toThrow(
    'resumeGame has no option "seed": its options are opponent, store, inspect',
  );
  await expect(playGames({ p1: "hunt", p2: "hunt", count: 2 }).next()).rejects.toEqual(refusal("usage"));
  await expect(createGame(null)).rejects.toEqual(refusal("usage"));
});

test("an inspector sees one actor of the machine take each event of the log, in a new game and a resumed one", async () => {
  const inspected = async (start) => {
    const seen = [];
    const game = await start((report) => seen.push(report));
    await game.fire(game.events.length > 4 ? "A2" : "A1");
    await expect(game.fire("A1")).rejects.toEqual(refusal("already-shot"));
    const of = (type) => seen.filter((report) => report.type === type);
    expect(of("@xstate.actor").map(({ actorRef }) => actorRef.logic)).toEqual([gameMachine]);
    expect(
      of("@xstate.event")
        .slice(1)
        .map(({ event }) => event),
    ).toEqual(game.events);
    expect(of("@xstate.snapshot").at(-1).snapshot.value).toBe(game.state.phase);
    return game.events;
  };
  const events = await inspected((inspect) => createGame({ ...SMALL, inspect }));
  await inspected((next) => resumeGame(events, { inspect: { next }, store: { append() {} } }));
});

test("a resumed game goes on as it would have, from any event", async () => {
  const whole = await createGame({ ...SMALL, opponent: "hunt" });
  await whole.fire("A1");
  for (const seq of [5, 6, 7, 8, 9, 10]) {
    const later = await resumeGame(whole.events.slice(0, seq));
    expect(timeless(later.events)).toEqual(timeless(whole.events));
  }
});

test("resuming refuses a hidden fleet, another opponent, and a strategy that is not given again", async () => {
  await expect(resumeGame(given({ hidden: ["p2"] }).events)).rejects.toEqual(refusal("hidden-fleet"));
  await expect(resumeGame(given().events, { opponent: "level-5" })).rejects.toEqual(refusal("usage"));
  const { events } = await createGame({ ...SMALL, opponent: inOrder });
  await expect(resumeGame(events)).rejects.toEqual(refusal("usage"));
  const later = await resumeGame(events, { opponent: inOrder });
  await later.fire("D4");
  expect(shots(later)).toEqual(["D4", "A1"]);
});

test("two people place their own fleets, take turns, and each sees only one fleet", async () => {
  const game = await createGame({ ...SMALL, opponent: "human", placeByHand: true });
  await expect(game.place(fleet("A1-A3 A1-B1"))).rejects.toEqual(refusal("ships-overlap"));
  await game.place(fleet("A1-A3 C1-C2"));
  await game.place("random");
  await expect(game.fire("A1", "p2")).rejects.toEqual(refusal("wrong-player"));
  await Promise.all([game.fire("D4"), game.fire("A1")]);
  expect((await resumeGame(game.events, { opponent: "human" })).state).toEqual(game.state);
  expect([game.view("p2").radar[0], game.view("p2").state.sides.p1.ocean]).toEqual(["x...", null]);
  await game.resign();
  expect(game.state).toMatchObject({ winner: "p2", reason: "resigned" });
});

test("the caller cannot move for the computer, or change the log", async () => {
  const game = await createGame(SMALL);
  await expect(game.resign("p2")).rejects.toEqual(refusal("wrong-player"));
  game.events.pop();
  expect(() => game.events[1].ships.pop()).toThrow(TypeError);
  expect(game.events).toHaveLength(4);
});

test("subscribers hear every event in order after a slow store has it, even if one of them throws", async () => {
  const [kept, heard] = [[], []];
  const store = { append: (events) => new Promise(setImmediate).then(() => void kept.push(...events)) };
  const game = await createGame({ ...SMALL, store });
  const stop = game.subscribe(() => {
    throw new Error("a bug");
  });
  game.subscribe((event) => heard.push(kept.includes(event) && event.seq));
  await expect(game.fire("A1")).rejects.toThrow("a bug");
  stop();
  expect((await game.hint()).exact).toBe(true);
  expect(heard).toEqual([4, 5, 6, 7, 8, 9, 10]);
});

test("a store that fails during the reply fails the shot, and closes the game", async () => {
  const store = { append: ([{ seq }]) => (seq === 7 ? Promise.reject(new Error("offline")) : undefined) };
  const game = await createGame({ ...SMALL, store });
  await expect(game.fire("A1")).rejects.toThrow("offline");
  await expect(game.fire("A2")).rejects.toEqual(refusal("closed"));
  expect(game.events).toHaveLength(7);
});

test("a strategy's illegal shot is thrown at its author", async () => {
  const game = await createGame({ ...SMALL, opponent: { name: "stuck", aim: () => "A1" } });
  await game.fire("A1");
  await expect(game.fire("A2")).rejects.toThrow('"stuck" broke the rules: A1 has been shot at already');
  await expect(game.resign()).rejects.toEqual(refusal("closed"));
});

test("many games swap the first move, follow from their seed, and can be reviewed", async () => {
  const series = async () => {
    const games = [];
    for await (const game of playGames({ ...SMALL, p1: inOrder, p2: "density", games: 3 })) games.push(game);
    return games;
  };
  const games = await series();
  expect(games.map(({ state }) => [state.first, state.phase])).toEqual([
    ["p1", "win"],
    ["p2", "win"],
    ["p1", "win"],
  ]);
  expect((await series()).map(shots)).toEqual(games.map(shots));
  const { run } = workspace();
  expect(reviewOf(games[0].events)).toEqual(
    JSON.parse(run("review - --json", formatLog(games[0].events)).stdout),
  );
});

test("a log file and a bot make a game that can be closed and opened again", async () => {
  const path = workspace().path("game.jsonl");
  const opponent = await startBot(`"${process.execPath}" "${resolve("docs/starters/bot.mjs")}"`);
  onTestFinished(() => opponent.close());
  const store = openLog(path);
  await (await createGame({ ...SMALL, opponent, store })).fire("A1");
  expect(() => openLog(path)).toThrow(refusal("locked"));
  store.close();
  expect(() => store.append(store.events)).toThrow(refusal("closed"));

  const again = openLog(path);
  onTestFinished(() => again.close());
  await expect(createGame({ store: again })).rejects.toEqual(refusal("bad-seq"));
  const game = await resumeGame(again.events, { opponent, store: again });
  await game.fire("A2");
  expect([shots(game).length, readFileSync(path, "utf8")]).toEqual([4, formatLog(game.events)]);
});
