import { existsSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { arena, arenaBot, contentsOf, gamesOf } from "../support/arena.ts";
import { workspace } from "../support/command.ts";
import { until } from "../support/waiting.ts";

const SMALL = "--size 3 --fleet 2 --seed 1";

async function stalledInThirdGame(here, command) {
  const running = here.start(command);
  await until(() => existsSync(here.path("stalled")));
  return running;
}

test("a bot that cannot start stops the run before any game, in the shell's words", () => {
  const { run, path } = workspace();
  expect(run(`arena hunt random exec:./missing ${SMALL} --jobs 2 --out run`)).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/exec:\.\/missing: the bot did not start.*sh: .*\.\/missing: /),
  });
  expect(existsSync(path("run"))).toBe(false);
});

test("a bot that cannot start again after its own forfeit goes on forfeiting, and its folder needs no bot", () => {
  const { run } = workspace();
  const command = arena([arenaBot("starts-once"), "hunt"], `${SMALL} --games 2 --out run --json`);
  const { stdout } = run(command);
  expect(JSON.parse(stdout).agents[1].forfeits).toEqual({ exit: 2 });
  expect(run(command)).toMatchObject({ status: 0, stdout });
});

test("a running folder takes no second run, and Ctrl-C gives the table so far and the way to go on", async () => {
  const here = workspace();
  const command = arena([arenaBot("stalls"), "hunt"], `${SMALL} --games 4 --timeout 0 --out run --json`);
  const running = await stalledInThirdGame(here, command);
  writeFileSync(here.path("released"), "");
  const before = contentsOf(here, "run");
  expect(here.run(command)).toMatchObject({ status: 1, stderr: expect.stringContaining("another run") });
  expect(contentsOf(here, "run")).toEqual(before);

  running.child.kill("SIGINT");
  expect(await running.exited).toBe(130);
  expect(JSON.parse(running.stdout)).toMatchObject({ games: 2, planned: 4 });
  expect(running.stderr).toMatch(/Stopped after 2 of 4 games.*\n {2}battle arena 'exec:.* --out run/);
  expect(gamesOf(here, "run")).toHaveLength(2);
  expect(JSON.parse(here.run(command).stdout).agents).toMatchObject([
    { games: 4, forfeits: {} },
    { games: 4, forfeits: {} },
  ]);
});

test("without a folder, Ctrl-C gives the table so far and names --out", async () => {
  const here = workspace();
  const running = await stalledInThirdGame(here, arena([arenaBot("stalls")], `${SMALL} --timeout 0`));
  running.child.kill("SIGINT");
  expect(await running.exited).toBe(130);
  expect(running.stdout).toMatch(/^2 games of .*battle replay/s);
  expect(running.stderr).toContain("Only a run with --out can go on");
});

test("an unusable data folder costs only the worst games", () => {
  const { run, path } = workspace();
  writeFileSync(path("home"), "");
  const { status, stdout, stderr } = run(arena(["hunt"], `${SMALL} --games 3`));
  expect(status).toBe(0);
  expect(stdout).toMatch(/^hunt +3 /m);
  expect(stdout).not.toContain("battle replay");
  expect(stderr).toMatch(/worst games were not kept.*BATTLE_HOME/);
});
