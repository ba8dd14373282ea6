import { spawnSync } from "node:child_process";
import { expect, onTestFinished, test, vi } from "vitest";
import { BotProcess } from "../../src/players/bots/bot-process.ts";
import { commandForFile, shellLineOf } from "../../src/players/bots/launch.ts";
import { writeFiles } from "../support/submissions.ts";
import { tempFolder } from "../support/temp-folder.ts";

// The bots are real, but `taskkill` is only recorded.
vi.mock("node:child_process", async (original) => {
  const real = await original();
  return { ...real, spawn: (command) => real.spawn("sh", ["-c", command]), spawnSync: vi.fn() };
});

test("on Windows a running bot is killed, but not the id of one that has exited", async () => {
  const platform = vi.spyOn(process, "platform", "get").mockReturnValue("win32");
  onTestFinished(() => platform.mockRestore());
  const exited = new BotProcess({ command: "exit 3" });
  await expect(exited.ask("name\n", 0)).rejects.toThrow("status 3");
  await exited.close();
  expect(spawnSync).not.toHaveBeenCalled();

  const running = new BotProcess({ command: "cat" });
  running.kill();
  expect(spawnSync).toHaveBeenCalledExactlyOnceWith("taskkill", expect.arrayContaining(["/t", "/f"]));
  await running.close();
});

test("on Windows a bot's path is spelt for cmd.exe, and a script is given to its interpreter", () => {
  const folder = tempFolder();
  writeFiles(folder, { "run.cmd": "", "bot.py": "", "a b/bot.mjs": "", run: "#!/usr/bin/env python3\r\n" });
  vi.spyOn(process, "platform", "get").mockReturnValue("win32");
  const lineOf = (command) => shellLineOf({ command, folder }).line;
  expect(["run.cmd", "./bot.py", "run"].map((file) => lineOf(commandForFile(file, folder)))).toEqual([
    '".\\run.cmd"',
    'python ".\\bot.py"',
    'python ".\\run"',
  ]);
  expect(["./run.cmd /x", '"a b/bot.mjs" 1/2', "./out/bot --fast", "py a/b.py"].map(lineOf)).toEqual([
    '".\\run.cmd" /x',
    'node ".\\a b\\bot.mjs" 1/2',
    ".\\out\\bot --fast",
    "py a/b.py",
  ]);
});
