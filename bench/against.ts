/** This build against another commit's. It counts processor time, which a busy machine disturbs least. */
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { GameEvent } from "../src/game/events.ts";
import { PRESETS } from "../src/game/rules.ts";
import { checkOut, node, scratch } from "./commands.ts";
import { playedGames } from "./games.ts";
import { medians, ms, report, times } from "./measure.ts";
import { startUpFiles } from "./start-up.ts";

/** By default the other is the last commit, which shows what uncommitted work has changed. */
export async function against(commit = "HEAD"): Promise<void> {
  const theirs = checkOut(commit);
  if (!theirs) {
    console.error(`${commit} is no commit of this repository: name one from "git log".`);
    process.exitCode = 2;
    return;
  }
  execFileSync(process.execPath, ["scripts/ready.js"], { cwd: theirs, stdio: "pipe" });
  const roots = [resolve("."), theirs];
  const compare = async (
    rounds: number,
    measure: (root: string) => number | Promise<number>,
  ): Promise<string[]> => {
    const [now, then] = await medians(rounds, ...roots.map((root) => () => measure(root)));
    return [times(then / now), `${ms(now)}, ${ms(then)}`];
  };
  const battle = (root: string): string => join(root, "dist/battle.cjs");
  const logs = await playedGames(PRESETS.classic, 20);
  const { log, terminal } = await startUpFiles();
  const arena = async (games: number): Promise<string[]> => {
    const words = ["arena", "random", "random", "--games", `${games}`, "--jobs", "1", "--seed", "1"];
    const compared = await compare(5, (root) => timeToRun(battle(root), ...words));
    return [`${games} games of random against random, on one job`, ...compared];
  };
  report(`The speed of this build against ${commit}, by processor time`, [
    [`folding ${logs.length} classic games`, ...(await compare(15, (root) => timeToFold(root, logs)))],
    ["battle show", ...(await compare(41, (root) => timeToRun(battle(root), "show", log)))],
    [
      "the first full-screen frame",
      ...(await compare(41, (root) => timeToRun("--require", terminal, battle(root)))),
    ],
    // A short run is the worse case, since much of it goes by before Node has optimised the code.
    await arena(300),
    await arena(1500),
  ]);
}

/** Through the library, which is the same in every commit, and so with validation. */
async function timeToFold(root: string, logs: readonly GameEvent[][]): Promise<number> {
  const { fold }: typeof import("../src/index.ts") = await import(
    pathToFileURL(join(root, "dist/index.js")).href
  );
  // A fold may freeze its events, which would spare the next one the work.
  const copies = structuredClone(logs);
  const start = process.cpuUsage();
  for (const log of copies) fold(log);
  return milliseconds(process.cpuUsage(start));
}

function timeToRun(...words: string[]): number {
  const [probe, file] = [join(scratch, "usage.cjs"), join(scratch, "usage.json")];
  // `reallyExit` is the last step of `process.exit`, and the only one of a run that is cut short at its first frame.
  writeFileSync(
    probe,
    `const note = () => require("node:fs").writeFileSync(${JSON.stringify(file)}, JSON.stringify(process.cpuUsage()));
    const { reallyExit } = process;
    process.reallyExit = (code) => (note(), reallyExit(code));
    process.on("exit", note);`,
  );
  node("--require", probe, ...words);
  return milliseconds(JSON.parse(readFileSync(file, "utf8")));
}

function milliseconds({ user, system }: NodeJS.CpuUsage): number {
  return (user + system) / 1000;
}
