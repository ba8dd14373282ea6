import { existsSync, statSync } from "node:fs";
import { expect, test } from "vitest";
import { firstDifference } from "../../src/debugger/difference.ts";
import { faultIn, revealIfHonest } from "../../src/log/audit.ts";
import { parseReading } from "../../src/log/parse.ts";
import { everySquare, workspace } from "../support/command.ts";
import { CODE, hosting, relay, SMALL } from "../support/network.ts";

/** Both logs are intact and complete, each is its own view, and they tell of the same game. */
function expectOneFairGame({ read, path }) {
  const [host, guest] = ["host.jsonl", "guest.jsonl"].map((name) => parseReading(read(name)));
  expect([faultIn(host), faultIn(guest), host.state.phase]).toEqual([undefined, undefined, "win"]);
  const visible = ({ events }) =>
    events.filter((event) => event.type === "fleet.placed" && event.ships).map(({ player }) => player);
  expect([visible(host), visible(guest)]).toEqual([["p1"], ["p2"]]);
  expect(firstDifference(revealIfHonest(host.events), revealIfHonest(guest.events))).toBeUndefined();
  expect(existsSync(path("guest.jsonl.secret"))).toBe(false);
}

const joinVia = ({ port }, flags = "--agent random") =>
  `join ws://127.0.0.1:${port} --code ${CODE} --save guest.jsonl ${flags}`;

test.each([
  "--turns alternate",
  "--turns again",
  "--turns salvo",
  "--turns solo",
  "--shots 3 --announce hit",
])("a whole game with %s, in which no fleet crosses the wire before the win", async (rules) => {
  const here = workspace();
  const { host, port } = await hosting(here, `${SMALL} --close ${rules} --agent expert`);
  const wire = await relay(port);
  expect([await here.start(joinVia(wire)).exited, await host.exited]).toEqual([0, 0]);
  expectOneFairGame(here);
  const [before, after] = wire.text.split('"game.won"');
  expect(before).not.toMatch(/"(ships|salt|seed)"/);
  expect(after).toContain('"ships"');
});

test("the link for a browser joins from a terminal too", async () => {
  const here = workspace();
  const { host, port } = await hosting(here);
  const guest = here.start(`join http://127.0.0.1:${port}/#code=${CODE} --save guest.jsonl --agent random`);
  expect(await guest.exited).toBe(0);
  expect(await host.exited).toBe(0);
  expectOneFairGame(here);
});

test("two people play by the printed line, and one resigns", async () => {
  const here = workspace();
  const { host, joinLine } = await hosting(here, `${SMALL} --name Blue`);
  const guest = here.start(`${joinLine} --save guest.jsonl --place`);
  host.child.stdin.write(everySquare(4));
  guest.child.stdin.write("A1 h\nC1 v\nhint\na1\nresign\n");
  expect([await guest.exited, await host.exited]).toEqual([0, 0]);
  expect(guest.stdout).toMatch(/Ships of 3, 2.*Place your cruiser.*You resign. Blue wins.*Fair play/s);
  expect(here.events("host.jsonl").filter(({ type }) => type === "hint.taken")).toHaveLength(1);
  expectOneFairGame(here);
});

const KINDS = ["fleet.placed", "turn.started", "shot.fired", "shot.answered", "game.won", "fleet.revealed"];

test("a cut after each kind of event is shown, and mended", async () => {
  const here = workspace();
  const { host, port } = await hosting(here);
  const uncut = new Set(KINDS);
  // The guest has a log to come back with only once it has seen the opening.
  const wire = await relay(
    port,
    (chunk) =>
      !chunk.includes("game.started") && KINDS.some((kind) => chunk.includes(kind) && uncut.delete(kind)),
  );
  const guest = here.start(joinVia(wire));
  expect([await guest.exited, await host.exited, uncut.size]).toEqual([0, 0, 0]);
  for (const side of [guest, host]) expect(side.stderr).toContain("The connection dropped");
  expectOneFairGame(here);
});

test.each([
  ["guest", '"fleet.placed","player":"p2"'],
  ["guest", '"shot.fired","player":"p2"'],
  ["guest", '"game.won"'],
  ["host", '"shot.answered"'],
  ["host", '"fleet.revealed","player":"p2"'],
])("the %s is killed as %s is logged, and resumes with no move lost or doubled", async (victim, moment) => {
  const here = workspace();
  const { host, port } = await hosting(here);
  let armed = true;
  const wire = await relay(port, (chunk) => {
    if (!armed || !chunk.includes(moment)) return false;
    armed = false;
    return sides[victim].child.kill("SIGKILL");
  });
  const sides = { host, guest: here.start(joinVia(wire)) };
  expect(await sides[victim].exited).toBe("SIGKILL");
  expect(statSync(here.path(`${victim}.jsonl.secret`)).mode & 0o777).toBe(0o600);
  sides[victim] = here.start(`resume ${victim}.jsonl`);
  expect([await sides.guest.exited, await sides.host.exited]).toEqual([0, 0]);
  expectOneFairGame(here);
});
