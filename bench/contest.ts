/** A class of 30 bots, from the first game to the site. It needs `ps`. */
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { logsIn } from "../src/arena/folder.ts";
import { MOST_BOTS_A_JOB } from "../src/arena/playing-order.ts";
import { shellWord } from "../src/players/bots/launch.ts";
import { BATTLE, peakMemory, scratch, usageOf } from "./commands.ts";
import { milliseconds, report, times } from "./measure.ts";

const ENTRANTS = 30;
const JOBS = 2;
const BOT = resolve("bench/contest-bot.mjs");

const seconds = (ms: number): string => `${(ms / 1000).toFixed(0)} s`;

export async function contest(rules = "classic"): Promise<void> {
  const [entrants, logs, site] = ["class", "run", "site"].map((name) => join(scratch, name));
  for (let team = 1; team <= ENTRANTS; team++) {
    mkdirSync(join(entrants, `Team ${team}`), { recursive: true });
    const command = [process.execPath, BOT, String((team / ENTRANTS) ** 2), scratch].map(shellWord);
    writeFileSync(join(entrants, `Team ${team}`, "run"), `exec ${command.join(" ")}\n`);
  }
  const arena = ["arena", entrants, "--no-sandbox", "--jobs", String(JOBS)];

  let mostBots = 0;
  const playing = await milliseconds(async () => {
    const words = [BATTLE, ...arena, "--rules", rules, "--games", "10", "--out", logs];
    const watch = setInterval(() => {
      mostBots = Math.max(mostBots, botsAlive());
    }, 200);
    await once(spawn(process.execPath, words, { stdio: "ignore" }), "exit").finally(() =>
      clearInterval(watch),
    );
  });
  const reading = ["report", logs, "--jobs", String(JOBS)];
  const [table, written] = [timed(reading), timed([...reading, "--html", site])];
  const [few, many] = ["10", "100"].map((games) =>
    peakMemory(...arena, "--size", "3", "--fleet", "2", "--games", games, "--out", `${logs}${games}`),
  );
  report(`${ENTRANTS} entrants and 10 games a pair of ${rules}, on ${JOBS} jobs`, [
    [`playing ${[...logsIn(logs)].length} games`, seconds(playing)],
    ["most bots alive", String(mostBots), `the limit is ${MOST_BOTS_A_JOB * JOBS}`],
    ["the table from the folder", ...table],
    ["the site", ...written],
    ["peak memory for 100 games a pair on 3x3, against 10", times(many / few), `${many} MB, ${few} MB`],
  ]);
}

function timed(words: readonly string[]): string[] {
  const start = performance.now();
  const { userCPUTime, systemCPUTime, maxRSS } = usageOf(words);
  const processor = seconds((userCPUTime + systemCPUTime) / 1000);
  return [
    seconds(performance.now() - start),
    `${processor} of processor time, ${Math.round(maxRSS / 1024)} MB`,
  ];
}

function botsAlive(): number {
  const commands = execFileSync("ps", ["-ww", "-eo", "args"], { encoding: "utf8" }).split("\n");
  return commands.filter((command) => command.includes(BOT) && command.includes(scratch)).length;
}
