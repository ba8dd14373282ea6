import { once } from "node:events";
import { connect } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { WebSocketServer } from "ws";
import { commitTo } from "../../src/game/commitment.ts";
import { KNOWN_RULES } from "../../src/net/wire.ts";
import { workspace } from "../support/command.ts";
import { given, SALT } from "../support/log-builder.ts";
import { CODE, caller, hosting, SMALL } from "../support/network.ts";
import { fleet } from "../support/rules.ts";
import { until } from "../support/waiting.ts";

const SHIPS = fleet("A1-A3 C1-C2");
const PLACED = { type: "fleet.placed", player: "p2", commitment: commitTo(SHIPS, SALT) };

test.each([
  ["lies", SHIPS, /p2 lied in event \d+/, "cheating"],
  ["moves a ship", fleet("B1-B3 D1-D2"), /not the one committed to/, "cheating"],
  ["withholds its fleet", undefined, /not revealed yet/, "unrevealed"],
])("a guest who %s is reported by the game and by verify", async (_, revealed, charge, code) => {
  const here = workspace();
  const { host, port } = await hosting(here, `${SMALL} --turns solo --agent random`);
  const guest = await caller(port, {});
  const move = (event) => guest.say({ say: "move", event });
  guest.socket.on("message", (data) => {
    const { event } = JSON.parse(data);
    if (event?.type === "game.started") move(PLACED);
    if (event?.type === "shot.fired")
      move({ type: "shot.answered", player: "p2", square: event.square, result: "miss" });
    if (event?.type === "game.won" && revealed)
      move({ type: "fleet.revealed", player: "p2", ships: revealed, salt: SALT });
    if (event?.type === "fleet.revealed" && event.player === "p2") guest.say({ say: "bye" });
  });
  expect(await host.exited).toBe(1);
  expect(host.stderr).toMatch(charge);
  expect(here.events("host.jsonl").find(({ type }) => type === "game.won")).toMatchObject({
    player: "p1",
    reason: "forfeit",
  });
  expect(JSON.parse(here.run("verify host.jsonl --json").stdout)).toMatchObject({
    code,
    message: expect.stringMatching(charge),
  });
});

test("a guest speaks only for p2, and nothing illegal is logged", async () => {
  const here = workspace();
  const { port } = await hosting(here);
  for (const [event, reason] of [
    [{ type: "game.won", player: "p2", reason: "resigned" }, "only for p2"],
    [{ type: "turn.started", player: "p2" }, "only for p2"],
    [{ type: "player.joined", player: "p2", name: "Other" }, "only for p2"],
    [{ type: "fleet.placed", player: "p2" }, "commitment"],
    [{ ...PLACED, admiral: true }, "unknown field"],
    [{ type: "shot.fired", player: "p2", square: "A1" }, "cannot come here"],
  ]) {
    const guest = await caller(port, {});
    await until(() => guest.heard.length > 0);
    guest.say({ say: "move", event });
    expect(await guest.refusal()).toContain(reason);
  }
  expect(here.events("host.jsonl").map(({ type }) => type)).toEqual(["game.started", "fleet.placed"]);
});

test("strangers are turned away, and the game goes on", async () => {
  const here = workspace();
  const { host, port, joinLine } = await hosting(here);
  const silent = [await caller(port), connect(port, "127.0.0.1").resume()];
  const dropped = Promise.all([silent[0].closed, once(silent[1], "close")]);
  expect(await (await caller(port, { code: "guess" })).refusal()).toContain("code is wrong");
  expect(await (await caller(port, { protocol: 2 })).refusal()).toContain("different protocol versions");
  expect(await (await caller(port, { have: 9 })).refusal()).toContain("not the same game");
  expect(await (await caller(port, { knows: undefined })).refusal()).toMatch(/too old.*upgrade/);
  const guest = here.start(joinLine);
  await guest.until(/Your shot/);
  expect(await (await caller(port, {})).refusal()).toContain("two players already");
  for (const nonsense of ["{", "x".repeat(100_000)]) {
    const stranger = await caller(port);
    stranger.say(nonsense);
    await stranger.closed;
  }
  await dropped;
  guest.child.stdin.write("resign\n");
  expect([await guest.exited, await host.exited]).toEqual([0, 0]);
  expect(host.stderr).not.toContain("dropped");
});

test("a host cannot make a move for the guest", async () => {
  const here = workspace();
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  onTestFinished(() => server.close());
  server.on("connection", (socket) => {
    const resignation = { seq: 1, type: "game.won", player: "p1", reason: "resigned" };
    for (const event of [given().events[0], resignation])
      socket.send(JSON.stringify({ say: "event", event }));
  });
  await once(server, "listening");
  const guest = here.start(
    `join 127.0.0.1:${server.address().port} --code ${CODE} --agent random --save guest.jsonl`,
  );
  expect(await guest.exited).toBe(1);
  expect(guest.stderr).toContain("that you never sent");
  expect(here.events("guest.jsonl")).toHaveLength(1);
});

test("a busy port, a wrong code and an unreachable host each get a clear message", async () => {
  const here = workspace();
  const { host, port, joinLine } = await hosting(here);
  const failure = (reason) => ({ status: 1, stderr: expect.stringContaining(reason) });
  expect(here.run(`host --port ${port}`)).toMatchObject(failure("the port is busy"));
  expect(here.run(`${joinLine}x`)).toMatchObject(failure("the code is wrong"));
  host.child.kill("SIGINT");
  await host.exited;
  expect(here.run(joinLine)).toMatchObject(failure("nothing is listening"));
  expect(here.run("join nowhere --code x").status).toBe(2);
});

test("a guest that does not know the rules is told so, and the seat stays free", async () => {
  const { port } = await hosting(workspace(), `${SMALL} --shots 3 --announce hit --agent hunt`);
  const knows = KNOWN_RULES.filter((term) => term !== "shots" && term !== "announce hit");
  expect(await (await caller(port, { knows })).refusal()).toMatch(
    /--announce hit and --shots, .*upgrade battle/,
  );
  const { heard } = await caller(port, {});
  expect(await until(() => heard[0])).toMatchObject({ say: "welcome" });
});
