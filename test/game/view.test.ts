import { expect, test } from "vitest";
import { seenBy, viewOf } from "../../src/game/view.ts";
import { given } from "../support/log-builder.ts";

const at = "2026-01-31T18:30:00Z";

test("neither player sees the seed, the provenance or the opening note", () => {
  const [start] = given().events;
  const secret = { ...start, seed: 7, forkedFrom: { file: "a.jsonl", seq: 3 }, note: "secret" };
  expect([seenBy(secret, "p1"), seenBy(secret, "p2")]).toEqual([start, start]);
});

test("a player sees their own ships, and only the enemy's commitment", () => {
  const { events } = given({ committed: ["p2"] });
  expect(viewOf(events, "p1").slice(1)).toEqual([
    events[1],
    { seq: 2, type: "fleet.placed", player: "p2", commitment: events[2].commitment },
  ]);
});

test("note, ms and stderr stay on a player's own shots only", () => {
  const open = { seq: 4, type: "shot.fired", player: "p1", square: "A1", at };
  const shot = { ...open, note: "a guess", ms: 3, stderr: "thinking" };
  expect([seenBy(shot, "p1"), seenBy(shot, "p2")]).toEqual([shot, open]);
});

test("no other event keeps a note, or a field that is listed nowhere", () => {
  const { events } = given({ committed: ["p1"] })
    .turn()
    .add({ type: "hint.taken", player: "p1" })
    .resign("p2")
    .reveal("p1");
  const answered = given().shoot("A1").events.at(-1);
  const noted = [...events, answered].map((event) => ({ ...event, note: "secret", future: "secret" }));
  for (const player of ["p1", "p2"]) expect(JSON.stringify(viewOf(noted, player))).not.toContain("secret");
});
