import { spawnSync } from "node:child_process";
import { expect, onTestFinished, test, vi } from "vitest";
import { BotProcess } from "../../src/players/bots/bot-process.ts";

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
