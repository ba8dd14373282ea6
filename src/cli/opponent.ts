import type { Agent } from "../agents/agent.ts";
import { builtIn } from "../agents/built-in.ts";
import { isOpponent, OPPONENTS } from "../agents/roster.ts";
import { quote, Refusal } from "../core/refusal.ts";

/** The agent that a command line names. */
export async function agentNamed(name: string): Promise<Agent> {
  if (isOpponent(name)) return builtIn(name);
  throw new Refusal("usage", `there is no opponent ${quote(name)}: choose ${OPPONENTS.join(", ")}`);
}
