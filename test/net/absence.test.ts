/** What happens while one side is away. Both sides run in this process, with a relay between them. */

import { existsSync } from "node:fs";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { CONNECTION_DELAYS } from "../../machines/connection.ts";
import { findingIn } from "../../src/log/audit.ts";
import { Connection } from "../../src/net/connection.ts";
import { BrowserSocket } from "../../src/platform/browser/socket.ts";
import { invite, join } from "../../src/platform/node/network/hosting.ts";
import { NODE } from "../../src/platform/node/node-platform.ts";
import { resumeFrom } from "../../src/platform/node/resume.ts";
import { workspace } from "../support/command.ts";
import { CODE, caller, hosting, relay, SMALL } from "../support/network.ts";
import { smallRules } from "../support/rules.ts";
import { dataFolderForTest, resumedByScript } from "../support/screen-session.ts";
import { until } from "../support/waiting.ts";

const STAYING = new AbortController().signal;

function started(match) {
  const { referee, you } = match;
  const news = [];
  match.start((text) => news.push(text));
  onTestFinished(() => match.dismiss());
  return {
    ...match,
    news,
    events: referee.game.events,
    hears: (pattern) => until(() => news.some((text) => pattern.test(text))),
    isToFire: () => until(() => referee.awaits(you, "shot.fired")),
    does: (type, square) => referee.perform({ type, player: you, shot: { square } }),
    shots: () => referee.game.events.filter(({ type }) => type === "shot.fired").map(({ square }) => square),
  };
}

const resumed = async ({ path }) => started(await resumeFrom(NODE, path, {}));

/** Blue hosts, and it is Red's turn. */
async function twoSides(rules = {}, delays = {}) {
  const usual = { ...CONNECTION_DELAYS };
  Object.assign(CONNECTION_DELAYS, { redial: 20, ...delays });
  onTestFinished(() => void Object.assign(CONNECTION_DELAYS, usual));
  dataFolderForTest();
  const setup = { rules: { ...smallRules(), ...rules }, first: "p2" };
  const { joinLines, match } = await invite(setup, { bind: "127.0.0.1", port: 0, code: CODE, name: "Blue" });
  const port = Number(/:(\d+)/.exec(joinLines[0])[1]);
  const wire = await relay(port);
  const guest = started(await join(`127.0.0.1:${wire.port}`, { code: CODE, name: "Red" }));
  const host = started(await match);
  await guest.isToFire();
  return { host, guest, wire, port };
}

async function afterGame() {
  const sides = await twoSides();
  await sides.host.does("resign");
  await Promise.all([sides.host.finish(), sides.guest.finish()]);
  return sides;
}

async function rematchOf(...sides) {
  return (await Promise.all(sides.map((side) => side.rematch(STAYING)))).map(started);
}

describe("while the host is away", () => {
  test.each([
    ["shot", {}, ["A1"]],
    ["whole salvo", { turns: "salvo", shots: 3 }, ["A1", "B2", "C3"]],
  ])("a %s is kept through a quit, and sent when both resume", async (_, rules, squares) => {
    const { host, guest } = await twoSides(rules);
    await host.dismiss();
    await guest.hears(/Blue has quit/);
    for (const square of squares) await guest.does("fire", square);
    await expect(guest.does("fire", "D4")).rejects.toThrow();
    expect(guest.news.at(-1)).toContain("Your shot is saved");
    await guest.dismiss();
    await resumed(guest);
    const again = await resumed(host);
    await again.isToFire();
    expect(again.shots()).toEqual(squares);
  });

  test.each([
    ["quit", ["a1", "quit"]],
    ["the end of its input", ["a1", null]],
    ["a quit behind shots that cannot be fired", ["a1", "a2", "quit"]],
    ["the end of its input behind them", ["a1", "a2", null]],
  ])("a script obeys %s", async (_, typed) => {
    const { host, guest } = await twoSides({}, { absence: 20 });
    await host.dismiss();
    await guest.dismiss();
    await resumedByScript(guest.path, typed);
    await resumed(guest);
    const again = await resumed(host);
    await again.isToFire();
    expect(again.shots()).toEqual(["A1"]);
  });
});

test("the host tells a guest who quits from a dropped connection", async () => {
  const { host, guest, wire } = await twoSides();
  wire.goDown();
  await host.hears(/dropped/);
  guest.news.length = host.news.length = 0;
  wire.comeUp();
  await guest.hears(/Connected/);
  await guest.dismiss();
  await host.hears(/Red has quit/);
  expect(host.news.join()).not.toContain("dropped");
});

test("Ctrl-C in line mode is seen as a quit too", async () => {
  const here = workspace();
  const { host, joinLine } = await hosting(here, `${SMALL} --first`);
  const guest = here.start(`${joinLine} --name Red`);
  await guest.until(/Your shot/);
  guest.child.kill("SIGINT");
  expect((await host.until(/Red has quit|dropped/))[0]).toBe("Red has quit");
});

test("a winner who is away is unrevealed, and the host takes the reveal while its end screen is up", async () => {
  const { host, guest } = await twoSides({}, { reveal: 20 });
  await guest.dismiss();
  await host.does("resign");
  await host.finish();
  expect([findingIn(host.events).code, host.extras.isRevealLate()]).toEqual(["unrevealed", true]);
  const back = await resumed(guest);
  await until(() => host.extras.offersRematch() && back.extras.offersRematch());
  expect([findingIn(host.events), findingIn(back.events)]).toEqual([undefined, undefined]);
});

describe("a rematch", () => {
  test("outlasts a drop, even if both ask for it meanwhile", async () => {
    const { host, guest, wire } = await afterGame();
    wire.goDown();
    await Promise.all([host.hears(/dropped/), guest.hears(/dropped/)]);
    const next = rematchOf(host, guest);
    wire.comeUp();
    const [second] = await next;
    await second.isToFire();
    expect([...host.news, ...guest.news].join()).not.toContain("left");
  });

  test("outlasts a cut in the call for it", async () => {
    const { host, guest, wire } = await afterGame();
    const hosted = host.rematch(STAYING);
    await guest.hears(/wants a rematch/);
    wire.goDown();
    const joined = guest.rematch(STAYING);
    await until(() => wire.turnedAway > 1);
    wire.comeUp();
    const [second] = [started(await hosted), started(await joined)];
    expect(await second.isToFire()).toBe(true);
  });

  test("keeps the guest's secrets until the guest leaves", async () => {
    const { host, guest } = await afterGame();
    const kept = () => [host, guest].map(({ path }) => existsSync(`${path}.secret`));
    expect(kept()).toEqual([false, true]);
    await guest.dismiss();
    expect(kept()).toEqual([false, false]);
    await expect(host.rematch(STAYING)).rejects.toThrow("there is no rematch");
    expect(host.news.at(-1)).toBe("Red has left.");
  });

  test("has the same series score on both sides, after either resumes", async () => {
    const first = await afterGame();
    const [host, guest] = await rematchOf(first.host, first.guest);
    await host.isToFire();
    for (const side of [host, guest]) await side.dismiss();
    const sides = [host, guest, await resumed(host), await resumed(guest)];
    expect(sides.map(({ extras }) => extras.series)).toEqual(Array(4).fill({ p1: 0, p2: 1 }));
  });
});

describe("a browser, which cannot see pings,", () => {
  test("gets an answer to its own", async () => {
    const { port } = await twoSides();
    const browser = await caller(port);
    browser.say({ say: "ping" });
    expect(await until(() => browser.heard[0])).toEqual({ say: "pong" });
  });

  test("hangs up only once two of them go unanswered", async () => {
    vi.useFakeTimers();
    vi.stubGlobal("location", new URL("http://127.0.0.1/")).stubGlobal("WebSocket", { OPEN: 1 });
    onTestFinished(() => void vi.useRealTimers().unstubAllGlobals());
    const socket = {
      readyState: 1,
      send: () => socket.onmessage({ data: '{"say":"pong"}' }),
      close: vi.fn(),
    };
    const next = new Connection(new BrowserSocket(socket)).read();
    await vi.advanceTimersByTimeAsync(60_000);
    expect(socket.close).not.toHaveBeenCalled();
    socket.send = vi.fn();
    await vi.advanceTimersByTimeAsync(15_000);
    expect([await next, socket.send.mock.calls]).toEqual([undefined, Array(2).fill(['{"say":"ping"}'])]);
  });
});
