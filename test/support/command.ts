import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { onTestFinished } from "vitest";
import { allSquares, formatSquare } from "../../src/game/board/square.ts";
import { until } from "./waiting.ts";

export const BATTLE = resolve("dist/battle.cjs");

/** A folder of its own, in which the built executable is run as a user would run it. */
export function workspace() {
  const folder = mkdtempSync(join(tmpdir(), "battle-"));
  const options = { cwd: folder, env: { ...process.env, BATTLE_HOME: join(folder, "home") } };
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  const words = (command) => (Array.isArray(command) ? command : command.split(" ").filter(Boolean));

  return {
    folder,
    options,
    path: (name) => join(folder, name),
    read: (name) => readFileSync(join(folder, name), "utf8"),
    events: (name) => jsonLines(readFileSync(join(folder, name), "utf8")),
    run: (command, input = "") =>
      spawnSync(process.execPath, [BATTLE, ...words(command)], { ...options, input, encoding: "utf8" }),
    start(command) {
      const child = spawn(process.execPath, [BATTLE, ...words(command)], options);
      const running = {
        child,
        stdout: "",
        stderr: "",
        exited: new Promise((done) => child.on("close", (status, signal) => done(status ?? signal))),
        until: (pattern) => until(() => pattern.exec(running.stdout + running.stderr)),
      };
      child.stdin.on("error", () => {});
      for (const stream of ["stdout", "stderr"]) {
        child[stream].on("data", (data) => {
          running[stream] += data;
        });
      }
      onTestFinished(() => void child.kill("SIGKILL"));
      return running;
    },
  };
}

export const jsonLines = (text) =>
  text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));

/** A shot at every square, one a line. */
export const everySquare = (rows, columns = rows) =>
  allSquares({ rows, columns })
    .map((square) => `${formatSquare(square)}\n`)
    .join("");

export const timeless = (events) => events.map(({ at, ms, ...event }) => event);
