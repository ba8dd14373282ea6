/** Servers in processes of their own, on loopback, and what they cost. */
import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { BATTLE, scratch } from "../commands.ts";

export interface ServerProcess {
  readonly child: ChildProcess;
  readonly port: number;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

/** Ends a server when this process is gone, even if it was killed. */
const ORPHAN_GUARD = `data:text/javascript,process.stdin.on("end", () => process.exit(1)).resume().unref()`;

export function newSqlite(): string {
  return join(mkdtempSync(join(scratch, "club-")), "club.sqlite");
}

/** Resolves when it has printed its address. */
export async function startServer(...words: string[]): Promise<ServerProcess> {
  const env = { ...process.env, NODE_ENV: "production" };
  const child = spawn(process.execPath, ["--import", ORPHAN_GUARD, ...words], { env });
  let errors = "";
  child.stderr.on("data", (text) => {
    errors = (errors + text).slice(-2000);
  });
  const exit = once(child, "close");
  const output = await Promise.race([once(child.stdout, "data"), exit]);
  const [, port] = /127\.0\.0\.1:(\d+)/.exec(String(output)) ?? [];
  if (!port) throw new Error(`the server did not start: ${errors}`);
  child.stdout.resume();
  const stop = async (signal?: NodeJS.Signals): Promise<void> => {
    child.kill(signal);
    await exit;
  };
  return { child, port: Number(port), stop };
}

export function startClubServer(database: string): Promise<ServerProcess> {
  return startServer(BATTLE, "serve", "--port", "0", "--limits", "10000", "--database", database);
}

/** Keeps all of a server's threads on one core, and this process on another. */
export function pinToCores({ child }: ServerProcess): void {
  const pin = (pid: number | undefined, core: number): void => {
    if (spawnSync("taskset", ["-acp", String(core), String(pid)]).status !== 0)
      throw new Error("this benchmark needs Linux, with taskset");
  };
  pin(child.pid, 0);
  pin(process.pid, LAST_CORE);
}

const LAST_CORE = availableParallelism() - 1;

/** On all its threads, in seconds. */
export function processorSeconds({ child }: ServerProcess): number {
  const [user, system] = readFileSync(`/proc/${child.pid}/stat`, "utf8").split(" ").slice(13, 15);
  return (Number(user) + Number(system)) / 100;
}

/** The memory that it holds now, or the most that it has held. */
export function megabytes({ child }: ServerProcess, field: "VmRSS" | "VmHWM"): number {
  const [, kilobytes] =
    new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${child.pid}/status`, "utf8")) ?? [];
  return Math.round(Number(kilobytes) / 1024);
}
