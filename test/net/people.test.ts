import { describe, expect, test } from "vitest";
import { invite, join } from "../../src/platform/node/network/hosting.ts";
import { workspace } from "../support/command.ts";
import { KEY } from "../support/headless.ts";
import { CODE, caller, hosting, relay, SMALL } from "../support/network.ts";
import { smallRules } from "../support/rules.ts";
import { dataFolderForTest, screenSession } from "../support/screen-session.ts";
import { until } from "../support/waiting.ts";

async function invitation(flags = {}) {
  const setup = { rules: smallRules(), first: "p1" };
  const { joinLines, match } = await invite(setup, { bind: "127.0.0.1", port: 0, code: CODE, ...flags });
  return { address: joinLines[0].split(" ")[2], match };
}

/** Blue hosts and starts, and both are on the full screen. */
async function twoScreens(flags = {}) {
  const { logs } = dataFolderForTest();
  const { address, match } = await invitation({ name: "Blue", ...flags });
  const wire = await relay(Number(address.split(":")[1]));
  const guest = await screenSession({
    type: "play",
    match: await join(`127.0.0.1:${wire.port}`, { code: CODE, name: "Red" }),
  });
  const host = await screenSession({ type: "play", match: await match });
  await host.shows("Fire at");
  await guest.shows("Waiting for Blue");
  return { host, guest, logs, wire };
}

const bells = (screen) => screen.written().split("\x07").length - 1;

test("the bell rings for the side whose turn has come", async () => {
  const { host, guest } = await twoScreens();
  const before = bells(host);
  expect(bells(guest)).toBe(0);
  await host.type("a1\r");
  await guest.shows("Fire at");
  expect([bells(host) - before, bells(guest)]).toEqual([0, 1]);
  await guest.type("a1\r");
  await host.shows("Fire at");
  expect([bells(host) - before, bells(guest)]).toEqual([1, 1]);
});

test("what is said of a shot that came too early goes once the host has answered", async () => {
  const { host, guest, wire } = await twoScreens();
  await guest.type("a1\r");
  await guest.shows("not your turn");
  await host.type("a1\r");
  expect(await guest.shows("Fire at")).not.toContain("not your turn");
  wire.goDown();
  await guest.shows("Reconnecting");
  await guest.type("a1\r");
  await guest.shows("Your shot is saved");
  await guest.type("b2\r");
  await guest.shows("The host has yet to answer");
  wire.comeUp();
  expect(await guest.shows(/You fire at A1/)).not.toMatch(/yet to answer|shot is saved/);
});

test("each side is told of the other's hint", async () => {
  const { host, guest } = await twoScreens();
  await host.type("hint\r");
  await guest.shows("Blue takes a hint");
  await host.type("a1\r");
  await guest.shows("Fire at");
  await guest.type("hint\r");
  await host.shows("Red takes a hint");
});

test("forbidden hints are neither offered nor given, in a rematch too", async () => {
  const { host, guest, logs } = await twoScreens({ hints: false });
  const isRefused = async (screen) => {
    expect(await screen.shows("Fire at")).not.toContain("hint odds");
    expect(await screen.type("hint\r")).toContain("turned hints off");
    await screen.type("resign\r");
  };
  await isRefused(host);
  for (const screen of [host, guest]) await screen.shows("r rematch").then(() => screen.type("r"));
  await isRefused(guest);
  expect(
    logs()
      .flat()
      .map(({ type }) => type),
  ).not.toContain("hint.taken");
});

describe("a rematch", () => {
  test.each(["host", "guest"])("that the %s asks for starts when both agree", async (side) => {
    const { host, guest, logs } = await twoScreens();
    const [asker, other] = side === "host" ? [host, guest] : [guest, host];
    await host.type("resign\r");
    await asker.shows("r rematch");
    await asker.type("r");
    await other.shows("wants a rematch");
    expect(logs()).toHaveLength(2);
    await other.type("r");
    await guest.shows(/Series: You 1, Blue 0.*Fire at/s);
    await guest.type("resign\r");
    await host.shows(/Series: You 1, Red 1.*Fair play/s);
    expect(logs().map(([{ first }]) => first)).toEqual(["p1", "p1", "p2", "p2"]);
  });

  test("is off when the other side leaves", async () => {
    const { host, guest } = await twoScreens();
    await host.type("resign\r");
    await host.shows("r rematch");
    expect(await host.type("r")).toContain("Waiting for Red to agree");
    await guest.leave();
    expect(await host.shows("Red has left")).not.toContain("r rematch");
  });

  test("is played in line mode too", async () => {
    const space = workspace();
    const { host, joinLine } = await hosting(space, SMALL);
    const guest = space.start(joinLine);
    host.child.stdin.write("resign\nyes\n");
    await guest.until(/You win/);
    guest.child.stdin.write("yes\n");
    await guest.until(/Your shot/);
    guest.child.stdin.end("resign\n");
    expect(await guest.exited).toBe(0);
    host.child.stdin.end();
    expect(await host.exited).toBe(0);
    expect(host.stdout).toContain("Series: You 1, Guest 1");
  });
});

test("the welcome tells a guest of a rematch and of forbidden hints", async () => {
  dataFolderForTest();
  const { address, match } = await invitation({ hints: false });
  const guest = await caller(address.split(":")[1], {});
  await screenSession({ type: "play", match: await match });
  expect(await until(() => guest.heard[0])).toMatchObject({ say: "welcome", rematch: true, hints: false });
});

test.each([
  ["line", (address) => `battle join ${address} --code ${CODE}`],
  ["command with a link", (address) => `battle join 'http://${address}/#code=${CODE}'`],
  ["link", (address) => `http://${address}/#code=${CODE}`],
])("a guest joins from the menu by the pasted %s, after a bad one", async (_, pasted) => {
  dataFolderForTest();
  const { address, match } = await invitation({ name: "Blue" });
  const guest = await screenSession({ type: "home" });
  const paste = (line) => guest.type(KEY.down, KEY.enter, KEY.end, KEY.enter, `${line}\r`);
  await paste("hello");
  await guest.shows("The host's line looks like");
  await paste(`battle join ${address}`);
  await guest.shows("The host's line looks like");
  await paste("battle join http://club.test/");
  await guest.shows("To enter a club, quit and run");
  await paste(pasted(address));
  await screenSession({ type: "play", match: await match });
  await guest.shows("against Blue");
});
