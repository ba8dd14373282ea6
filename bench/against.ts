/** This build against another. It counts processor time on all threads, which a busy machine disturbs least. */
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { GameEvent } from "../src/game/events.ts";
import { PRESETS } from "../src/game/rules.ts";
import { formatLog } from "../src/log/format.ts";
import { checkOut, home, node, scratch } from "./commands.ts";
import { playedGames } from "./games.ts";
import { learnersGame } from "./learner.ts";
import { medians, ms, report, times } from "./measure.ts";
import { ordinaryGames } from "./review.ts";
import { startUpFiles } from "./start-up.ts";

/** The median milliseconds of this build and of the other. `measure` is given the folder of each in turn. */
type Compare = (rounds: number, measure: (root: string) => number | Promise<number>) => Promise<number[]>;
type Row = [work: string, taken: number[]];

const PARTS: Record<string, (compare: Compare) => Promise<Row[]>> = {
  folding,
  "start-up": startUp,
  review,
  stats,
  odds,
  arena,
};
const UNGRADED_GAMES = 32;

/** The other is a commit, or the folder of a build. The last commit shows what uncommitted work has changed. */
export async function against(other = "HEAD", ...names: string[]): Promise<void> {
  const theirs = names.every((name) => Object.hasOwn(PARTS, name)) && buildOf(other);
  if (!theirs) {
    console.error(`Name a commit or a built folder, and then any of ${Object.keys(PARTS).join(", ")}.`);
    process.exitCode = 2;
    return;
  }
  const compare: Compare = (rounds, measure) =>
    medians(rounds, ...[resolve("."), theirs].map((root) => () => measure(root)));
  const rows: Row[] = [];
  for (const name of names.length > 0 ? names : Object.keys(PARTS))
    rows.push(...(await PARTS[name](compare)));
  report(
    `The speed of this build against ${other}, by processor time`,
    rows.map(([work, [now, then]]) => [work, times(then / now), `${ms(now)}, ${ms(then)}`]),
  );
}

export function buildOf(other: string): string | undefined {
  if (existsSync(battleIn(other))) return resolve(other);
  const folder = checkOut(other);
  if (folder) execFileSync(process.execPath, ["scripts/ready.js"], { cwd: folder, stdio: "pipe" });
  return folder;
}

function battleIn(root: string): string {
  return join(root, "dist/battle.cjs");
}

async function folding(compare: Compare): Promise<Row[]> {
  const logs = await playedGames(PRESETS.classic, 20);
  return [[`folding ${logs.length} classic games`, await compare(15, (root) => timeToFold(root, logs))]];
}

async function startUp(compare: Compare): Promise<Row[]> {
  const { log, terminal } = await startUpFiles();
  return [
    ["battle show", await compare(41, (root) => timeToRun(battleIn(root), "show", log))],
    [
      "the first full-screen frame",
      await compare(41, (root) => timeToRun("--require", terminal, battleIn(root))),
    ],
  ];
}

async function review(compare: Compare): Promise<Row[]> {
  const file = join(scratch, "game.jsonl");
  const rows: Row[] = [];
  for (const rules of Object.values(PRESETS)) {
    const taken: number[][] = [];
    for (const events of await ordinaryGames(rules)) {
      writeFileSync(file, formatLog(events));
      taken.push(await compare(3, (root) => timeToRun(battleIn(root), "review", file)));
    }
    const [worst] = taken.sort(([now, then], [otherNow, otherThen]) => then / now - otherThen / otherNow);
    rows.push([`battle review, the worst of ${taken.length} ${rules.name} games`, worst]);
  }
  return rows;
}

async function stats(compare: Compare): Promise<Row[]> {
  const logs: string[] = [];
  while (logs.length < UNGRADED_GAMES) logs.push(formatLog(await learnersGame(logs.length, UNGRADED_GAMES)));
  const taken = await compare(3, (root) => {
    rmSync(home, { recursive: true, force: true });
    mkdirSync(home);
    for (const [index, log] of logs.entries()) writeFileSync(join(home, `${index}.jsonl`), log);
    return timeToRun(battleIn(root), "stats");
  });
  return [[`battle stats, on ${logs.length} games that are not graded`, taken]];
}

/** The first count of a new process, as a person meets it. Starting the process is left out. */
async function odds(compare: Compare): Promise<Row[]> {
  const rows: Row[] = [];
  for (const rules of [PRESETS.classic, PRESETS.hasbro]) {
    const [events] = await playedGames(rules, 1);
    const script = (root: string): string => `
      const { oddsOf } = await import(${JSON.stringify(libraryIn(root))});
      const start = process.cpuUsage();
      if (oddsOf(${JSON.stringify(events.slice(0, 3))}, "p1").exact) console.log(JSON.stringify(process.cpuUsage(start)));`;
    const timeToCount = (root: string): number =>
      milliseconds(
        JSON.parse(String(execFileSync(process.execPath, ["--input-type=module", "-e", script(root)]))),
      );
    rows.push([`exact odds of an empty ${rules.name} board`, await compare(7, timeToCount)]);
  }
  return rows;
}

async function arena(compare: Compare): Promise<Row[]> {
  const rows: Row[] = [];
  // A short run is the worse case, since much of it goes by before Node has optimised the code.
  for (const games of [300, 1500]) {
    const words = ["arena", "random", "random", "--games", `${games}`, "--jobs", "1", "--seed", "1"];
    const taken = await compare(3, (root) => timeToRun(battleIn(root), ...words));
    rows.push([`${games} games of random against random, on one job`, taken]);
  }
  return rows;
}

function libraryIn(root: string): string {
  return pathToFileURL(join(root, "dist/index.js")).href;
}

/** Through the library, which is the same in every commit, and so with validation. */
async function timeToFold(root: string, logs: readonly GameEvent[][]): Promise<number> {
  const { fold }: typeof import("../src/index.ts") = await import(libraryIn(root));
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
