import fc from "fast-check";
import { expect, test } from "vitest";
import { randomFleet } from "../../src/game/board/placement.ts";
import { formatShip, squaresOf } from "../../src/game/board/ship.ts";
import { allSquares, besideOf, formatSquare } from "../../src/game/board/square.ts";
import { tileAt } from "../../src/game/board/tiles.ts";
import { answersTo, enemyOf } from "../../src/game/events.ts";
import { randomFor } from "../../src/game/random-source.ts";
import { mapsOf, shipsAfloat } from "../../src/game/state.ts";
import { viewOf } from "../../src/game/view.ts";
import { fold, parseLog } from "../../src/index.ts";
import { formatLog } from "../../src/log/format.ts";
import { games, players, seeds } from "../support/arbitraries.ts";
import { playOn, playOut, withoutTimes } from "../support/play-out.ts";

/** Checks a claim about finished games, with more random inputs if it needs them. */
const forAllGames = (extras, claim) =>
  fc.assert(
    fc.asyncProperty(games, ...extras, async (game, ...more) => {
      await claim(await playOut(...game), ...more);
    }),
    { seed: 1, numRuns: 40 },
  );

const upTo = (events, cut) => events.slice(0, 1 + (cut % events.length));

test("every game ends with one fleet sunk and the other afloat", () =>
  forAllGames([], ({ state }) => {
    expect(state).toMatchObject({ phase: "win", reason: "fleet-sunk" });
    expect(shipsAfloat(state, enemyOf(state.winner))).toBe(0);
    expect(shipsAfloat(state, state.winner)).toBeGreaterThan(0);
  }));

test("the written log folds to the live state", () =>
  forAllGames([], ({ events, state }) => {
    expect(parseLog(formatLog(events))).toEqual({ events, state });
  }));

test("a game resumed from any prefix goes on as it did", () =>
  forAllGames([fc.nat()], async ({ events }, cut) => {
    const resumed = await playOn(upTo(events, cut));
    expect(withoutTimes(resumed.events)).toEqual(withoutTimes(events));
  }));

test("a view is a valid log that gives the player the same two maps", () =>
  forAllGames([players, fc.nat()], ({ events }, player, cut) => {
    const prefix = upTo(events, cut);
    const { state, fault } = parseLog(formatLog(viewOf(prefix, player)));
    expect(fault).toBeUndefined();
    expect(mapsOf(state, player)).toEqual(mapsOf(fold(prefix), player));
  }));

test("the radar's X is always a wreck, and its ? is exactly water beside an unhit ship square", () =>
  forAllGames([players, fc.nat()], ({ events }, player, cut) => {
    const state = fold(upTo(events, cut));
    const [{ radar }, { own }] = [mapsOf(state, player), mapsOf(state, enemyOf(player))];
    for (const square of allSquares(state.rules)) {
      const close =
        state.rules.close && besideOf(square, state.rules).some((next) => tileAt(own, next) === "*");
      const allowed = { ".": ".", "*": ".", O: close ? "?" : "O", x: "x", X: "xX" }[tileAt(own, square)];
      expect(allowed).toContain(tileAt(radar, square));
    }
  }));

test("moving the enemy's unhit ships changes nothing in a view, unless a close answer tells", async () => {
  let compared = 0;
  await forAllGames([players, seeds], async ({ events, state: { rules } }, player, seed) => {
    // An early prefix, while many ships are unhit.
    const prefix = events.slice(0, 4 + (seed % 16));
    const answers = answersTo(prefix, player);
    const placed = prefix.find((event) => event.type === "fleet.placed" && event.player !== player);
    const touched = (ships) =>
      ships
        .filter((ship) =>
          squaresOf(ship).some((square) => answers.some((a) => a.square === formatSquare(square))),
        )
        .map(formatShip)
        .sort()
        .join();
    const ships = Array.from({ length: 20 }, (_, draw) => randomFleet(rules, randomFor(seed, draw))).find(
      (other) => touched(other) === touched(placed.ships),
    );
    if (!ships) return;
    const moved = prefix.with(placed.seq, { ...placed, ships });
    const { state, fault } = parseLog(formatLog(moved));
    if (fault && rules.close) {
      const differing = moved[fault.line - 1];
      expect([fault.code, differing.type]).toEqual(["wrong-answer", "shot.answered"]);
      return;
    }
    compared++;
    expect(fault).toBeUndefined();
    expect(viewOf(moved, player)).toEqual(viewOf(prefix, player));
    expect(mapsOf(state, player)).toEqual(mapsOf(fold(prefix), player));
  });
  expect(compared).toBeGreaterThan(15);
});
