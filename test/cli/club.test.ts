import { readdirSync, statSync } from "node:fs";
import { expect, test } from "vitest";
import { SHIPS, startClub, TINY } from "../support/club.ts";
import { everySquare, jsonLines, workspace } from "../support/command.ts";
import { eventually } from "../support/waiting.ts";

test("a person joins by link in line mode, a bot stays for challenges, and `games` lists them", async () => {
  const club = await startClub();
  const ann = await club.member("Ann");
  const here = workspace();
  const run = async (command, input = "") => {
    const running = here.start(command);
    running.child.stdin.end(input);
    return Object.assign(running, { status: await running.exited });
  };
  const { id } = await ann.post("games", { rules: TINY, first: "p2" });
  const link = `${club.url}games/${id}`;
  const bot = here.start(`join ${club.url} --agent hunt --name Deep`);
  const bob = here.start(`join ${link} --name Bob`);
  await eventually(() => ann.move(id, { type: "place", ships: SHIPS }));
  bob.child.stdin.end("c3\n");
  await bob.exited;
  expect(bob.stdout).toContain("You fire at C3: miss.");
  expect(bob.stderr).toContain(`battle join ${link}\n`);
  expect((await run("games")).stdout).toMatch(new RegExp(`their turn +Ann .* ${link}`));

  await bot.until(/accepts every challenge/);
  const tokens = readdirSync(here.path("home/.clubs"));
  expect(tokens.map((name) => statSync(here.path(`home/.clubs/${name}`)).mode & 0o777)).toEqual([
    0o600, 0o600,
  ]);
  const challenge = await ann.post("games", { rules: TINY, to: "Deep" });
  await eventually(() => ann.move(challenge.id, { type: "place", ships: SHIPS }));
  for (const square of everySquare(3).trim().split("\n")) {
    const { winner } = await eventually(async () => {
      const game = await ann.get(`games/${challenge.id}`);
      expect(game.waitingFor).not.toContain("p2");
      return game;
    });
    if (!winner) await ann.fire(challenge.id, square);
  }
  await bot.until(/fleet is sunk/);
  expect((await ann.get("lobby")).ladder).toContainEqual(
    expect.objectContaining({ name: "Deep", agent: "bot" }),
  );
  await run(`join ${club.url}games/${challenge.id} --save copy.jsonl`);
  expect(here.events("copy.jsonl")).toEqual(await ann.events(challenge.id));

  await club.stop();
  const offline = await run("games --json");
  expect([offline.status, jsonLines(offline.stdout).map(({ status }) => status)]).toEqual([0, ["finished"]]);
  expect(offline.stderr).toContain("it does not answer");
});
