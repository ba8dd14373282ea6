import { describe, expect, test } from "vitest";
import { dueOf } from "../../src/game/due.ts";
import { given, started } from "../support/log-builder.ts";

test.each([
  ["alternate", "p1", "A1 D5 D5 A1", "p1 p2 p1 p2"],
  ["alternate", "p2", "A1 D5 D5", "p2 p1 p2"],
  ["again", "p1", "C1 C2 D5 D5 A1", "p1 p1 p1 p2 p1"],
  ["salvo", "p1", "A1 D5 A1 D5 A2", "p1 p2 p1"],
  ["solo", "p2", "A1 D5 D4", "p2 p2 p2"],
])("under %s with %s first, the shots %s take the turns %s", (turns, first, shots, expected) => {
  expect(given({ turns, first }).shoot(shots).turns.join(" ")).toBe(expected);
});

test("close earns no other turn", () => {
  expect(given({ turns: "again", close: true }).shoot("B1").turn().turns).toEqual(["p1", "p2"]);
});

test("the fleets may be placed in either order", () => {
  expect(started().place("p2").place("p1").turn().turns).toEqual(["p1"]);
});

test("whoever sinks the last ship wins, with no shot in reply", () => {
  expect(given({ p2: "A1" }).shoot("A1").state).toMatchObject({
    phase: "win",
    winner: "p1",
    reason: "fleet-sunk",
  });
});

describe("a salvo", () => {
  const salvo = (scene = {}) => given({ turns: "salvo", p2: "A1 A3 A5", ...scene });

  test("is fired whole, and then answered in order", () => {
    const { events } = salvo().shoot("D1 A1 D2");
    expect(events.slice(4).map(({ type, square }) => `${type} ${square}`)).toEqual([
      "shot.fired D1",
      "shot.fired A1",
      "shot.fired D2",
      "shot.answered D1",
      "shot.answered A1",
      "shot.answered D2",
    ]);
  });

  test("has one shot for each of the attacker's ships afloat", () => {
    expect(dueOf(salvo().shoot("A1 A3 D1").fire("D5").state)).toEqual({
      type: "shot.answered",
      player: "p1",
      square: "D5",
    });
  });

  test("has no more shots than there are squares left", () => {
    const game = salvo({ rows: 2, columns: 2, p2: "A1 A2 B1" }).shoot("A1 A2 B2").shoot("B2").shoot("B1");
    expect(game.state.winner).toBe("p1");
  });

  test("ends at the last sinking, with shots unanswered", () => {
    const game = salvo({ p2: "A1 A3" }).shoot("A1 D1").shoot("D1").shoot("A3 D2");
    expect(game.events.slice(-3).map(({ type, square }) => [type, square])).toEqual([
      ["shot.fired", "D2"],
      ["shot.answered", "A3"],
      ["game.won", undefined],
    ]);
    expect(game.maps("p1").radar[3]).toBe("O....");
  });
});

describe.each([
  ["resigned", {}],
  ["forfeit", { cause: "timeout" }],
])("a game may end as %s", (reason, more) => {
  test.each([
    ["before the fleets are placed", () => started()],
    ["at the start of a turn", () => given().turn()],
    ["before an answer", () => given().fire("A1")],
    ["in the middle of a salvo", () => given({ turns: "salvo" }).fire("A1")],
    ["after an answer", () => given().shoot("A1")],
  ])("%s, for either player", (_, game) => {
    for (const player of ["p1", "p2"]) {
      const { state } = game().add({ type: "game.won", player, reason, ...more });
      expect(state).toMatchObject({ phase: "win", winner: player, reason });
    }
  });

  test.each(["p1", "p2"])("but not for %s once the last ship has sunk", (player) => {
    const game = given({ p2: "A1" }).fire("A1").answer();
    expect(game.offer({ type: "game.won", player, reason, ...more })?.code).toBe("false-win");
  });
});
