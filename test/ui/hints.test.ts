import { expect, test } from "vitest";
import { oddsFrom } from "../../src/odds/odds.ts";
import { workspace } from "../support/command.ts";
import { heldOdds } from "../support/odds-finder.ts";
import { smallRules } from "../support/rules.ts";
import { screenGame } from "../support/screen-game.ts";

test("play goes on while a hint is worked out, and a hint that a shot has overtaken is dropped", async () => {
  const [rules, { requests, findOdds }] = [smallRules(), heldOdds()];
  const { screen, shots } = screenGame({ rules, findOdds });
  expect(await screen.type("hint\r")).toContain("Working out the odds");
  await screen.type("a1\r");
  expect(shots()).toEqual(["A1"]);
  requests[0](oddsFrom(rules, []));
  expect(await screen.text()).not.toMatch(/Best:|Working out/);
  await screen.type("hint\r");
  requests[1](oddsFrom(rules, []));
  expect(await screen.text()).toContain("Best:");
});

test("a script gets each hint from the thread before its next line, and then the program ends", () => {
  const { stdout, status } = workspace().run("--size 4 --fleet 3,2", "hint\na1\nhint\n");
  expect(stdout).toMatch(/Best: .*You fire at A1.*Best: /s);
  expect(status).toBe(0);
});

test("so does a script on paper, with thorough odds", () => {
  const { stdout, status } = workspace().run("advise --size 8 --fleet 5,4,3,3,2", "odds\na1 miss\n");
  expect(stdout).toMatch(/Estimated.*odds\n.*Exact.*A1: miss/s);
  expect(status).toBe(0);
});
