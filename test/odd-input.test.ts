import { expect, test } from "vitest";
import { parseBreakpoint } from "../src/debugger/breakpoint.ts";
import { parseSquare } from "../src/game/board/square.ts";
import { PRESETS } from "../src/game/rules.ts";
import { viewOf } from "../src/game/view.ts";
import { parseLog } from "../src/index.ts";
import { parseRuleFile } from "../src/log/rule-file.ts";
import { BotServer } from "../src/players/bots/bot-server.ts";
import { builtIn } from "../src/players/built-in.ts";
import { given } from "./support/log-builder.ts";

test.each(["ı2", "2ſ", "ß1", "ﬀ1"])("%s is no square, though its capitals would be", (text) => {
  expect(() => parseSquare(text, { rows: 50, columns: 50 })).toThrow("is not a square");
});

test("a breakpoint that is too long is refused, not cut short", () => {
  expect(() => parseBreakpoint(`result=sunk${" ".repeat(1000)}player=p2`, PRESETS.classic)).toThrow(
    "at most 1000",
  );
});

test("a rule file with too many parts is refused as that, not as bad JSON", () => {
  const text = JSON.stringify({ fleet: new Array(30_000).fill(1) });
  expect(() => parseRuleFile(text, "rules.json")).toThrow(expect.objectContaining({ code: "too-large" }));
});

test("a bot that was never told its seat plays p1, and repeats no shot", async () => {
  const server = new BotServer(builtIn("hunt"), 1);
  const { events } = given().shoot("A1 D5");
  for (const event of viewOf(events, "p1")) await server.hear(event);
  await server.hear({ type: "turn.started", player: "p1" });
  expect(["A2", "B1"]).toContain((await server.hear({ ask: "shot" })).square);
});

test("many events on one long line are read in linear time", () => {
  const { events } = given().shoot("A1");
  const hints = Array.from({ length: 5000 }, (_, index) => ({
    seq: index + 4,
    type: "hint.taken",
    player: "p1",
  }));
  const line = [...events.slice(0, 4), ...hints].map((event) => JSON.stringify(event)).join(" ");
  const start = performance.now();
  expect(parseLog(line + " ".repeat(8_000_000)).events).toHaveLength(5004);
  expect(performance.now() - start).toBeLessThan(15_000);
}, 20_000);
