import { expect, test } from "vitest";
import { createActor } from "xstate";
import { gameMachine } from "../../machines/game.ts";
import { given, started } from "../support/log-builder.ts";

const hint = { type: "hint.taken", player: "p1" };

const GAMES = [
  started().resign("p1"),
  given().turn().add(hint).resign("p1"),
  given({ turns: "salvo" }).fire("A1").add(hint).shoot("A2").turn(),
  given().fire("A1").resign("p2"),
  given({ p2: "A1", committed: ["p2"] })
    .shoot("A1")
    .reveal("p2"),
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
  const charted = transitions.map(
    ({ source, eventType, target }) => `${source.key} --${eventType}--> ${(target?.[0] ?? source).key}`,
  );
  expect([...new Set(GAMES.flatMap(stepsThrough))].sort()).toEqual(charted.sort());
});

test("every transition is guarded by the rules", () => {
  expect(new Set(transitions.map(({ guard }) => guard))).toEqual(new Set(["isLegal"]));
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

test("the context is frozen, and the caller's events are not", () => {
  const { events, state } = given().shoot("A1");
  expect(Object.isFrozen(state.sides.p2.ocean.ships[0])).toBe(true);
  expect([events[0].rules.fleet, events[2].ships[0]].map(Object.isFrozen)).toEqual([false, false]);
});
