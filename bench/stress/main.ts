import { isMainThread, workerData } from "node:worker_threads";
import { clubKills } from "./club-kills.ts";
import { games } from "./games.ts";
import { kills } from "./kills.ts";
import { limits } from "./limits.ts";
import { heat, knowledge } from "./log-extras.ts";
import { logs, ruleFiles } from "./parse-files.ts";
import { answerLists, rosters } from "./parse-lists.ts";
import { asks, peers, replies } from "./parse-messages.ts";
import { breakpoints, orders, ownRules, ships, squares } from "./parse-typing.ts";
import { rememberedFiles } from "./remembered.ts";
import { requests } from "./requests.ts";
import { runTrial, type Trial } from "./trial.ts";
import { type Watched, watch } from "./watchdog.ts";

const PARTS: Record<string, Record<string, Trial>> = {
  games: { games },
  kills: { kills },
  "club-kills": { "club-kills": clubKills },
  parsers: {
    ...{ logs, knowledge, rules: ruleFiles, answers: answerLists, rosters },
    ...{ squares, orders, ships, forms: ownRules, breakpoints },
    ...{ replies, heat, asks, peers },
  },
  requests: { requests },
  remembered: { remembered: rememberedFiles },
  limits: { limits },
};
const TRIALS: Record<string, Trial> = Object.assign({}, ...Object.values(PARTS));

async function command([part, ...words]: string[]): Promise<number> {
  const names = Object.keys(Object.hasOwn(PARTS, part) ? PARTS[part] : TRIALS).filter(
    (name) => part === undefined || Object.hasOwn(PARTS, part) || name === part,
  );
  if (names.length === 0 || words.length > 2 || !words.every((word) => /^\d{1,9}$/.test(word))) {
    const known = new Set([...Object.keys(PARTS), ...Object.keys(TRIALS)]);
    console.error(`Usage: npm run stress -- [PART [COUNT [FIRST]]], with one of ${[...known].join(", ")}.`);
    return 2;
  }
  const [count, first = 0] = words.map(Number);
  let passed = true;
  for (const name of names)
    passed = (await watch(new URL(import.meta.url), { name, count, first })) && passed;
  return passed ? 0 : 1;
}

async function work(order: Watched): Promise<number> {
  const faults = await runTrial(TRIALS[order.name], order, (number) =>
    Atomics.store(order.current, 0, number),
  );
  return faults > 0 ? 1 : 0;
}

process.exitCode = await (isMainThread ? command(process.argv.slice(2)) : work(workerData));
