import { createInterface } from "node:readline";
import { builtIn } from "../agents/built-in.ts";
import type { Opponent } from "../agents/roster.ts";
import { BotServer } from "../bots/bot-server.ts";
import { drawSeed } from "../core/random-source.ts";
import { secureRandom } from "../engine/secure-random.ts";
import { parseJson } from "../log/records.ts";
import { printJson } from "../ui/text/output.ts";

export async function run(name: Opponent, flags: { seed?: number }): Promise<void> {
  const server = new BotServer(builtIn(name), flags.seed ?? drawSeed(secureRandom));
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY })) {
    const reply = await server.hear(parseJson(line.trim()));
    if (reply) printJson(reply);
  }
}
