import { expect, test } from "vitest";
import { arena, arenaBot, gamesOf } from "../support/arena.ts";
import { workspace } from "../support/command.ts";

const RUN = "--size 6 --fleet 4,3,2 --games 4 --seed 1 --out run --json";

const fleetsIn = (events) => events.flatMap(({ ships }) => (ships ? [JSON.stringify(ships)] : []));

test.each([
  ["duels", "", 1],
  ["duels with the same fleets", " --same-fleets", 4],
  ["solo games", " --turns solo", 1],
  ["solo games with the same fleets", " --turns solo --same-fleets", 1],
])("in %s a bot lives from game to game, and never meets a fleet twice", (_, flags, processes) => {
  const here = workspace();
  here.run(arena(["hunt", arenaBot(), "random"], RUN + flags));
  const games = gamesOf(here, "run");
  const fleetsByProcess = new Map();
  for (const events of games) {
    const pid = events.find(({ note }) => note)?.note;
    if (pid) fleetsByProcess.set(pid, [...(fleetsByProcess.get(pid) ?? []), ...fleetsIn(events)]);
  }
  expect(fleetsByProcess.size).toBe(processes);
  for (const fleets of fleetsByProcess.values()) expect([...new Set(fleets)]).toEqual(fleets);
  // Either flag promises that everyone in a round faces the same fleets.
  const faced = (events) =>
    fleetsIn(events)
      .slice(flags.includes("solo") ? 1 : 0)
      .join();
  expect(new Set(games.slice(0, 3).map(faced)).size).toBe(flags ? 1 : 3);
  expect(new Set(games.map(([start]) => start.seed)).size).toBe(games.length);
});

test("of two bots that cannot place a fleet, the one named second is no better", () => {
  const { stdout } = workspace().run(arena([arenaBot("misplaces"), arenaBot("misplaces")], RUN));
  expect(JSON.parse(stdout).comparisons[0].wins).toEqual([2, 2]);
});

test("two bots that play alike are level on every solo fleet, and the table counts a forfeit", () => {
  const agents = [arenaBot(), arenaBot(), arenaBot("misplaces")];
  const { stdout } = workspace().run(arena(agents, "--size 4 --fleet 2 --games 2 --seed 1 --turns solo"));
  expect(stdout).toContain("flawless #1 v flawless #2: 0.00 ± 0.00 shots apart");
  expect(stdout).toMatch(/misplaces +2 +17\.00 .*\nA forfeit counts as 17 shots/);
});
