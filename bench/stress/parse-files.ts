import { deepStrictEqual, equal, ok } from "node:assert/strict";
import { describeLog } from "../../src/debugger/expectation.ts";
import { timelineOf } from "../../src/debugger/timeline.ts";
import { PLAYERS } from "../../src/game/events.ts";
import { pick, type RandomSource } from "../../src/game/random-source.ts";
import { Refusal } from "../../src/game/refusal.ts";
import { PRESETS } from "../../src/game/rules.ts";
import { mapsOf } from "../../src/game/state.ts";
import { VIEWERS } from "../../src/game/view.ts";
import { faultIn } from "../../src/log/audit.ts";
import { formatLog } from "../../src/log/format.ts";
import { parseReading, type Reading } from "../../src/log/parse.ts";
import { parseRuleFile } from "../../src/log/rule-file.ts";
import { validateEvent } from "../../src/log/validate.ts";
import { anyLog } from "./corpus.ts";
import { encoded, mutateBytes, mutateLine, mutateText, mutateValue } from "./mutate.ts";
import { outcomeOf, refused } from "./refused.ts";
import { given, type Trial } from "./trial.ts";

const FORMS: readonly ((values: readonly unknown[]) => string)[] = [
  (values) => values.map((value) => `${JSON.stringify(value)}\n`).join(""),
  (values) => values.map((value) => JSON.stringify(value)).join("\n\n"),
  (values) => values.map((value) => JSON.stringify(value, null, 2)).join("\n"),
  (values) => JSON.stringify(values),
  (values) => JSON.stringify(values, null, "\t"),
];

export const logs: Trial = {
  count: 100_000,
  run(random: RandomSource): string {
    const events = anyLog(pick(VIEWERS, random), random);
    const layer = pick(["event", "event", "order", "text", "bytes"], random);
    const values: unknown[] = [...events];
    const at = random.below(values.length);
    if (layer === "event") values[at] = mutateValue(values[at], random);
    // Renumbered, or the order would never be looked at.
    if (layer === "order") values[at] = { ...pick(events, random), seq: at };
    const text = pick(FORMS, random)(values).replaceAll("\n", pick(["\n", "\r\n", "\r"], random));
    const clean = encoded(layer === "text" ? mutateText(text, random) : text, random);
    const bytes = given(layer === "bytes" ? mutateBytes(clean, random) : clean);

    const reading = parseReading(bytes);
    if (layer === "event" || layer === "order")
      equal(
        formatLog(reading.events.slice(0, at)),
        formatLog(events.slice(0, at)),
        "the good events are kept",
      );
    const fault = faultIn(reading);
    if (fault) ok(Number.isInteger(fault.line) && fault.line >= 1);
    if (reading.events.length > 0 && (!reading.fault || reading.fault.code === "torn"))
      useLog(reading, random);
    return fault ? refused(fault) : "accepted";
  },
};

/** What the commands do with a log that they take. */
function useLog({ events, state }: Reading, random: RandomSource): void {
  const description = describeLog(formatLog(events));
  ok(/^(valid|refused: line \d+, cheating)\n/.test(description), description);
  ok(description.includes(`events: ${events.length}\nphase: ${state.phase}\n`), description);
  const timeline = timelineOf(events, pick(VIEWERS, random));
  for (const player of PLAYERS) {
    const { own, radar } = mapsOf(state, player);
    for (const map of [own ?? radar, radar])
      ok(map.length === state.rules.rows && map.every((row) => row.length === state.rules.columns));
    deepStrictEqual(mapsOf(timeline[events.length - 1].state, player).radar, radar);
  }
}

const SEAT = { name: "", agent: "human" } as const;

export const ruleFiles: Trial = {
  count: 100_000,
  run(random: RandomSource): string {
    const clean = encoded(mutateLine(pick(Object.values(PRESETS), random), random), random);
    const rules = outcomeOf(() =>
      parseRuleFile(given(random.below(8) === 0 ? mutateBytes(clean, random) : clean), "rules.json"),
    );
    if (rules instanceof Refusal) return refused(rules);
    deepStrictEqual(parseRuleFile(JSON.stringify(rules), "again.json"), rules);
    // It throws unless a log can hold these rules.
    validateEvent({
      seq: 0,
      type: "game.started",
      format: 1,
      rules,
      players: { p1: SEAT, p2: SEAT },
      first: "p1",
    });
    return "accepted";
  },
};
