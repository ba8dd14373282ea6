import { expect, test } from "vitest";
import { fold } from "../../src/game/fold.ts";
import { given, SALT, started } from "../support/log-builder.ts";
import { fleet } from "../support/rules.ts";

const place = (player, ships) => ({ type: "fleet.placed", player, ships: fleet(ships) });
const turn = (player) => ({ type: "turn.started", player });
const hint = (player) => ({ type: "hint.taken", player });
const shot = (player, square) => ({ type: "shot.fired", player, square });
const answer = (player, square, result, more = {}) => ({
  type: "shot.answered",
  player,
  square,
  result,
  ...more,
});
const win = (player, reason) => ({ type: "game.won", player, reason });
const reveal = (player) => ({ type: "fleet.revealed", player, ships: fleet("A1-A3 C1-C2"), salt: SALT });
const salvo = () => given({ turns: "salvo" });

test.each([
  ["bad-seq", "a skipped number", given(), { ...turn("p1"), seq: 4 }],
  ["bad-seq", "a repeated number", given(), { ...turn("p1"), seq: 2 }],
  ["out-of-order", "a second start", started(), { ...started().events[0], seq: 1 }],
  ["out-of-order", "a turn before both fleets", started().place("p1"), turn("p1")],
  ["out-of-order", "a shot without a turn", given(), shot("p1", "A1")],
  ["out-of-order", "a repeated turn left unopened", given({ turns: "again" }).shoot("A1"), shot("p1", "A2")],
  ["out-of-order", "a second shot in a turn", given().fire("A1"), shot("p1", "A2")],
  ["out-of-order", "a hint after the shot", given().fire("A1"), hint("p1")],
  ["out-of-order", "an answer before the salvo is whole", salvo().fire("A1"), answer("p2", "A1", "hit")],
  ["out-of-order", "a turn after the last sinking", given({ p2: "A1" }).fire("A1").answer(), turn("p2")],
  ["out-of-order", "a reveal before the win", given({ committed: ["p2"] }), reveal("p2")],
  ["wrong-player", "a second fleet", started().place("p1"), place("p1", "A1-A3 C1-C2")],
  ["wrong-player", "the second player starting", given(), turn("p2")],
  ["wrong-player", "a shot in the enemy's turn", given().turn(), shot("p2", "A1")],
  ["wrong-player", "a hint in the enemy's turn", given().turn(), hint("p2")],
  ["wrong-player", "the attacker answering", given().fire("A1"), answer("p1", "A1", "hit")],
  ["wrong-fleet", "a missing ship", started(), place("p1", "A1-A3")],
  ["off-board", "a ship over the edge", started(), place("p1", "A4-A6 C1-C2")],
  ["off-board", "a shot below the board", given().turn(), shot("p1", "E1")],
  ["off-board", "a shot right of the board", given().turn(), shot("p1", "A6")],
  ["ships-overlap", "crossing ships", started(), place("p1", "A1-A3 A2-B2")],
  ["ships-touch", "ships without their gap", started({ gap: "all" }), place("p1", "A1-A3 B4-B5")],
  ["already-shot", "a second shot at a square", given().shoot("D5 D5").turn(), shot("p1", "D5")],
  ["already-shot", "a square twice in a salvo", salvo().fire("D5"), shot("p1", "D5")],
  ["bad-answer", "an answer for another square", given().fire("A1"), answer("p2", "A2", "hit")],
  ["bad-answer", "a salvo answered backwards", salvo().fire("D4 D5"), answer("p2", "D5", "miss")],
  ["wrong-answer", "a hit denied", given().fire("A1"), answer("p2", "A1", "miss")],
  ["wrong-answer", "a hit made up", given().fire("D5"), answer("p2", "D5", "hit")],
  ["wrong-answer", "a sinking denied", given({ p2: "A1" }).fire("A1"), answer("p2", "A1", "hit")],
  [
    "wrong-answer",
    "another ship sunk",
    given({ p2: "A1 C1-C2" }).fire("A1"),
    answer("p2", "A1", "sunk", { ship: { size: 2 } }),
  ],
  ["wrong-answer", "close denied", given({ close: true }).fire("A4"), answer("p2", "A4", "miss")],
  [
    "wrong-answer",
    "cleared left out",
    given({ close: true }).shoot("A4 D5").fire("A3"),
    answer("p2", "A3", "hit"),
  ],
  ["false-win", "a win with ships afloat", given().shoot("A1"), win("p1", "fleet-sunk")],
  ["false-win", "a win for the loser", given({ p2: "A1" }).fire("A1").answer(), win("p2", "fleet-sunk")],
  ["game-over", "a turn after the win", given().resign("p1"), turn("p1")],
  ["game-over", "a second win", given().resign("p1"), win("p1", "resigned")],
  ["bad-reveal", "a reveal without a commitment", given().resign("p1"), reveal("p2")],
  [
    "bad-reveal",
    "a second reveal",
    given({ committed: ["p2"] })
      .resign("p1")
      .reveal("p2"),
    reveal("p2"),
  ],
])("%s: %s is refused and changes nothing", (code, _, game, event) => {
  const before = game.state;
  expect(game.offer(event)?.code).toBe(code);
  expect(game.state).toEqual(before);
});

test.each([
  ["a ship longer than the board", { fleet: [6] }],
  ["more ship squares than squares", { rows: 2, columns: 2, fleet: [2, 2, 1] }],
])("bad-rules: %s", (_, rules) => {
  expect(() => started(rules)).toThrow(expect.objectContaining({ code: "bad-rules" }));
});

test("a log must begin with game.started", () => {
  expect(() => fold([{ seq: 0, ...turn("p1") }])).toThrow(expect.objectContaining({ code: "out-of-order" }));
});
