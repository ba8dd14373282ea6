import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

export const BATTLE = resolve("dist/battle.cjs");

/** A folder for this process, with a data folder in it. */
export const scratch = mkdtempSync(join(tmpdir(), "battle-bench-"));
export const home = join(scratch, "home");
process.env.BATTLE_HOME = home;
// Node would spend longer on these certificates than on starting, which would flatter every ratio.
delete process.env.NODE_EXTRA_CA_CERTS;
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export function node(...words: string[]): void {
  execFileSync(process.execPath, words, { stdio: "ignore" });
}

export function battle(...words: string[]): void {
  node(BATTLE, ...words);
}

/** The most memory that a command held, in megabytes. */
export function peakMemory(...words: string[]): number {
  return Math.round(usageOf(words).maxRSS / 1024);
}

/** The milliseconds of processor time that a command took on all its threads, which a busy machine hardly changes. */
export function processorTime(...words: string[]): number {
  return threadTimes(...words).all;
}

const THREAD_STATS = "/proc/thread-self/schedstat";

/** The milliseconds that this thread has run for. Off Linux it is the time since the start. */
export function threadClock(): number {
  return existsSync(THREAD_STATS)
    ? Number.parseInt(readFileSync(THREAD_STATS, "utf8"), 10) / 1e6
    : performance.now();
}

/** On an idle machine a person waits for the main thread, while Node compiles on the others. */
export function threadTimes(...words: string[]): { main: number; all: number } {
  const { main, userCPUTime, systemCPUTime } = usageOf(words);
  return { main, all: (userCPUTime + systemCPUTime) / 1000 };
}

export function usageOf(words: readonly string[]): NodeJS.ResourceUsage & { main: number } {
  const file = join(scratch, "usage");
  const main = existsSync(THREAD_STATS)
    ? `parseInt(fs.readFileSync("${THREAD_STATS}")) / 1e6`
    : "performance.now()";
  const probe = `import fs from "node:fs"; process.on("exit", () => fs.writeFileSync(${JSON.stringify(file)}, JSON.stringify({ ...process.resourceUsage(), main: ${main} })))`;
  node("--import", `data:text/javascript,${encodeURIComponent(probe)}`, BATTLE, ...words);
  return JSON.parse(readFileSync(file, "utf8"));
}

/** Returns a folder with the commit's files, if there is such a commit. */
export function checkOut(commit: string): string | undefined {
  const [archive, folder] = [join(scratch, "other.tar"), join(scratch, "other")];
  if (spawnSync("git", ["archive", "--output", archive, "--end-of-options", commit]).status !== 0)
    return undefined;
  mkdirSync(folder, { recursive: true });
  execFileSync("tar", ["-xf", archive], { cwd: folder });
  return folder;
}
