import type { Agent } from "../agents/agent.ts";
import { builtIn } from "../agents/built-in.ts";
import { isOpponent, OPPONENTS } from "../agents/roster.ts";
import { quote, Refusal } from "../core/refusal.ts";
import { Bot } from "./bot.ts";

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

/** An agent that is ready to play. A bot that cannot even start is an error here, not a game won by forfeit. */
export async function readyAgent(name: string, timeout?: number): Promise<Agent> {
  const agent = agentNamed(name, timeout);
  await agent.wake?.();
  const refusal = agent instanceof Bot && agent.whyNotStarted();
  if (!refusal) return agent;
  await agent.close?.();
  throw refusal;
}
