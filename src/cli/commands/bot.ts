import { createInterface } from "node:readline";
import { drawSeed } from "../../game/random-source.ts";
import { parseJson } from "../../log/records.ts";
import { BotServer } from "../../players/bots/bot-server.ts";
import { builtIn } from "../../players/built-in.ts";
import type { Opponent } from "../../players/roster.ts";
import { secureRandom } from "../../referee/secure-random.ts";
import { printJson } from "../../ui/text/output.ts";

export async function run(name: Opponent, flags: { seed?: number }): Promise<void> {
  const server = new BotServer(builtIn(name), flags.seed ?? drawSeed(secureRandom));
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY })) {
    const reply = await server.hear(parseJson(line.trim()));
    if (reply) printJson(reply);
  }
}
