import { quote, Refusal } from "../core/refusal.ts";
import type { Agent } from "./agent.ts";
import { Bot } from "./bot.ts";
import { builtIn } from "./built-in.ts";
import { isOpponent, OPPONENTS } from "./roster.ts";

/** The agent that a command line names: a built-in opponent, or `exec:COMMAND`. A bot is not started yet. */
export function agentNamed(name: string, timeout?: number): Agent {
  if (isOpponent(name)) return builtIn(name);
  const [, command] = /^exec:\s*(\S.*)$/s.exec(name) ?? [];
  if (command) return new Bot(command, timeout);
  throw new Refusal(
    "usage",
    `there is no opponent ${quote(name)}: choose ${OPPONENTS.join(", ")}, or exec:COMMAND for a bot`,
  );
}
