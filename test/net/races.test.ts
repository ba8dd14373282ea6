import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { resolve } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { commitTo } from "../../src/game/commitment.ts";
import { Host } from "../../src/net/host.ts";
import { Listener } from "../../src/net/listener.ts";
import { newSecrets } from "../../src/net/secrets.ts";
import { LogFile } from "../../src/platform/node/log-file.ts";
import { workspace } from "../support/command.ts";
import { SALT } from "../support/log-builder.ts";
import { CODE, caller, hosting, SMALL } from "../support/network.ts";
import { fleet } from "../support/rules.ts";
import { until } from "../support/waiting.ts";

const PLACED = { type: "fleet.placed", player: "p2", commitment: commitTo(fleet("A1-A3 C1-C2"), SALT) };
const eventOf = (guest, type) => until(() => guest.heard.find(({ event }) => event?.type === type)?.event);

test("a guest's bot that crashes forfeits once, and the game ends fairly", async () => {
  const here = workspace();
  const { host, joinLine } = await hosting(here);
  const bot = `exec:"${process.execPath}" "${resolve("test/support/unruly-bot.mjs")}" crash`;
  const guest = here.start([...joinLine.split(" "), "--agent", bot]);
  expect([await guest.exited, await host.exited]).toEqual([0, 0]);
  expect(here.events("host.jsonl").at(-3)).toMatchObject({ player: "p1", cause: "exit" });
});

test("a resignation that comes on the heels of the last answer is ignored", async () => {
  const { port } = await hosting(workspace(), "--size 2 --fleet 1 --agent random");
  const guest = await caller(port, {});
  await eventOf(guest, "game.started");
  guest.say({ say: "move", event: PLACED });
  const { square } = await eventOf(guest, "shot.fired");
  // In one packet, so that the host hears both before it can declare the winner.
  guest.socket._socket.cork();
  guest.say({
    say: "move",
    event: { type: "shot.answered", player: "p2", square, result: "sunk", ship: { size: 1 } },
  });
  guest.say({ say: "move", event: { type: "game.won", player: "p1", reason: "resigned" } });
  guest.socket._socket.uncork();
  const next = await until(() =>
    guest.heard.find(({ say, event }) => say === "refused" || event?.type === "game.won"),
  );
  expect(next).toMatchObject({ event: { reason: "fleet-sunk" } });
});

test("a peer cannot bloat the log with hints", async () => {
  const here = workspace();
  const { port } = await hosting(here, `${SMALL} --first --agent random`);
  const guest = await caller(port, {});
  await eventOf(guest, "game.started");
  guest.say({ say: "move", event: PLACED });
  await eventOf(guest, "turn.started");
  for (let hint = 0; hint < 3; hint++)
    guest.say({ say: "move", event: { type: "hint.taken", player: "p2" } });
  expect(await guest.refusal()).toContain("one hint");
});

test("people may ask for a hint again, which is logged once", async () => {
  const here = workspace();
  const { host, joinLine } = await hosting(here, SMALL);
  const guest = here.start(joinLine);
  host.child.stdin.write("hint\nhint\na1\n");
  guest.child.stdin.write("hint\nhint\nresign\n");
  expect([await guest.exited, await host.exited]).toEqual([0, 0]);
  const hints = here.events("host.jsonl").filter(({ type }) => type === "hint.taken");
  expect(hints.map(({ player }) => player)).toEqual(["p1", "p2"]);
});

test("a side that resumes for a late reveal waits for the other to come back", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const { path } = workspace();
  const log = readFileSync("fixtures/committed-and-revealed.jsonl", "utf8");
  writeFileSync(path("host.jsonl"), log.replace(/.*"fleet.revealed".*\n/g, ""));
  const { file, reading } = LogFile.reopen(path("host.jsonl"));
  onTestFinished(() => file.close());
  const secrets = newSecrets({ you: "p1", address: "ws://127.0.0.1:0", code: CODE, token: SALT });
  const host = new Host(file, reading.events, secrets, new Listener(CODE, { page: () => "" }));
  const referee = host.seat({ placesByHand: false });
  host.start();
  await referee.playOn();
  vi.advanceTimersByTime(60_000);
  expect([host.game.events.at(-1).type, host.game.closed]).toEqual(["fleet.revealed", false]);
});

test("a host that resumes on a busy port is not told of a flag that resume lacks", async () => {
  const here = workspace();
  const { host, port } = await hosting(here);
  await eventOf(await caller(port, {}), "game.started");
  host.child.kill("SIGKILL");
  await host.exited;
  const squatter = createServer().listen(port, "127.0.0.1");
  onTestFinished(() => void squatter.close());
  await once(squatter, "listening");
  const { stderr } = here.run("resume host.jsonl");
  expect(stderr).toContain("the port is busy");
  expect(stderr).not.toContain("--port");
});
