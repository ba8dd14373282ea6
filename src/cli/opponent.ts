import type { Agent } from "../agents/agent.ts";
import { Bot } from "../agents/bot.ts";
import { agentNamed } from "../agents/named.ts";

/** An agent that is ready to play. A bot that cannot even start is an error here, not a game won by forfeit. */
export async function readyAgent(name: string, timeout?: number): Promise<Agent> {
  const agent = agentNamed(name, timeout);
  await agent.wake?.();
  const refusal = agent instanceof Bot && agent.whyNotStarted();
  if (!refusal) return agent;
  await agent.close?.();
  throw refusal;
}
