/**
 * Where the system's lock cannot be had, a writer claims a file with an empty one beside it, named for its process.
 * A claim needs a writable folder, and does not follow a second hard link. Version 1.0.0 does not look for
 * one. Outside Linux, a dead claim stands while a new process has its id.
 */
import { createHash, randomBytes } from "node:crypto";
import { readdirSync, readFileSync, readlinkSync, rmSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { basename, dirname, join } from "node:path";
import { errorCode } from "./files.ts";

/** The name gives the file, the machine, the process and when it started. */
const CLAIM_NAME = /^\.battle-(\w+)-(\w+)-(\d+)-(\d*)-\w+\.lock$/;

export interface Claim {
  readonly path: string;
  /** Made on another machine or in another container, whose processes cannot be seen from here. */
  readonly isForeign: boolean;
}

const own = new Set<string>();
const withdrawAll = (): void => own.forEach(withdraw);

/** Returns the claim's path. `file` is a real path, here and below. */
export function claim(file: string): string {
  const owner = [machine(), process.pid, statusOf(process.pid)?.started ?? ""];
  const name = [".battle", digest(basename(file)), ...owner, randomBytes(4).toString("hex")].join("-");
  const path = join(dirname(file), `${name}.lock`);
  writeFileSync(path, "", { flag: "wx" });
  if (own.size === 0) process.on("exit", withdrawAll);
  own.add(path);
  return path;
}

export function withdraw(path: string): void {
  own.delete(path);
  if (own.size === 0) process.off("exit", withdrawAll);
  // One that cannot be removed ends with its process.
  attempt(() => rmSync(path));
}

/** The claims on a file whose processes may still run. Those that killed processes left in its folder are removed. */
export function claimsOn(file: string): Claim[] {
  const folder = dirname(file);
  return (attempt(() => readdirSync(folder)) ?? []).flatMap((name) => {
    const [, itsFile, itsMachine, pid, started] = CLAIM_NAME.exec(name) ?? [];
    if (!itsFile) return [];
    const [path, isForeign] = [join(folder, name), itsMachine !== machine()];
    if (isForeign || isRunning(Number(pid), started))
      return itsFile === digest(basename(file)) ? [{ path, isForeign }] : [];
    attempt(() => rmSync(path));
    return [];
  });
}

function isRunning(pid: number, started: string): boolean {
  const status = statusOf(pid);
  // A killed process keeps its id until its parent notices, and after that another may get the id.
  if (status) return !status.isZombie && status.started === started;
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}

/** Only Linux tells. */
function statusOf(pid: number): { isZombie: boolean; started: string } | undefined {
  const line = attempt(() => readFileSync(`/proc/${pid}/stat`, "utf8"));
  const fields = line?.slice(line.lastIndexOf(")") + 2).split(" ");
  return fields && { isZombie: fields[0] === "Z", started: fields[19] };
}

/** Containers may share a host's name without sharing its process ids. */
function machine(): string {
  return digest(`${hostname()} ${attempt(() => readlinkSync("/proc/self/ns/pid"))}`);
}

function digest(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 12);
}

function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
