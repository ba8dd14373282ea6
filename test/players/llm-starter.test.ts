import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test, vi } from "vitest";
import { PRESETS } from "../../src/game/rules.ts";
import { ProcessBot } from "../../src/players/bots/bot.ts";
import { builtIn } from "../../src/players/built-in.ts";
import { playWholeGame } from "../../src/referee/whole-game.ts";
import { chatEndpoint, completion, failure } from "../support/chat-endpoint.ts";
import { BATTLE, workspace } from "../support/command.ts";

const KEY = "sk-test/0123456789abcdef";
const COMMAND = `node "${resolve("docs/starters/llm.mjs")}"`;
const RULES = { ...PRESETS.classic, rows: 2, columns: 3, fleet: [3], turns: "solo" };
const AT_ONCE = { headers: { "retry-after": "0" } };

function useEndpoint(address, key = KEY) {
  vi.stubEnv("LLM_BASE_URL", address);
  vi.stubEnv("LLM_MODEL", "stand-in");
  vi.stubEnv("LLM_API_KEY", key);
}

async function play(script, { timeout = 0, folder, rules = RULES } = {}) {
  const { address, requests } = await chatEndpoint(...script);
  useEndpoint(address);
  const bot = new ProcessBot({ command: COMMAND, folder }, timeout);
  onTestFinished(() => bot.close());
  const { events } = await playWholeGame({ p1: bot, p2: builtIn("random") }, { rules, first: "p1", seed: 1 });
  return {
    events,
    requests,
    shots: events.filter(({ type, player }) => type === "shot.fired" && player === "p1"),
  };
}

test("the model is told why a reply was illegal, and its reasoning is the note, without the key", async () => {
  const { events, requests, shots } = await play([
    completion("Not B2 yet.\n**FIRE:** a1", { reasoning_content: `Corners first, says ${KEY}.` }),
    completion("FIRE: A1"),
    completion("FIRE: C9"),
    completion("<think>FIRE: A2</think>I give up."),
    completion("B3"),
  ]);
  expect(requests[0]).toMatchObject({
    url: "/v1/chat/completions",
    model: "stand-in",
    headers: { authorization: `Bearer ${KEY}` },
  });
  expect(requests[4].messages.filter(({ role }) => role === "user").map(({ content }) => content)).toEqual([
    expect.stringContaining("You fired at A1: "),
    expect.stringContaining("You have fired at A1 already."),
    expect.stringContaining("C9 is not on the board."),
    expect.stringContaining("names no square"),
  ]);
  expect(shots[0]).toMatchObject({
    square: "A1",
    note: expect.stringContaining("Corners first, says [key]."),
  });
  expect(shots[1].square).toBe("B3");
  expect(events.at(-1).reason).toBe("fleet-sunk");
});

test("it plays salvos, and a model that stays illegal forfeits", async () => {
  const salvos = await play([], { rules: { ...RULES, turns: "salvo", shots: 2 } });
  expect(salvos.shots.slice(0, 2).map(({ square }) => square)).toEqual(["A1", "A2"]);
  const { events, requests } = await play(Array(4).fill(completion("FIRE: Z9")));
  expect(events.at(-1)).toMatchObject({ reason: "forfeit", cause: "illegal" });
  expect(requests).toHaveLength(4);
});

test("a busy endpoint is asked again, no sooner than Retry-After says", async () => {
  const { events, requests } = await play([
    failure(429, `Rate limit reached for ${KEY}`, { headers: { "retry-after": "2" } }),
    { status: 502, body: "<html>Bad Gateway</html>", headers: { "retry-after": new Date(0).toUTCString() } },
    failure(200, "upstream error", AT_ONCE),
    completion("FIRE: A1"),
    "drop",
  ]);
  expect(requests[1].time - requests[0].time).toBeGreaterThan(1900);
  expect(events.at(-1).reason).toBe("fleet-sunk");
  expect(JSON.stringify(events)).toContain("Rate limit reached for [key]");
});

test.each([
  [/HTTP 401: check LLM_API_KEY$/, [failure(401, "Incorrect API key provided: sk-te***cdef")]],
  [/HTTP 404: no such model/, [failure(404, "no such model")]],
  [/HTTP 429: out of credit/, [failure(429, "out of credit", { code: "insufficient_quota" })]],
  [/try again in 3600 s/, [failure(429, "slow down", { headers: { "retry-after": "3600" } })]],
  [/after 6 requests.*HTTP 503/, Array(6).fill(failure(503, "overloaded", AT_ONCE))],
  [/keeps cutting the reply off/, Array(4).fill(completion("FIRE: A1", {}, "length"))],
  [/--timeout 0/, ["hang"], { timeout: 300 }],
])("a failing endpoint stops the game, which is not lost: %s", async (message, script, options) => {
  await expect(play(script, options)).rejects.toMatchObject({
    code: "bot",
    message: expect.stringMatching(message),
  });
});

test("an entrant of a contest cannot stop it", async () => {
  const { events } = await play([failure(401, "no")], { folder: workspace().folder });
  expect(events.at(-1)).toMatchObject({ reason: "forfeit", cause: "exit" });
});

test("it has no default address", async () => {
  useEndpoint("");
  const bot = new ProcessBot({ command: COMMAND });
  await bot.wake();
  expect(bot.startUpProblem).toContain("set LLM_BASE_URL");
});

test("the manual's run stops when the endpoint fails, and the same command goes on from there", async () => {
  const oneGame = ["A1", "A2", "B1", "B2"].map((square) => completion(`${KEY}\nFIRE: ${square}`));
  const { address } = await chatEndpoint(...oneGame, failure(400, `no more for ${KEY}`));
  const [, manual] = /^```shell\n(.*?)\n```/ms.exec(readFileSync("docs/models.md", "utf8"));
  const commands = manual.replace(/LLM_BASE_URL=\S+/, `LLM_BASE_URL=${address}`);
  expect(commands).toContain(address);
  const script = `battle() { node "${BATTLE}" "$@"; }\n${commands} --size 2 --fleet 2,2 --json`;
  const { options, path, read } = workspace();
  const run = () =>
    promisify(execFile)("sh", ["-ec", script], { ...options, env: { ...options.env, LLM_API_KEY: KEY } });

  await expect(run()).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining("HTTP 400: no more for [key]"),
  });
  const { stdout, stderr } = await run();
  expect(stderr).toContain("1 game had been played already");
  const [{ name, games, forfeits, regret }] = JSON.parse(stdout).agents;
  expect([name, games, forfeits, regret.mean]).toEqual(["qwen3", 5, {}, 0]);
  const saved = readdirSync(path("run"))
    .map((file) => read(`run/${file}`))
    .join();
  expect(saved).toContain("[key]");
  expect(saved).not.toContain(KEY);
});
