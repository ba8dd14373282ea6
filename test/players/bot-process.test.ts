import { expect, onTestFinished, test } from "vitest";
import { BotProcess } from "../../src/players/bots/bot-process.ts";

test("a reply that was still owed when its game ended is not taken for the next game's", async () => {
  const echo = new BotProcess({ command: "cat" });
  onTestFinished(() => echo.close());
  const abandoned = echo.ask("shot\n", 0);
  expect(await echo.ask("fleet\n", 0)).toBe("fleet");
  expect(await abandoned).toBe("shot");
});
