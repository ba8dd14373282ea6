import fc from "fast-check";
import { expect, test } from "vitest";
import { createActor } from "xstate";
import { GUARDS, gameMachine } from "../../machines/game.ts";
import { evolve, INITIAL_STATE } from "../../src/game/decider.ts";
import { fold } from "../../src/game/fold.ts";
import { PRESETS } from "../../src/game/rules.ts";
import { games } from "../support/arbitraries.ts";
import { given, onPaper, SALT, started } from "../support/log-builder.ts";
import { playOut } from "../support/play-out.ts";
import { fleet } from "../support/rules.ts";

const hint = { type: "hint.taken", player: "p1" };

const GAMES = [
  started().add({ type: "player.joined", player: "p2", name: "Second" }).resign("p1"),
  given().turn().add(hint).resign("p1"),
  given({ turns: "salvo" }).fire("A1").add(hint).shoot("A2").turn(),
  given().fire("A1").resign("p2"),
  given({ p2: "A1", committed: ["p2"] })
    .shoot("A1")
    .reveal("p2"),
  given({ turns: "again" }).shoot("A1").turn(),
  given().shoot("A1").resign("p1"),
  onPaper().claim("A1", "hit").undo(),
  given({ p2: "A1", hidden: ["p2"] })
    .claim("B1", "hit")
    .add({ type: "game.won", player: "p1", reason: "forfeit", cause: "impossible" }),
];

/** Each step that the machine takes through a log, as "from --event--> to". */
function stepsThrough({ events }) {
  const actor = createActor(gameMachine).start();
  return events.map((event) => {
    const from = actor.getSnapshot().value;
    actor.send(event);
    expect(actor.getSnapshot().context.seq).toBe(event.seq);
    return `${from} --${event.type}--> ${actor.getSnapshot().value}`;
  });
}

const transitions = [gameMachine.root, ...Object.values(gameMachine.states)].flatMap((state) =>
  [...state.transitions.values()].flat(),
);

test("every transition of the chart is taken", () => {
  const taken = new Set();
  for (const { events } of GAMES) {
    const actor = createActor(gameMachine).start();
    for (const event of events) {
      taken.add(gameMachine.getTransitionData(actor.getSnapshot(), event)[0]);
      actor.send(event);
    }
  }
  expect(transitions.filter((each) => !taken.has(each)).map(({ guard }) => guard.params)).toEqual([]);
});

test("the machine as JSON has the name of every guard and action", () => {
  const { states } = JSON.parse(JSON.stringify(gameMachine));
  expect(states.turn.on["shot.fired"]).toMatchObject([
    {
      guard: { type: "all", params: ["byAttacker", "isLegal"] },
      actions: ["fireShot"],
      target: ["#battle.attack"],
    },
  ]);
  const named = Object.values(states).flatMap((state) =>
    state.transitions.flatMap(({ guard }) => guard.params),
  );
  expect(new Set(named)).toEqual(new Set(Object.keys(GUARDS)));
});

test("evolve and a running actor agree after every event", async () => {
  const agree = ({ events }) => {
    const actor = createActor(gameMachine).start();
    let state = INITIAL_STATE;
    for (const event of events) {
      actor.send(event);
      state = evolve(state, event);
      expect({ phase: actor.getSnapshot().value, ...actor.getSnapshot().context }).toEqual(state);
    }
  };
  GAMES.forEach(agree);
  await fc.assert(
    fc.asyncProperty(games, async (game) => agree(await playOut(...game))),
    { seed: 1, numRuns: 10 },
  );
});

const SHIPS = fleet("A1-A3 C1-C2");
const ANY_EVENT = [
  started().events[0],
  ...["p1", "p2"].flatMap((player) =>
    [
      { type: "fleet.placed", ships: SHIPS },
      { type: "turn.started" },
      { type: "hint.taken" },
      { type: "shot.fired", square: "A1" },
      { type: "shot.answered", square: "A1", result: "miss" },
      { type: "game.won", reason: "fleet-sunk" },
      { type: "fleet.revealed", ships: SHIPS, salt: SALT },
    ].map((event) => ({ ...event, player })),
  ),
];

test.each([
  ["nothing", { events: [] }, "game.started"],
  ["the start", started(), "fleet.placed p1, fleet.placed p2"],
  ["one fleet", started().place("p2"), "fleet.placed p1"],
  ["both fleets", given({ first: "p2" }), "turn.started p2"],
  ["a turn's start", given().turn(), "hint.taken p1, shot.fired p1"],
  ["a shot", given().fire("A1"), "shot.answered p2"],
  ["half a salvo", given({ turns: "salvo" }).fire("A1"), "hint.taken p1, shot.fired p1"],
  [
    "half its answers",
    given({ turns: "salvo" }).fire("D1").claim("D2", "miss", { square: "D1" }),
    "shot.answered p2",
  ],
  ["a hit", given().shoot("A1"), "turn.started p2"],
  ["a hit that earns a turn", given({ turns: "again" }).shoot("A1"), "turn.started p1"],
  ["the last sinking", given({ p2: "A1" }).fire("A1").answer(), "game.won p1"],
  ["the win", given({ committed: ["p2"] }).resign("p1"), "fleet.revealed p2"],
  ["the end", given().resign("p1"), ""],
])("after %s, the chart alone knows what may come", (_, { events }, expected) => {
  const all = ({ context, event }, names) =>
    names.every((name) => name === "isLegal" || GUARDS[name](context, event));
  const actor = createActor(gameMachine.provide({ guards: { all } })).start();
  for (const event of events) actor.send(event);
  const taken = ANY_EVENT.filter((event) => actor.getSnapshot().can(event));
  expect(taken.map(({ type, player = "" }) => `${type} ${player}`.trim()).join(", ")).toBe(expected);
});

test.each([
  ["guard", given().turn(), { type: "shot.fired", player: "p1", square: null }],
  [
    "action",
    given({ committed: ["p2"], hidden: ["p2"] }).resign("p1"),
    { type: "fleet.revealed", player: "p2" },
  ],
])("an exception in a %s is no acceptance", (_, { events }, event) => {
  expect(() => fold([...events, { seq: events.length, ...event }])).toThrow(/Cannot read/);
});

test("the game rests in setup, turn, attack, response and win", () => {
  expect(stepsThrough(given({ p2: "A1" }).shoot("A1"))).toEqual([
    "setup --game.started--> setup",
    "setup --fleet.placed--> setup",
    "setup --fleet.placed--> setup",
    "setup --turn.started--> turn",
    "turn --shot.fired--> attack",
    "attack --shot.answered--> response",
    "response --game.won--> win",
  ]);
});

test("an illegal event leaves the snapshot as it was", () => {
  const actor = createActor(gameMachine).start();
  for (const event of given().events) actor.send(event);
  const before = actor.getSnapshot();
  actor.send({ seq: 3, type: "turn.started", player: "p2" });
  expect(actor.getSnapshot()).toBe(before);
});

const isFrozen = (value) =>
  typeof value !== "object" ||
  value === null ||
  (Object.isFrozen(value) && Object.values(value).every(isFrozen));

test("the state is frozen all the way down, and the caller's events are not", () => {
  for (const { events } of GAMES) {
    for (const { seq } of events) expect(isFrozen(fold(events.slice(0, seq + 1)))).toBe(true);
    expect([events[0].rules.fleet, events[0].players.p1].map(Object.isFrozen)).toEqual([false, false]);
  }
});

test("the state before any event is frozen too, and is no way into a preset", () => {
  expect(isFrozen(fold([]))).toBe(true);
  expect(fold([]).rules).not.toBe(PRESETS.classic);
});

test("an illegal revealed fleet is not drawn", () => {
  const game = given({ hidden: ["p2"], committed: ["p2"] }).resign("p1");
  expect(game.reveal("p2", "A1-A3 A2-B2").maps("p2").own).toBeNull();
});
