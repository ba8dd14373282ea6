import { expect, test } from "vitest";
import { forkedMatch, resumedMatch } from "../../src/app/matches/local-match.ts";
import { jsonViewer } from "../../src/cli/viewer.ts";
import { formatFleet } from "../../src/game/board/ship.ts";
import { answersTo } from "../../src/game/events.ts";
import { fold } from "../../src/game/fold.ts";
import { randomFor } from "../../src/game/random-source.ts";
import { PRESETS } from "../../src/game/rules.ts";
import { drawFleetFitting } from "../../src/odds/draw-fleet.ts";
import { oddsFrom } from "../../src/odds/odds.ts";
import { builtIn } from "../../src/players/built-in.ts";
import { withSecretsRedrawn } from "../../src/referee/fork.ts";
import { playWholeGame } from "../../src/referee/whole-game.ts";
import { workspace } from "../support/command.ts";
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

/** A saved game with a seed, and a platform that keeps its logs in memory. */
function saved(log, more = {}) {
  const events = log.events.with(0, { ...log.events[0], seed: 7, ...more });
  const file = { path: "game.jsonl", append() {}, close() {} };
  const platform = {
    agent: builtIn,
    reopenLog: () => ({ events, state: log.state, log: file }),
    createLog: () => ({ ...file, path: "fork.jsonl" }),
    settings: { load: () => ({ "daily 2026-01-01 blue": "2" }) },
  };
  /** Whether a match has the same two fleets and the same seed. */
  const keptBy = ({ referee: { game } }) => [
    ...fleetsIn(game.events).map((fleet, index) => fleet === fleetsIn(events)[index]),
    game.events[0].seed === 7,
  ];
  return {
    fork: (flags) => forkedMatch(platform, file.path, events, 5, flags).then(keptBy),
    resume: (flags) => resumedMatch(platform, file.path, flags).then(keptBy),
  };
}

/** So many fleets fit that a new one is never the old one by chance. */
const underWay = (scene) =>
  given({ p2: "A1-A5 C1-C4 E1-E3 G1-G3 I1-I2", rows: 20, columns: 20, ...scene }).shoot("A1 B1");

test.each([
  ["against the computer", underWay(), {}, [true, false, false]],
  ["from the computer's seat", underWay(), { as: "p2" }, [true, false, false]],
  ["between two people", underWay({ opponent: "human" }), {}, [false, false, false]],
  ["with --all", underWay(), { all: true }, [true, true, true]],
  ["once it is over", underWay().resign("p1"), {}, [true, true, true]],
])("a fork of a game %s keeps only what is no secret", async (_, log, flags, kept) => {
  expect(await saved(log).fork(flags)).toEqual(kept);
});

test("so does the fork that a game goes on in with another opponent", async () => {
  expect(await saved(underWay()).resume({ opponent: "hunt" })).toEqual([true, false, false]);
  expect(await saved(underWay()).resume({})).toEqual([true, true, true]);
});

test("an attempt at the daily game goes on only in such a fork once a later one has begun", async () => {
  const attempt = (attempt) => saved(underWay({ turns: "solo" }), { daily: { date: "2026-01-01", attempt } });
  expect(await attempt(1).resume({})).toEqual([true, false, false]);
  expect(await attempt(2).resume({})).toEqual([true, true, true]);
});

test("a fork of the daily game is another game, and diff does not compare its hidden fleet", () => {
  const { run, events } = workspace();
  run("train --daily 2026-01-01 --save game.jsonl", "a1\n");
  run("replay game.jsonl --save fork.jsonl", "end\nfork\nb2\n");
  const [game, fork] = [events("game.jsonl"), events("fork.jsonl")];
  expect(fleetsIn(fork)[1]).not.toBe(fleetsIn(game)[1]);
  expect(fork[0]).not.toHaveProperty("daily");
  expect(run("diff game.jsonl fork.jsonl").stdout).toContain("at event 7.");
});

test("JSON hides an unfinished game's fleet on a screen, and is whole in a pipe", () => {
  const { state } = underWay();
  expect([jsonViewer(state, {}, true), jsonViewer(state, { all: true }, true)]).toEqual(["p1", "all"]);
  expect(jsonViewer(state, {}, false)).toBe("all");
});
