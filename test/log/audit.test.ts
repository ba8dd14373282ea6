import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { verdictOn } from "../../src/app/words/verdict.ts";
import { commitTo } from "../../src/game/commitment.ts";
import { audit, faultIn, revealIfHonest } from "../../src/log/audit.ts";
import { parseReading } from "../../src/log/parse.ts";
import { given, SALT, started } from "../support/log-builder.ts";
import { fleet } from "../support/rules.ts";

const remote = (scene = {}) => given({ hidden: ["p2"], committed: ["p2"], turns: "solo", ...scene });
const verify = (game) => faultIn(parseReading(game.text));

test("a commitment is the SHA-256 of the salt and the ships, sorted as strings", () => {
  const text = `${SALT};1,J10,horizontal;10,A1,horizontal;2,C1,vertical`;
  expect(commitTo(fleet("C1-D1 A1-A10 J10"), SALT)).toBe(createHash("sha256").update(text).digest("hex"));
});

test.each([
  ["an honest game", remote().shoot("D5 A1 A2 A3 C1 C2").reveal("p2")],
  ["a reveal in another order", remote().resign("p2").reveal("p2", "C1-C2 A1-A3")],
  [
    "two reveals, the loser's first",
    remote({ committed: ["p1", "p2"] })
      .resign("p2")
      .reveal("p2")
      .reveal("p1"),
  ],
  ["an unfinished game", remote().shoot("A1")],
  ["a hidden fleet that was never committed to", remote({ committed: [] }).resign("p1")],
])("%s passes", (_, game) => {
  expect(verify(game)).toBeUndefined();
});

test.each([
  ["a lie", remote().claim("A1", "miss").resign("p1").reveal("p2"), 6, /p2 lied.*A1/],
  ["a close denied", remote({ close: true }).claim("A4", "miss").resign("p1").reveal("p2"), 6, /p2 lied.*A4/],
  ["a moved ship", remote().resign("p1").reveal("p2", "B1-B3 C1-C2"), 5, /not the one committed to/],
  [
    "an illegal fleet",
    remote({ p1: "A1-A3 C1-C2", p2: "A1-A3 A1-A2" }).resign("p1").reveal("p2"),
    5,
    /overlaps/,
  ],
  [
    "an open fleet that is not the one committed to",
    started({ committed: ["p2"] })
      .add({
        type: "fleet.placed",
        player: "p2",
        ships: fleet("B1-B3 D1-D2"),
        commitment: commitTo(fleet("A1-A3 C1-C2"), SALT),
      })
      .resign("p1")
      .reveal("p2"),
    4,
    /not the one committed to/,
  ],
])("%s is accepted by the machine, and fails the audit", (_, game, line, message) => {
  expect(parseReading(game.text).fault).toBeUndefined();
  expect(verify(game)).toMatchObject({ code: "cheating", line, message: expect.stringMatching(message) });
});

test.each(["p1", "p2"])("after %s resigns, a fleet that is not revealed yet is no cheating", (loser) => {
  const game = remote().resign(loser);
  expect(verify(game)).toMatchObject({ code: "unrevealed", line: 4 });
  expect(audit(game.events)).toBeUndefined();
  expect(verdictOn(game.events).text).toMatch(/^\w+'s fleet is not revealed yet/);
});

test.each([
  ["an honest player's", remote().shoot("A1"), "A1-A3 C1-C2", true],
  ["a liar's", remote().claim("A1", "miss"), "A1-A3 C1-C2", false],
  ["a moved", remote(), "B1-B3 D1-D2", false],
])("%s fleet is open from the start of a replay only if it passes the audit", (_, game, ships, open) => {
  const placed = revealIfHonest(game.resign("p1").reveal("p2", ships).events)[2];
  expect([placed.player, "ships" in placed]).toEqual(["p2", open]);
});
