/** Fields of a log whose sizes no schema can tie to the board. */
import { equal, ok } from "node:assert/strict";
import { botHeatAt } from "../../src/app/replay/bot-heat.ts";
import { timelineOf } from "../../src/debugger/timeline.ts";
import { answersTo, type GameEvent, type Knowledge, type Rules } from "../../src/game/events.ts";
import { drawSeed, pick, type RandomSource } from "../../src/game/random-source.ts";
import { Refusal } from "../../src/game/refusal.ts";
import { faultIn } from "../../src/log/audit.ts";
import { formatLog } from "../../src/log/format.ts";
import { parseReading } from "../../src/log/parse.ts";
import { parseJson } from "../../src/log/records.ts";
import { validateEvent } from "../../src/log/validate.ts";
import type { Agent } from "../../src/players/agent.ts";
import { readHeat } from "../../src/players/bots/bot-reply.ts";
import { builtIn } from "../../src/players/built-in.ts";
import { WAYS } from "../../src/players/learning/hiding.ts";
import { OpponentModel } from "../../src/players/learning/opponent-model.ts";
import { PERSON } from "../../src/referee/seating.ts";
import { playWholeGame } from "../../src/referee/whole-game.ts";
import { mutateLine, mutateValue } from "./mutate.ts";
import { randomRules } from "./random-rules.ts";
import { outcomeOf, refused } from "./refused.ts";
import { given, type Trial } from "./trial.ts";

/** The expert uses what a log says it knew only against a person. */
async function againstPerson(
  opponent: Agent,
  rules: Rules,
  random: RandomSource,
  knowledge?: Knowledge,
): Promise<readonly GameEvent[]> {
  const seats = { p1: Object.assign(builtIn("hunt"), { seat: PERSON }), p2: opponent };
  return (await playWholeGame(seats, { rules, first: "p1", seed: drawSeed(random), knowledge })).events;
}

const digits = (length: number, random: RandomSource): string =>
  Array.from({ length }, () => pick(["0", "9", String(random.below(10))], random)).join("");

/** Whatever knowledge the schema lets into a log, the expert plays a legal game to its end. */
export const knowledge: Trial = {
  count: 5_000,
  async run(random: RandomSource): Promise<string> {
    const rules = randomRules(pick(["small", "small", "small", "crowded"], random), random);
    const past = await againstPerson(builtIn("random"), rules, random);
    const model = new OpponentModel(rules, true);
    const incoming = answersTo(past, "p1").map(({ square }) => square);
    model.learn({ rules, answers: answersTo(past, "p2"), incoming });
    const known = model.knowledge();
    const levels = pick(["placements", "touching", "risk"] as const, random);
    const length = pick(
      [known[levels]?.length ?? 4, 2 * rules.rows * rules.columns, random.below(9)],
      random,
    );
    const changed = { ...known, hiding: pick(Object.keys(WAYS), random), [levels]: digits(length, random) };
    const spoilt = random.below(2) === 0 ? changed : mutateValue(changed, random);
    given(JSON.stringify({ rules, spoilt }));
    const start = outcomeOf(() => validateEvent({ ...past[0], knowledge: spoilt }));
    if (start instanceof Refusal) return refused(start);
    const events = await againstPerson(builtIn("expert"), rules, random, spoilt as Knowledge);
    const reading = parseReading(Buffer.from(formatLog(events)));
    equal(faultIn(reading), undefined);
    equal(reading.state.reason, "fleet-sunk");
    return "played";
  },
};

const SCALES = [1, 100, -5, 1e308, -1e308, 1e-320];

/** A bot's heat is logged or explained, and any heat that a log can hold is drawn within the board and the scale. */
export const heat: Trial = {
  count: 5_000,
  async run(random: RandomSource): Promise<string> {
    const rules = randomRules("small", random);
    const events = await againstPerson(builtIn("random"), rules, random);
    const shot = pick(
      events.filter(({ type }) => type === "shot.fired"),
      random,
    );
    const scale = pick(SCALES, random);
    const grid = Array.from({ length: rules.rows }, () =>
      Array.from({ length: rules.columns }, () => (random.below(9) === 0 ? null : scale * random.fraction())),
    );
    const sent = parseJson(given(mutateLine(pick([grid, grid.flat()], random), random)));
    const read = readHeat(sent, rules);
    // What a bot may not send can still be edited into a log.
    const logged = outcomeOf(() =>
      validateEvent({ ...shot, heat: typeof read === "string" ? (sent ?? null) : read }),
    );
    if (logged instanceof Refusal) {
      equal(typeof read, "string", "what is taken from a bot is fit for the log");
      return refused(logged);
    }
    const shown = botHeatAt(timelineOf(events.with(shot.seq, logged), "all"), shot.seq);
    const drawn = shown?.maps[0].heat ?? [];
    ok(drawn.length === rules.rows && drawn.every((row) => row.length === rules.columns));
    ok(drawn.flat().every((value) => value >= 0 && value <= 1));
    return typeof read === "string" ? "drawn from an edited log" : "drawn";
  },
};
