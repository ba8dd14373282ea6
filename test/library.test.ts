import { expect, test } from "vitest";
import * as library from "../src/index.ts";
import { given } from "./support/log-builder.ts";

test("the library exports what it has promised, and no more", () => {
  expect(Object.keys(library).sort()).toEqual([
    "OPPONENTS",
    "PRESETS",
    "Refusal",
    "createEnvironment",
    "createGame",
    "describeLog",
    "dueOf",
    "explain",
    "fold",
    "formatLog",
    "gameMachine",
    "mapsOf",
    "oddsOf",
    "parseLog",
    "playGames",
    "resumeGame",
    "reviewOf",
    "viewOf",
  ]);
});

test.each([{ type: "xstate.stop" }, { seq: 3, type: "turn.started" }, null])(
  "fold refuses %j before the machine sees it",
  (event) => {
    expect(() => library.fold([...given().events, event])).toThrow(
      expect.objectContaining({ code: "schema" }),
    );
  },
);

test("explain gives the refusal of an event that fails its schema, and does not throw it", () => {
  expect(library.explain(given().turn().state, { seq: 4, type: "shot.fired", player: "p1" })).toMatchObject({
    accepted: false,
    to: "turn",
    transitions: [],
    refusal: { code: "schema" },
  });
});

test("fold neither freezes nor changes the caller's events", () => {
  const events = structuredClone(given({ announce: "position" }).shoot("C1 D5 C2").events);
  const before = structuredClone(events);
  library.fold(events);
  expect(events).toEqual(before);
  expect([events[0].rules, events[1].ships[0], events.at(-1).ship].map(Object.isFrozen)).toEqual([
    false,
    false,
    false,
  ]);
});

test("odds come from the answers to one player's shots", () => {
  const { events } = given({ rows: 4, columns: 4 }).shoot("D4");
  expect([library.oddsOf(events, "p1").odds[3][3], library.oddsOf(events, "p2").layouts]).toEqual([0, "264"]);
});
