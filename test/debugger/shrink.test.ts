import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseBreakpoint } from "../../src/debugger/breakpoint.ts";
import { Rebuilder } from "../../src/debugger/rebuild.ts";
import { shrink } from "../../src/debugger/shrink.ts";
import { meeting, passing, refusedAlike } from "../../src/debugger/shrink-goals.ts";
import { viewOf } from "../../src/game/view.ts";
import { faultIn } from "../../src/log/audit.ts";
import { formatLog } from "../../src/log/format.ts";
import { parseReading } from "../../src/log/parse.ts";
import { given, onPaper } from "../support/log-builder.ts";

const fixture = (name) => parseReading(readFileSync(`fixtures/${name}.jsonl`));
const CLASSIC = fixture("example-classic").events;

async function kept(events, condition, viewer = "all") {
  const log = await shrink(events, meeting(parseBreakpoint(condition, events[0].rules), viewer));
  if (!log) return undefined;
  const reading = parseReading(log.text);
  expect(faultIn(reading)).toBeUndefined();
  expect(reading.events).toHaveLength(log.length);
  return reading.events;
}

async function refused(text) {
  const reading = parseReading(text);
  const log = await shrink(reading.events, refusedAlike(reading, faultIn(reading)));
  return log && { length: log.length, ...faultIn(parseReading(log.text)) };
}

// Three events open a game, and a turn of one shot takes three more.
test.each([
  // Only the player who moves second sank such a ship.
  ["example-classic", "result=sunk size=3", 3 + 6 * 3],
  ["preset-hasbro", "result=sunk size=3", 3 + 5 * 3],
  ["example-classic", "result=sunk", 3 + 3],
  ["preset-russian", "result=sunk size=3", 3 + 3 * 3],
  ["preset-hasbro", "state.sides.p1.hits>=2", 3 + 3 * 3],
  ["turns-solo", "result=sunk size=2", 3 + 2 * 3],
  ["example-salvo", "type=shot.fired", 3 + 2],
  ["hint", "type=hint.taken", 3 + 2],
  ["resignation", "reason=resigned", 3 + 2],
])("%s with %s comes out as short as it can be", async (name, condition, length) => {
  expect(await kept(fixture(name).events, condition)).toHaveLength(length);
});

test("hits that were spread over salvos come together in one", async () => {
  const game = given({ turns: "salvo", shots: 3 });
  for (const salvo of ["A1 B1 B2", "D1 D2 D3", "B3 A2 B4", "B1 B2 B3", "D1 D2 A3"]) game.fire(salvo).answer();
  expect(await kept(game.events, "result=sunk size=3")).toHaveLength(3 + 1 + 3 + 3);
});

test("a hidden fleet stays hidden, and its ship still takes three hits", async () => {
  const events = await kept(viewOf(CLASSIC, "p2"), "result=sunk size=3");
  expect(events.filter((event) => event.ships).map(({ player }) => player)).toEqual(["p2"]);
  const last = events.at(-1);
  const results = events
    .filter(({ player, result }) => result && player === last.player)
    .map(({ result }) => result);
  expect(results).toEqual(["hit", "hit", "sunk"]);
});

test("a won network game keeps its reveals, and a game on paper its undo", async () => {
  expect((await kept(fixture("committed-and-revealed").events, "type=game.won")).at(-1).type).toBe(
    "fleet.revealed",
  );
  expect(await kept(onPaper().shoot("B1 B2 A1 A2").undo().events, "type=shot.undone")).toHaveLength(8);
});

test("a condition cannot look at a fleet that the viewer may not see", async () => {
  const { events } = given().shoot("B1");
  const condition = "state.sides.p2.ocean.ships.0.square=A1";
  expect(await kept(events, condition)).toHaveLength(3);
  expect(await kept(events, condition, "p1")).toBeUndefined();
});

test("a grade is worked out again for the short log", async () => {
  const { events } = given({ turns: "solo" }).shoot("D5 D4 B5 B4 A1 B1 D1");
  expect((await kept(events, "mark")).length).toBeLessThan(events.length);
});

test.each(readdirSync("fixtures").filter((name) => name.endsWith(".jsonl")))(
  "all the moves of %s make the same game",
  (name) => {
    const { events } = parseReading(readFileSync(`fixtures/${name}`));
    const rebuilder = new Rebuilder(events);
    const bare = (log) => log.map(({ type, player, square, result }) => [type, player, square, result]);
    expect(bare(rebuilder.build(rebuilder.moves).slice(0, events.length))).toEqual(bare(events));
  },
);

test("a wrong answer late in a game keeps the hits that make it wrong", async () => {
  const { seq, ship, ...sinking } = CLASSIC.findLast(
    ({ result, ship }) => result === "sunk" && ship.size === 3,
  );
  const text = formatLog([...CLASSIC.slice(0, seq), { seq, ...sinking, result: "hit" }]);
  const { length, message } = await refused(text);
  expect(message).toBe(parseReading(text).fault.message);
  expect(length).toBe(sinking.player === CLASSIC[0].first ? 21 : 18);
});

test.each([
  ["bad-seq", formatLog(CLASSIC.toSpliced(200, 1)), 2],
  ["json", `${formatLog(CLASSIC.slice(0, 200))}{oops}\n`, 2],
  ["torn", `${formatLog(CLASSIC.slice(0, 200))}{"seq":200,"ty`, 2],
  [
    "cheating",
    given({ hidden: ["p2"], committed: ["p2"] })
      .shoot("B1 B1 B2 B2")
      .claim("A1", "miss")
      .resign("p1")
      .reveal("p2").text,
    8,
  ],
])("a log that is refused as %s stays so", async (code, text, length) => {
  expect(await refused(text)).toMatchObject({ code, length });
});

test("a test of the user's gets only valid logs, each once", async () => {
  const seen = [];
  const hasTwoWrecks = async (text) => {
    seen.push(text);
    const { state, fault } = parseReading(text);
    expect(fault).toBeUndefined();
    return state.sides[state.first].wrecks.length >= 2;
  };
  expect((await shrink(fixture("preset-classic").events, passing(hasTwoWrecks))).length).toBe(3 + 3 * 3);
  expect(new Set(seen).size).toBe(seen.length);
});
