import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createActor } from "xstate";
import { gameMachine } from "../../machines/game.ts";
import { stateOf } from "../../src/game/decider.ts";
import { dueOf } from "../../src/game/due.ts";
import { enemyOf } from "../../src/game/events.ts";
import { explain, parseLog } from "../../src/index.ts";
import { games } from "../support/arbitraries.ts";
import { given } from "../support/log-builder.ts";
import { playOut } from "../support/play-out.ts";

test("every candidate transition is listed, with a verdict for each of its guards", () => {
  const { state } = given({ turns: "again" }).shoot("A1");
  const { transitions, ...outcome } = explain(state, { seq: 6, type: "turn.started", player: "p1" });
  expect(outcome).toEqual({ accepted: true, from: "response", to: "turn" });
  expect(
    transitions.map(({ target, guards, actions }) => {
      const verdicts = guards.map(({ name, holds }) => (holds ? name : `!${name}`));
      return `${verdicts.join(" ")} -> ${target}: ${actions}`;
    }),
  ).toEqual([
    "allAnswered !turnPasses !byDefender fightGoesOn isLegal -> turn: startTurn",
    "allAnswered shootsAgain byAttacker fightGoesOn isLegal -> turn: startTurn",
  ]);
});

test("a refused event says what was due", () => {
  const { state } = given().fire("A1");
  const explanation = explain(state, { seq: 5, type: "turn.started", player: "p2" });
  expect(JSON.parse(JSON.stringify(explanation))).toEqual({
    accepted: false,
    from: "attack",
    to: "attack",
    transitions: [],
    refusal: { code: "out-of-order", message: "turn.started cannot come here: p2's answer to A1 is due" },
  });
  expect(dueOf(state)).toEqual({ type: "shot.answered", player: "p2", square: "A1" });
});

/** Holds `explain` to a running actor: for each event of a log, and for wrong events in its place. */
function expectAgreement(events) {
  const actor = createActor(gameMachine).start();
  const samples = [...new Map(events.map((event) => [event.type, event])).values()];
  const disagreements = events.flatMap((event) => {
    const before = actor.getSnapshot();
    const state = stateOf(before);
    const others = [
      ...samples.map((other) => ({ ...other, seq: event.seq })),
      { ...event, seq: event.seq + 1 },
      ...(event.player ? [{ ...event, player: enemyOf(event.player) }] : []),
    ];
    // The middle of a long game only repeats itself.
    const isNearAnEnd = event.seq < 12 || event.seq >= events.length - 6;
    const wrong = (isNearAnEnd ? others : []).filter((other) => {
      const { accepted, refusal } = explain(state, other);
      return accepted !== before.can(other) || accepted === (refusal !== undefined);
    });
    actor.send(event);
    const { accepted, from, to } = explain(state, event);
    return accepted && from === before.value && to === actor.getSnapshot().value ? wrong : [event];
  });
  expect(disagreements).toEqual([]);
}

const FIXTURES = readdirSync("fixtures", { recursive: true }).filter((name) => /\.jsonl?$/.test(name));

/** Faults of a file's text, which come before there is an event to explain. */
const TEXT_FAULTS = ["json", "torn", "encoding", "empty", "too-large"];

test.each(FIXTURES)("explain agrees with the fold on %s", (name) => {
  const { events, state, fault } = parseLog(readFileSync(join("fixtures", name)));
  expectAgreement(events);
  if (!fault || TEXT_FAULTS.includes(fault.code)) return;
  const { code, message } = fault;
  expect(explain(state, JSON.parse(fault.text))).toMatchObject({
    accepted: false,
    refusal: { code, message },
  });
});

test("explain agrees with the fold on generated games", async () => {
  await fc.assert(
    fc.asyncProperty(games, async (game) => expectAgreement((await playOut(...game)).events)),
    { seed: 1, numRuns: 20 },
  );
});
