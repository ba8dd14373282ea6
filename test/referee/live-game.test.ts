import { expect, test } from "vitest";
import { eventFor, LiveGame, opening } from "../../src/referee/live-game.ts";
import { PlayerSeat } from "../../src/referee/player-seat.ts";
import { Referee } from "../../src/referee/referee.ts";
import { given, SALT } from "../support/log-builder.ts";

const fire = (player, square) => ({ type: "fire", player, shot: { square } });

test.each([
  [given(), { type: "proceed" }, { type: "turn.started", player: "p1" }],
  [given().turn(), fire("p1", "A1"), { type: "shot.fired", player: "p1", square: "A1" }],
  [given().fire("A1"), { type: "answer", player: "p2" }, { type: "shot.answered", result: "hit" }],
  [given(), { type: "resign", player: "p1" }, { type: "game.won", player: "p2", reason: "resigned" }],
  [given({ p2: "A1" }).fire("A1").answer(), { type: "proceed" }, { type: "game.won", reason: "fleet-sunk" }],
  [
    given({ p2: "A1", committed: ["p2"] }).resign("p1"),
    { type: "reveal", player: "p2", salt: SALT },
    { type: "fleet.revealed", ships: [{ size: 1, square: "A1", direction: "horizontal" }] },
  ],
])("given a state, %$: a command decides an event", ({ state }, command, event) => {
  expect(eventFor(state, command)).toMatchObject({ ...event, seq: state.seq + 1 });
});

test.each([
  ["wrong-player", given().turn(), fire("p2", "A1")],
  ["schema", given().turn(), fire("p1", "nowhere")],
  ["out-of-order", given().turn(), { type: "proceed" }],
  ["out-of-order", given().turn(), { type: "answer", player: "p2" }],
  ["hidden-fleet", given({ hidden: ["p2"] }).fire("A1"), { type: "answer", player: "p2" }],
])("%s: a command is refused", (code, { state }, command) => {
  expect(() => eventFor(state, command)).toThrow(expect.objectContaining({ code }));
});

test("no one hears of an event, or sees it, until the store has it", async () => {
  const stored = resolvers();
  const game = new LiveGame(given().events, { append: () => stored.promise });
  const heard = [];
  game.subscribe(({ type }) => heard.push(type));
  const done = game.perform({ type: "proceed" });
  await new Promise(setImmediate);
  expect([heard, game.events.length, game.state.phase]).toEqual([[], 3, "setup"]);
  stored.resolve();
  await done;
  expect([heard, game.events.length, game.state.phase]).toEqual([["turn.started"], 4, "turn"]);
});

test("a shot, its answer and the next turn are one append, which the actor gets only afterwards", async () => {
  const steps = [];
  const store = { append: async (events) => void steps.push(events.map(({ type }) => type)) };
  const inspect = ({ type, event }) => type === "@xstate.event" && event.seq > 3 && steps.push(event.type);
  const person = { placesByHand: false };
  const game = new LiveGame(given().turn().events, store, { inspect });
  await new Referee(game, { p1: person, p2: person }).perform(fire("p1", "A1"));
  const types = ["shot.fired", "shot.answered", "turn.started"];
  expect(steps).toEqual([types, ...types]);
});

test("events get their time from the clock that is passed in", async () => {
  const { rules, players } = given().state;
  const game = new LiveGame(
    opening({ rules, players, first: "p1" }, () => 0),
    undefined,
    { clock: () => 1500 },
  );
  await game.perform({ type: "resign", player: "p1" });
  expect(game.events.map(({ at }) => at)).toEqual(["1970-01-01T00:00:00.000Z", "1970-01-01T00:00:01.500Z"]);
});

test("a player's view is folded once, and then only added to", async () => {
  const game = new LiveGame(given().events);
  const before = game.viewOf("p1").state;
  expect(game.viewOf("p1").state).toBe(before);
  await game.perform({ type: "proceed" });
  expect(game.viewOf("p1").state.phase).toBe("turn");
  expect(game.viewOf("p1").state.sides).toBe(before.sides);
});

function resolvers() {
  const parts = {};
  parts.promise = new Promise((resolve) => Object.assign(parts, { resolve }));
  return parts;
}

test("a failed write closes the game, and no one hears of its event", async () => {
  const failures = [new Error("the disk is full")];
  const game = new LiveGame(given().events, {
    append: () => failures.length > 0 && Promise.reject(failures.pop()),
  });
  game.subscribe(() => expect.unreachable());
  await expect(game.perform({ type: "proceed" })).rejects.toThrow("the disk is full");
  await expect(game.perform({ type: "proceed" })).rejects.toMatchObject({ code: "closed" });
  await expect(game.whenClosed).rejects.toThrow("the disk is full");
  expect(game.events).toHaveLength(3);
});

test("a subscriber that throws closes the game, since the next one has missed the event", async () => {
  const game = new LiveGame(given().events);
  game.subscribe(() => {
    throw new Error("the screen broke");
  });
  await expect(game.perform({ type: "proceed" })).rejects.toThrow("the screen broke");
  await expect(game.perform(fire("p1", "A1"))).rejects.toMatchObject({ code: "closed" });
});

test("a subscriber that gives a command does not put the next one out of order", async () => {
  const game = new LiveGame(given().events);
  const [heard, commands] = [[], []];
  game.subscribe(({ type }) => type === "turn.started" && commands.push(game.perform(fire("p1", "A1"))));
  game.subscribe(({ seq }) => heard.push([seq, game.state.seq]));
  await game.perform({ type: "proceed" });
  await commands[0];
  expect(heard).toEqual([
    [3, 3],
    [4, 4],
  ]);
});

test("a seat shows nothing of the enemy's fleet until the game is won", async () => {
  const person = { placesByHand: false };
  const referee = new Referee(new LiveGame(given({ p1: "B1-B3 D1-D2" }).events), { p1: person, p2: person });
  const seat = new PlayerSeat(referee, "p1");
  expect(JSON.stringify([seat, seat.events, seat.state])).not.toContain("C1");
  await seat.perform({ type: "resign" });
  expect(JSON.stringify(seat.state)).toContain("C1");
});
