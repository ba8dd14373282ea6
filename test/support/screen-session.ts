import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { onTestFinished, vi } from "vitest";
import { newMatch } from "../../src/app/matches/local-match.ts";
import { oddsFrom } from "../../src/odds/odds.ts";
import { NODE } from "../../src/platform/node/node-platform.ts";
import { resumeFrom } from "../../src/platform/node/resume.ts";
import { runSession } from "../../src/platform/node/run-session.ts";
import { jsonLines } from "./command.ts";
import { headless, KEY } from "./headless.ts";
import { smallRules } from "./rules.ts";
import { tempFolder } from "./temp-folder.ts";
import { eventually, until } from "./waiting.ts";

/** An empty data folder for the running test. */
export function dataFolderForTest() {
  const folder = tempFolder();
  vi.stubEnv("BATTLE_HOME", folder);
  onTestFinished(() => void vi.unstubAllEnvs());
  const names = () => readdirSync(folder).filter((name) => name.endsWith(".jsonl"));
  return {
    path: (name) => join(folder, name),
    names,
    /** Oldest first. */
    logs: () => names().map((name) => jsonLines(readFileSync(join(folder, name), "utf8"))),
  };
}

/** A new game on a small board, in the running test's data folder. */
export async function newSession(opponent, flags = {}) {
  const setup = { rules: smallRules(), first: "p1", seed: 1 };
  return screenSession({ type: "play", match: await newMatch(NODE, setup, opponent, flags) });
}

/** Goes on with a built log, in a data folder of its own. */
export async function resumedSession({ text }, flags = {}) {
  const { path, logs } = dataFolderForTest();
  writeFileSync(path("game.jsonl"), text);
  const screen = await screenSession(
    { type: "play", match: await resumeFrom(NODE, path("game.jsonl"), {}) },
    flags,
  );
  return { ...screen, logged: () => logs()[0] };
}

/** A whole session in this process, with a headless terminal as its standard input and output. */
export async function screenSession(start, { env = {}, size = [80, 24], ...flags } = {}) {
  const screen = headless(...size);
  // Line mode leaves the carriage returns to the terminal's driver.
  screen.emulator.options.convertEol = !!flags.plain;
  for (const [name, value] of Object.entries({ TERM: "xterm-256color", NO_COLOR: "", COLORTERM: "", ...env }))
    vi.stubEnv(name, value);
  const spies = [
    vi.spyOn(process, "stdin", "get").mockReturnValue(screen.input),
    vi.spyOn(process, "stdout", "get").mockReturnValue(screen.output),
  ];
  const thread = vi.spyOn(NODE, "findOdds").mockImplementation(async (...asked) => oddsFrom(...asked));
  const before = ["exit", "SIGINT"].map((name) => [name, process.listeners(name)]);
  const ended = runSession(start, flags);
  const shows = (wanted) =>
    eventually(async () => {
      const text = await screen.text();
      if (!text.match(wanted)) throw new Error(`${wanted} is not on the screen:\n${text}`);
      return text;
    });
  await until(() => screen.written());
  // The full screen has taken its streams by now, so that a second session can have others.
  if (!flags.plain) for (const spy of spies) spy.mockRestore();
  for (const [name, earlier] of before)
    for (const listener of process.listeners(name))
      if (!earlier.includes(listener)) process.off(name, listener);
  const leave = () => screen.type(flags.plain ? "quit\n" : KEY.ctrlC).then(() => ended);
  onTestFinished(async () => {
    await leave();
    for (const spy of [...spies, thread]) spy.mockRestore();
    vi.unstubAllEnvs();
  });
  return { ...screen, shows, ended, leave };
}

/** Goes on with a game in this process, from piped lines. Null ends the input. */
export async function resumedByScript(file, lines) {
  const input = new PassThrough();
  const spies = [
    vi.spyOn(process, "stdin", "get").mockReturnValue(input),
    vi.spyOn(process.stdout, "write").mockReturnValue(true),
    vi.spyOn(process, "on").mockReturnThis(),
    vi.spyOn(process, "prependListener").mockReturnThis(),
  ];
  for (const line of lines) line === null ? input.end() : input.write(`${line}\n`);
  await runSession({ type: "resume", file }, {}).finally(() => spies.map((spy) => spy.mockRestore()));
}
