import { deepStrictEqual, equal } from "node:assert/strict";
import { PLAYERS } from "../../src/game/events.ts";
import { drawSeed, pick, type RandomSource } from "../../src/game/random-source.ts";
import { faultIn } from "../../src/log/audit.ts";
import { formatLog } from "../../src/log/format.ts";
import { parseReading } from "../../src/log/parse.ts";
import { builtIn } from "../../src/players/built-in.ts";
import { OPPONENTS } from "../../src/players/roster.ts";
import { playWholeGame } from "../../src/referee/whole-game.ts";
import { randomRules } from "./random-rules.ts";
import { given, type Trial } from "./trial.ts";

/** Whole games between built-in opponents, each written out, read again and verified. */
export const games: Trial = {
  count: 10_000,
  async run(random: RandomSource, number: number): Promise<string> {
    const scale = number % 500 === 499 ? "large" : number % 20 === 9 ? "crowded" : "small";
    const [p1, p2] = [pick(OPPONENTS, random), pick(OPPONENTS, random)];
    const game = { rules: randomRules(scale, random), first: pick(PLAYERS, random), seed: drawSeed(random) };
    given(JSON.stringify({ p1, p2, ...game }));
    const { events, state } = await playWholeGame({ p1: builtIn(p1), p2: builtIn(p2) }, game);
    equal(state.reason, "fleet-sunk");
    const reading = parseReading(Buffer.from(formatLog(events)));
    equal(faultIn(reading), undefined);
    deepStrictEqual(reading.events, events);
    deepStrictEqual(reading.state, state);
    return scale;
  },
};
