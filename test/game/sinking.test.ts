import { expect, test } from "vitest";
import { given } from "../support/log-builder.ts";

const sinking = (announce, p2, shots) => given({ p2, announce, turns: "solo" }).shoot(shots);

test.each([
  ["sunk", undefined],
  ["size", { size: 2 }],
  ["hit", { size: 2 }],
  ["position", { size: 2, square: "B2", direction: "vertical" }],
])("under %s a sinking tells %j", (announce, ship) => {
  expect(sinking(announce, "B2-C2 D5", "B2 C2").answers[1]).toEqual({ square: "C2", result: "sunk", ship });
});

test.each([
  // announce, case, fleet, shots, the top two rows of the radar
  ["sunk", "only the sinking square", "A1-A3 D5", "A1 A3 A2", "xXx.. ....."],
  ["size", "a lone ship whole", "A1-A3 D5", "A1 A3 A2", "XXX.. ....."],
  ["size", "a submarine, not the hits beside it", "A1-A3 B2", "A2 B2", ".x... .X..."],
  ["size", "the one run that fits, among touching ships", "A1-A3 B1-B2", "B1 A1 A2 A3", "XXX.. x...."],
  ["size", "only the sinking square between two hits", "A1-A2 A3-A5", "A1 A3 A2", "xXx.. ....."],
  ["size", "what two overlapping runs share", "A1-A3 A4-A5", "A1 A2 A4 A3", "xXXx. ....."],
  ["size", "only the corner of runs that cross", "A1-A2 B1-B3", "A2 B1 A1", "Xx... x...."],
  ["size", "no run through an earlier wreck", "A1-A2 A3-A4 D5", "A1 A2 A4 A3", "XXXX. ....."],
  ["hit", "the run whose hits told its size", "A1-A3 A4-A5", "A1 A2 A4 A3", "XXXx. ....."],
  ["hit", "only the sinking square between hits of one size", "A1-A2 A3-A4", "A1 A3 A2", "xXx.. ....."],
  ["hit", "nothing of a ship afloat", "A1-A2 A3-A4", "A2 A3", ".xx.. ....."],
  ["position", "the whole ship, among touching ones", "A1-A3 A4-A5", "A1 A2 A4 A3", "XXXx. ....."],
  ["sunk", "every hit once the fleet is gone", "A1-A3 B1-B2", "A1 A2 A3 B1 B2", "XXX.. XX..."],
  ["size", "every hit once the fleet is gone", "A1-A3 A4-A5", "A1 A2 A4 A3 A5", "XXXXX ....."],
])("under %s, X marks %s", (announce, _, ships, shots, rows) => {
  expect(sinking(announce, ships, shots).maps("p1").radar.slice(0, 2).join(" ")).toBe(rows);
});

test("the owner sees a whole wreck, whatever is announced", () => {
  expect(sinking("sunk", "A1-A3 C1-C2", "A1 A2 A3 C1 D5").maps("p2").own).toEqual([
    "XXX..",
    ".....",
    "x*...",
    "....O",
  ]);
});

test("a square that is fired at keeps its tile until it is answered", () => {
  const game = given().fire("A1");
  expect([game.maps("p1").radar[0], game.maps("p2").own[0]]).toEqual([".....", "***.."]);
});
