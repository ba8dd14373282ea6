import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { typedEvent } from "../../src/debugger/typed-event.ts";
import { explain, fold, parseLog } from "../../src/index.ts";

test.each(["fire B1", "resign", '{"type":"shot.fired","player":"p1","square":"B1"}'])(
  "in a timed game, %s takes no time",
  (text) => {
    const { events } = parseLog(readFileSync("fixtures/clock-downtime-and-forfeit.jsonl"));
    const state = fold(events.slice(0, 4));
    const event = typedEvent(text, state);
    expect([Date.parse(event.at), explain(state, event).accepted]).toEqual([Date.parse(events[3].at), true]);
  },
);

test("a timed log may write its time zone without a colon", () => {
  const text = readFileSync("fixtures/clock-downtime-and-forfeit.jsonl", "utf8").replaceAll('Z"', '+0200"');
  expect(parseLog(text).state.winner).toBe("p1");
});
