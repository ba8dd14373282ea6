import { quote, Refusal } from "../../game/refusal.ts";
import type { Agent } from "../agent.ts";
import { builtIn } from "../built-in.ts";
import { isOpponent, OPPONENTS, type Opponent } from "../roster.ts";
import { ProcessBot } from "./bot.ts";
import { commandForFile, isRunnable, kindOfPath, type Launch } from "./launch.ts";

/** What to start for a seat: a built-in opponent, or a bot's process. */
export type AgentProgram = Opponent | Launch;

/** The program that a command line names: a built-in opponent, `exec:COMMAND`, or an executable's path. */
export function programNamed(name: string): AgentProgram {
  if (isOpponent(name)) return name;
  const [, command] = /^exec:\s*(\S.*)$/s.exec(name) ?? [];
  if (command) return { command };
  if (kindOfPath(name) !== "file")
    throw new Refusal(
      "usage",
      `there is no opponent ${quote(name)}: choose ${OPPONENTS.join(", ")}, or for a bot exec:COMMAND or an executable's path`,
    );
  if (!isRunnable(name))
    throw new Refusal("usage", `${name} is not executable: say what runs it, as in "exec:python3 ${name}"`);
  return { command: commandForFile(name) };
}

/** Makes the agent, without starting a bot's process. `rename` is given the name that it declares, and returns the one that it plays under. */
export function agentOf(
  program: AgentProgram,
  timeout?: number,
  rename?: (declared: string) => string,
): Agent {
  return typeof program === "string" ? builtIn(program) : new ProcessBot(program, timeout, rename);
}

/** An agent that is ready to play. A bot that cannot even start is an error here, not a game won by forfeit. */
export async function readyAgent(name: string, timeout?: number): Promise<Agent> {
  const agent = agentOf(programNamed(name), timeout);
  await agent.wake?.();
  const problem = agent instanceof ProcessBot && agent.startUpProblem;
  if (!problem) return agent;
  await agent.close?.();
  throw new Refusal("bot", problem);
}
