import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { formatFleet } from "../../src/game/board/ship.ts";
import { answersTo } from "../../src/game/events.ts";
import { fold } from "../../src/game/fold.ts";
import { randomFor } from "../../src/game/random-source.ts";
import { PRESETS } from "../../src/game/rules.ts";
import { parseReading } from "../../src/log/parse.ts";
import { drawFleetFitting } from "../../src/odds/draw-fleet.ts";
import { oddsFrom } from "../../src/odds/odds.ts";
import { builtIn } from "../../src/players/built-in.ts";
import { withSecretsRedrawn } from "../../src/referee/redraw.ts";
import { playWholeGame } from "../../src/referee/whole-game.ts";
import { jsonLines, workspace } from "../support/command.ts";
import { given } from "../support/log-builder.ts";

const fleetsIn = (events) => events.filter(({ ships }) => ships).map(({ ships }) => formatFleet(ships));
const shotsIn = (events) => events.filter(({ type }) => type.startsWith("shot."));

test.each([
  ...Object.entries(PRESETS),
  ["salvos", { ...PRESETS.hasbro, turns: "salvo", announce: "hit" }],
  ["bare sinkings", { ...PRESETS.close, announce: "sunk" }],
])("under %s, new fleets give the old answers at any point of a game", async (_, rules) => {
  const seats = { p1: builtIn("hunt"), p2: builtIn("random") };
  const { events } = await playWholeGame(seats, { rules, first: "p1", seed: 1 });
  for (const length of [3, 5, 60, 150, events.length - 1]) {
    const kept = events.slice(0, Math.min(length, events.length - 1));
    const redrawn = withSecretsRedrawn(kept, "onlooker", randomFor(length));
    expect(fold(redrawn).seq).toBe(kept.length - 1);
    expect(shotsIn(redrawn)).toEqual(shotsIn(kept));
  }
});

test("so they do on the largest board, with many sizes of ship", () => {
  const ships = Array.from({ length: 14 }, (_, row) => `${"ABCDEFGHIJKLMN"[row]}`).map(
    (row, index) => `${row}1-${row}${index + 2}`,
  );
  const { events } = given({ p2: ships.join(" "), rows: 50, columns: 50, turns: "solo" }).shoot(
    "A1 A2 F3 Z9",
  );
  expect(fold(withSecretsRedrawn(events, "p1", randomFor(1))).sides.p1.hits).toBe(3);
});

test("every fleet that fits is about as likely as any other", () => {
  const { events, state } = given({ p2: "B1-B3 D3-D4", rows: 4, columns: 4, turns: "solo" }).shoot(
    "B2 A1 C3",
  );
  const answers = answersTo(events, "p1");
  const random = randomFor("even");
  const counts = new Map();
  for (let draw = 0; draw < 1000; draw++) {
    const fleet = formatFleet(drawFleetFitting(state.rules, answers, random));
    counts.set(fleet, (counts.get(fleet) ?? 0) + 1);
  }
  const layouts = Number(oddsFrom(state.rules, answers).layouts);
  const expected = 1000 / layouts;
  const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  expect(counts.size).toBe(layouts);
  expect(chiSquared).toBeLessThan(2 * layouts);
});

test("nothing that was hidden has any bearing on the new game", () => {
  const [one, other] = [
    ["A1-A3 C1-C2", 7],
    ["A1-A3 D4-D5", 8],
  ].map(([p2, seed]) => {
    const { events } = given({ p1: "B1-B3 D1-D2", p2 }).shoot("A1 A1");
    const secret = events
      .with(0, { ...events[0], seed, note: p2 })
      .map((event) => (event.player === "p2" ? { ...event, note: p2 } : event));
    return withSecretsRedrawn(secret, "p1", randomFor(1));
  });
  expect(one).toEqual(other);
});

test.each([
  ["--seed 7", "fork game.jsonl --at 5", [true, false]],
  ["--seed 7", "fork game.jsonl --at 0", [false, false]],
  ["--seed 7", "fork game.jsonl --at 5 --as p2", [true, false]],
  ["--seed 7", "replay game.jsonl", [true, false]],
  ["--seed 7", "resume game.jsonl --opponent hunt", [true, false]],
  ["--seed 7 --friend Ann", "fork game.jsonl --at 2", [false, false]],
  ["train --daily 2026-01-01", "fork game.jsonl --at 5", [true, false]],
  ["--seed 7", "fork game.jsonl --at 5 --all", [true, true]],
  ["--seed 7", "replay game.jsonl --all", [true, true]],
])("after %s, %s keeps the fleets %j", (start, command, kept) => {
  const { run, events } = workspace();
  run(`${start} --save game.jsonl`, start.includes("friend") ? "\n\n" : "a1\n");
  run(command, command.startsWith("replay") ? "end\nfork\nb2\n" : "\nb2\n");
  const [{ file }] = jsonLines(run("games --json").stdout);
  const [game, fork] = [events("game.jsonl"), parseReading(readFileSync(file)).events];
  expect(fleetsIn(fork).map((fleet, index) => fleet === fleetsIn(game)[index])).toEqual(kept);
  expect([fork[0].seed === game[0].seed, fork[0].daily]).toEqual([kept[1], undefined]);
});

test("diff does not tell whether a fork's new fleet is the hidden one", () => {
  const { run } = workspace();
  run("--seed 7 --save game.jsonl", "a1\n");
  run("fork game.jsonl --at 5 --save fork.jsonl", "b2\n");
  expect(run("diff game.jsonl fork.jsonl").stdout).not.toContain("at event 2.");
  expect(run("diff game.jsonl fork.jsonl --all").stdout).toContain("at event 2.");
});

test("an attempt at the daily game cannot go on as itself once a later one has begun", () => {
  const { run, read } = workspace();
  run("train --daily 2026-01-01 --save first.jsonl", "a1\n");
  run("train --daily 2026-01-01 --save second.jsonl", "a1\n");
  const first = read("first.jsonl");
  const { stdout, stderr } = run("resume first.jsonl", "a2\n");
  expect(stdout + stderr).toContain("goes on in a fork");
  expect(read("first.jsonl")).toBe(first);
});
