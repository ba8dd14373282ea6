import { copyFileSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { expect, onTestFinished, test, vi } from "vitest";
import { parseLog, viewOf } from "../../src/index.ts";
import { createMcpServer } from "../../src/mcp/server.ts";
import { savedFiles } from "../../src/platform/node/saved.ts";
import { firstUnknown } from "../support/chat-endpoint.ts";
import { BATTLE, workspace } from "../support/command.ts";

const RULES = { rows: 4, columns: 4, fleet: [3, 2] };

/** The SDK's own client. `call` expects a tool to work, and `refusal` expects a tool error. */
async function connect(here = workspace(), given = undefined) {
  vi.stubEnv("BATTLE_HOME", here.path("home"));
  const [near, far] = InMemoryTransport.createLinkedPair();
  if (!given) await createMcpServer().connect(far);
  const client = new Client({ name: "assistant", version: "1" });
  await client.connect(given ?? near);
  onTestFinished(() => client.close());
  const caller = (fails) => async (name, values) => {
    const { content, isError = false } = await client.callTool({ name, arguments: values });
    expect(isError, content[0].text).toBe(fails);
    return content[0].text;
  };
  const logs = () => readdirSync(here.path("home/mcp")).sort();
  const events = (index = 0) => here.events(`home/mcp/${logs()[index]}`);
  return { client, call: caller(false), refusal: caller(true), logs, events, here };
}

test("battle mcp plays a whole game over standard input and output, and saves it apart", async () => {
  const here = workspace();
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [BATTLE, "mcp"],
    ...here.options,
  });
  const { client, call, logs, events } = await connect(here, transport);
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name)).toEqual(["new_game", "fire", "board", "resign", "review", "explain"]);
  let board = await call("new_game", { rules: RULES, opponent: "hunt" });
  while (!board.includes("The game is over")) board = await call("fire", { square: firstUnknown(board) });
  expect(await call("board")).toBe(board);
  expect(await call("review")).toMatch(/^1\. A1 \(event 4\).*Mean regret a shot: 0\.\d+/s);
  expect(JSON.parse(await call("explain"))).toMatchObject({ accepted: true, from: "response", to: "win" });
  expect(parseLog(here.read(`home/mcp/${logs()[0]}`)).state.phase).toBe("win");
  expect(events()[0].players.p1).toEqual({ name: "assistant", agent: "bot" });
  expect(savedFiles()).toEqual([]);
});

test("only battle mcp loads the SDK", () => {
  const hasSdk = (file) => readFileSync(`dist/${file}`, "utf8").includes("tools/call");
  expect(readdirSync("dist").filter((file) => /\.c?js$/.test(file) && hasSdk(file))).toEqual(["mcp.cjs"]);
});

test("a refusal says how to do better", async () => {
  const { call, refusal } = await connect();
  for (const tool of ["board", "resign", "review"]) expect(await refusal(tool)).toContain("call new_game");
  expect(await refusal("new_game", { rules: "rules.json" })).toContain("hasbro");
  expect(await refusal("new_game", { rules: { rows: 2, columns: 2 } })).toContain("cannot fit");
  expect(await refusal("new_game", { opponent: "exec:true" })).toContain("hunt");
  await call("new_game", { rules: RULES });
  await call("fire", { square: "a 1" });
  expect(await refusal("fire", { square: "A1" })).toMatch(/shot at already.*unknown/);
  expect(await refusal("fire", { square: "E1" })).toContain("rows run from A to D");
  expect(await refusal("new_game")).toContain("resign it first");
  await call("resign");
  expect(await refusal("fire", { square: "A2" })).toContain("call new_game");
  expect(await refusal("explain", { seq: 99 })).toContain("from 0 to 7");
});

test("a game whose seed the model chose says so in its log", async () => {
  const { call, refusal, events } = await connect();
  // Of two calls at once, only one starts a game.
  await Promise.all([call("new_game"), refusal("new_game")]);
  await call("resign");
  await call("new_game", { seed: 0 });
  expect(events(0)[0].note).toBeUndefined();
  expect(events(1)[0]).toMatchObject({ seed: 0, note: expect.stringContaining("chose this game's seed") });
});

test("the enemy's fleet and the seed reach the disk only when the game ends or the client leaves", async () => {
  const { client, call, events, logs, here } = await connect();
  const secrets = (index) => [events(index)[0].seed, events(index)[2].ships];
  for (const [index, end] of [() => call("resign"), () => client.close()].entries()) {
    await call("new_game", { rules: RULES, opponent: "hunt" });
    await call("fire", { square: "A1" });
    const soFar = events(index);
    expect(secrets(index)).toEqual([undefined, undefined]);
    expect(parseLog(here.read(`home/mcp/${logs()[index]}`)).fault).toBeUndefined();
    await end();
    expect(secrets(index)).toEqual([expect.any(Number), expect.any(Array)]);
    expect(viewOf(events(index), "p1").slice(0, soFar.length)).toEqual(soFar);
  }
});

test("battle mcp saves an unfinished game whole when its input ends", async () => {
  const here = workspace();
  const command = { command: process.execPath, args: [BATTLE, "mcp"], ...here.options };
  const { client, call, events } = await connect(here, new StdioClientTransport(command));
  await call("new_game", { rules: RULES });
  await client.close();
  expect(events()[2].ships).toHaveLength(2);
});

test("two games with different fleets and the same answers cannot be told apart by any tool", async () => {
  const everything = async (seed) => {
    const { call, refusal, logs, events } = await connect();
    const said = [await call("new_game", { rules: { ...RULES, rows: 6 }, seed })];
    said.push(await call("fire", { square: "A1" }), await refusal("review"), await refusal("explain"));
    const [game] = logs();
    said.push(await refusal("review", { game }), await refusal("explain", { game, seq: 2 }));
    await call("resign");
    const lie = { type: "shot.answered", player: "p2", square: "A1", result: "hit" };
    for (const which of [{}, { game }]) {
      said.push(await call("review", which), await call("explain", { ...which, seq: 5, event: lie }));
      // Event 1 is the model's own fleet.
      for (const seq of [0, 2, 3, 4, 5, 6, 7]) said.push(await call("explain", { ...which, seq }));
    }
    return { said: said.map((text) => text.replace(/"at":"[^"]+"/, "")), fleet: events()[2].ships };
  };
  const [one, other] = [await everything(2), await everything(3)];
  expect(one.fleet).not.toEqual(other.fleet);
  expect(one.said).toEqual(other.said);
});

test("no file but the model's own sound logs is read", async () => {
  const { call, refusal, here, logs } = await connect();
  await call("new_game", { rules: RULES, seed: 1 });
  await call("fire", { square: "A1" });
  await call("resign");
  const [game] = logs();
  const outside = resolve("fixtures/example-salvo.jsonl");
  copyFileSync(outside, here.path("home/own.jsonl"));
  symlinkSync(outside, here.path("home/mcp/link.jsonl"));
  for (const name of [outside, "../own.jsonl", "link.jsonl", "..", ""])
    expect(await refusal("review", { game: name })).toContain("there is no game");
  const changed = here
    .read(`home/mcp/${game}`)
    .replace(/"result":"\w+"/, '"result":"sunk","ship":{"size":2}');
  writeFileSync(here.path("home/mcp/changed.jsonl"), changed);
  expect(await refusal("review", { game: "changed.jsonl" })).toBe(
    "that game's log is damaged: choose another",
  );
});
