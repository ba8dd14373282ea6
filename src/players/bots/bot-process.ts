import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { quote } from "../../game/refusal.ts";
import { Forfeit } from "../agent.ts";
import { copyFolder, removeCopy } from "./folder-copy.ts";
import { type Launch, shellLineOf } from "./launch.ts";

/** Characters that a bot may write between two asks. */
const MOST_OUTPUT = 65_536;
const MOST_ERRORS = 2 ** 20;
const ERROR_TAIL = 1_000;
/** For a bot to save what it has learned, once its input has closed. */
const GRACE_MS = 1_000;
/** For the last output of a bot that has exited to arrive. */
const FINAL_OUTPUT_MS = 100;

/**
 * Runs the command beside a watcher of one more pipe. That pipe closes when this process ends, even by
 * `kill -9`, and the watcher then kills the bot's whole process group.
 */
const WITH_WATCHER = '(read _ <&3; kill -KILL 0) </dev/null >/dev/null 2>&1 & exec sh -c "$0" 3<&-';

interface Waiter {
  resolve(line: string): void;
  reject(forfeit: Forfeit): void;
}

/** A bot's process, with limits on its time and output. Except on Windows, it cannot outlive its referee. */
export class BotProcess {
  private readonly child: ChildProcess;
  private readonly exited: Promise<unknown>;
  private readonly copy?: string;
  private output = "";
  private outputSize = 0;
  private errors = "";
  private errorSize = 0;
  private failure?: Forfeit;
  private killed = false;
  /** Oldest first: a game may end, and the next begin, while a reply is still owed. */
  private readonly waiting: Waiter[] = [];

  /** Throws a forfeit if its folder cannot be copied. */
  constructor(launch: Launch) {
    if (launch.inCopy && launch.folder) this.copy = copyFolder(launch.folder, launch.hidden);
    const { line, ...place } = shellLineOf({ ...launch, folder: this.copy ?? launch.folder });
    const child =
      process.platform === "win32"
        ? spawn(line, { ...place, shell: true, windowsHide: true })
        : spawn("sh", ["-c", WITH_WATCHER, line], {
            ...place,
            detached: true,
            stdio: ["pipe", "pipe", "pipe", "pipe"],
          });
    this.child = child;
    for (const stream of child.stdio) stream?.on("error", () => {});
    child.stdout?.setEncoding("utf8").on("data", (text: string) => this.readOutput(text));
    child.stderr?.setEncoding("utf8").on("data", (text: string) => this.readErrors(text));
    this.exited = once(child, "exit").then(
      async ([status, signal]) => {
        if (!this.killed && !child.stdin?.writableEnded) await sleep(FINAL_OUTPUT_MS);
        this.fail("exit", `it exited with ${signal ?? `status ${status}`}`);
      },
      (error: Error) => this.fail("exit", `it could not be started: ${error.message}`),
    );
  }

  send(text: string): void {
    if (!this.failure) this.child.stdin?.write(text);
  }

  /** Sends text that ends in an ask, and waits for the one line of the reply. A timeout of 0 waits for ever. */
  async ask(text: string, timeout: number): Promise<string> {
    if (this.failure) throw this.failure;
    const late = (): void =>
      this.fail(
        "timeout",
        `no reply came within ${timeout} ms${this.output.trim() ? `, only ${quote(this.output, 200)} without a line end` : ""}`,
      );
    // The extra turn lets in a reply that came while this process was busy.
    const timer =
      timeout > 0
        ? setTimeout(() => setImmediate(() => this.waiting.includes(waiter) && late()), timeout)
        : undefined;
    const reply = new Promise<string>((resolve, reject) => this.waiting.push({ resolve, reject }));
    const waiter = this.waiting[this.waiting.length - 1];
    [this.outputSize, this.errorSize] = [0, 0];
    this.send(text);
    try {
      return await reply;
    } finally {
      clearTimeout(timer);
      // Standard error is another pipe, and may be a moment behind.
      await nextTurn();
    }
  }

  /** The tail of standard error since this was last called. */
  takeErrors(): string {
    const { errors } = this;
    this.errors = "";
    return errors;
  }

  async close(): Promise<void> {
    this.child.stdin?.end();
    await Promise.race([this.exited, sleep(GRACE_MS, undefined, { ref: false })]);
    this.kill();
    await this.exited;
  }

  kill(): void {
    const { pid, exitCode, signalCode } = this.child;
    if (this.killed || pid === undefined) return;
    this.killed = true;
    try {
      if (process.platform !== "win32") process.kill(-pid, "SIGKILL");
      // Windows soon gives the id of a process that has exited to another.
      else if (exitCode === null && signalCode === null)
        spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
    } catch {
      // The whole group has gone already.
    }
    for (const stream of this.child.stdio) stream?.destroy();
    if (this.copy) removeCopy(this.copy);
  }

  private readOutput(text: string): void {
    this.outputSize += text.length;
    const lines = (this.output + text).split("\n");
    this.output = lines.pop() as string;
    if (Math.max(this.outputSize, this.output.length) > MOST_OUTPUT) {
      this.fail(
        "flood",
        `it wrote over 64 KiB to standard output, such as ${quote(lines[0] ?? this.output, 200)}`,
      );
    }
    for (const line of lines.filter((each) => each.trim())) {
      const waiter = this.waiting.shift();
      if (waiter) waiter.resolve(line.trim());
      else this.fail("flood", `it wrote a line that was not asked for: ${quote(line, 200)}`);
    }
  }

  private readErrors(text: string): void {
    this.errors = (this.errors + text).slice(-ERROR_TAIL);
    this.errorSize += text.length;
    if (this.errorSize > MOST_ERRORS) this.fail("flood", "it wrote over 1 MiB to standard error in one move");
  }

  private fail(cause: Forfeit["cause"], details: string): void {
    this.failure ??= new Forfeit(cause, details);
    for (const waiter of this.waiting.splice(0)) waiter.reject(this.failure);
    this.kill();
  }
}
