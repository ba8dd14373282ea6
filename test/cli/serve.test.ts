import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { statSync, writeFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { Caller } from "../support/club.ts";
import { BATTLE, workspace } from "../support/command.ts";

test("serve prints its link, is backed up while it runs, and stops cleanly on SIGTERM", async () => {
  const { path, options } = workspace();
  const battle = (...words) =>
    spawnSync(process.execPath, [BATTLE, ...words], { ...options, encoding: "utf8" });
  const server = spawn(process.execPath, [BATTLE, "serve", "--port", "0"], options);
  onTestFinished(() => void server.kill("SIGKILL"));
  const [link] = String((await once(server.stdout, "data"))[0]).split("\n");
  expect(link).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  const blue = new Caller(link, (await new Caller(link).post("players", { name: "Blue" })).token);
  // The built-in opponent runs on the built worker.
  const { id } = await blue.post("games", { opponent: "hunt", first: "p2" });
  expect(await blue.move(id, { type: "place", ships: "random" })).toEqual({ next: 7 });
  await blue.live({ say: "follow", game: id });

  expect(battle("club", "backup", "copy.sqlite")).toMatchObject({
    status: 0,
    stdout: "The club is copied to copy.sqlite.\n",
  });
  if (process.platform !== "win32") expect(statSync(path("copy.sqlite")).mode & 0o077).toBe(0);
  expect(battle("club", "backup", "copy.sqlite").stderr).toContain("exists already");
  writeFileSync(path("cut.sqlite"), "");
  expect(battle("club", "restore", "cut.sqlite", "--database", "new.sqlite").stderr).toContain(
    "holds no players",
  );
  writeFileSync(path("notes.txt"), "This is a text, and not a database at all.");
  expect(battle("serve", "--database", "notes.txt").stderr).toMatch(
    /^battle: cannot open the club in notes.txt: .*--database/,
  );

  server.kill("SIGTERM");
  expect(await once(server, "exit")).toEqual([0, null]);
});
