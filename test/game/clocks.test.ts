import { expect, test } from "vitest";
import { clocksOf, DAY_MS } from "../../src/game/clocks.ts";
import { fold } from "../../src/game/fold.ts";
import { viewOf } from "../../src/game/view.ts";
import { formatLog } from "../../src/log/format.ts";
import { parseReading } from "../../src/log/parse.ts";
import { forkOf } from "../../src/referee/fork.ts";
import { given } from "../support/log-builder.ts";

const BLITZ = { clock: { seconds: 60, increment: 2 } };
const UNTIMED = { club: { game: "g", p1: "a", p2: "b", rated: false } };
const DAY = DAY_MS / 1000;

/** A log in which each shot, and a forfeit at the end, comes after the next of these waits in seconds. */
function timed(start, squares: string, waits: number[], last?: object, scene = {}) {
  const { events } = given(scene).shoot(squares || "D1");
  if (!squares) events.length = 4;
  const logged = [
    ...events,
    ...(last ? [{ seq: events.length, type: "game.won", reason: "forfeit", ...last }] : []),
  ];
  let time = Date.parse("2026-01-31T18:00:00Z");
  return logged.map((event) => {
    if (event.type === "fleet.placed") time += 500_000;
    if (event.type === "shot.fired" || event.type === "game.won") time += 1000 * waits.shift();
    return { ...event, ...(event.seq === 0 && start), at: new Date(time).toISOString() };
  });
}

const faultOf = (events) => parseReading(formatLog(events)).fault?.code;

test("a clock runs in its player's turns, not while placing, and gains the increment after each", () => {
  const events = timed(BLITZ, "D1 D1 D2", [10, 5, 1]);
  const at = (seq) => clocksOf(fold(events.slice(0, seq + 1)));
  expect([at(2), at(3), at(4), at(6), at(9)]).toEqual([
    { left: { p1: 60_000, p2: 60_000 }, running: undefined },
    { left: { p1: 60_000, p2: 60_000 }, running: "p1" },
    { left: { p1: 50_000, p2: 60_000 }, running: "p1" },
    { left: { p1: 52_000, p2: 60_000 }, running: "p2" },
    { left: { p1: 52_000, p2: 57_000 }, running: "p1" },
  ]);
  expect(clocksOf(fold(events.slice(0, 10)), 99_000).left).toEqual({ p1: 0, p2: 57_000 });
  expect(clocksOf(fold(viewOf(events, "onlooker")))).toEqual(clocksOf(fold(events)));
});

test("a salvo earns one increment, and each turn of a slow game has its days again", () => {
  const salvo = timed(BLITZ, "D1 D2 D1 D2", [10, 10, 1, 1], undefined, { turns: "salvo" });
  expect(clocksOf(fold(salvo)).left.p1).toBe(42_000);
  const slow = timed({ clock: { days: 2 } }, "D1 D1 D2 D2", [1.9 * DAY, 0, 1.9 * DAY, 0]);
  expect(clocksOf(fold(slow)).left.p1).toBe(2 * DAY_MS);
  expect(clocksOf(fold(timed(UNTIMED, "D1", [1])))).toBeUndefined();
});

const outOfTime = { player: "p2", cause: "out-of-time" };
const absent = { player: "p2", cause: "absent" };

test.each([
  ["a shot in the last millisecond", timed(BLITZ, "D1", [59.999]), undefined],
  ["a shot at zero", timed(BLITZ, "D1", [60]), "out-of-time"],
  ["a forfeit at zero", timed(BLITZ, "", [60], outOfTime), undefined],
  ["a forfeit too soon", timed(BLITZ, "", [59.999], outOfTime), "false-win"],
  ["a forfeit of the player who waits", timed(BLITZ, "", [99], { ...outOfTime, player: "p1" }), "false-win"],
  [
    "a forfeit that charges downtime",
    timed(BLITZ, "", [99], { ...outOfTime, downtime: 40_000 }),
    "false-win",
  ],
  ["more downtime than time", timed(BLITZ, "", [1], { ...outOfTime, downtime: 2000 }), "bad-time"],
  ["another ending after zero", timed(BLITZ, "", [61], { player: "p1", reason: "resigned" }), "out-of-time"],
  ["a forfeit on time without a clock", timed(UNTIMED, "", [9 * DAY], outOfTime), "false-win"],
  ["time that runs backwards", timed(BLITZ, "D1", [-1]), "bad-time"],
  ["an event without a time", timed(BLITZ, "D1", [1]).map(({ at, ...event }) => event), "bad-time"],
  [
    "a time without a zone",
    timed(BLITZ, "D1", [1]).map((event) => ({ ...event, at: "2026-01-31T18:00" })),
    "bad-time",
  ],
  ["a claim after seven days", timed(UNTIMED, "", [7 * DAY], absent), undefined],
  ["a claim too soon", timed(UNTIMED, "", [7 * DAY - 1], absent), "false-win"],
  ["a late shot that nobody claimed", timed(UNTIMED, "D1", [30 * DAY]), undefined],
])("verify on %s", (_, events, code) => {
  expect(faultOf(events)).toBe(code);
});

test("a fork has no clock, and is no game of the club", () => {
  const events = timed({ ...BLITZ, ...UNTIMED }, "D1", [1]);
  expect(fold(forkOf(events, "game.jsonl", events[0].players)).timing).toBeUndefined();
});
