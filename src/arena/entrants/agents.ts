import type { Player } from "../../game/events.ts";
import { Refusal } from "../../game/refusal.ts";
import type { Agent } from "../../players/agent.ts";
import { ProcessBot } from "../../players/bots/bot.ts";
import { type AgentProgram, agentOf } from "../../players/bots/named.ts";
import { builtIn } from "../../players/built-in.ts";
import { restartsPerPairing } from "../playing-order.ts";
import type { Plan, ScheduledGame } from "../schedule.ts";
import { markReservedName, REFEREE, titleOf } from "./names.ts";

/** One job's running agents. They live from game to game, so that they can learn, but never meet a fleet twice. */
export class RunningAgents {
  /** By the agent's place in the plan, and the leg. */
  private readonly instances = new Map<string, Agent>();
  private readonly byPairing: boolean;
  private pairing = "";

  constructor(private readonly plan: Plan) {
    this.byPairing = restartsPerPairing(plan);
  }

  /** Starts a bot as a test. Returns the reason if it cannot start. */
  async testStart(place: number): Promise<string | undefined> {
    const problem = startUpProblem(await this.instance(place, 0));
    if (problem || this.byPairing) await this.close((key) => key === `${place}/0`);
    return problem;
  }

  /** A bot that has been `tried` forfeits if it does not start again. For any other that is an error. */
  async seatsFor(
    { pairing, first }: ScheduledGame,
    tried: readonly number[],
  ): Promise<Record<Player, Agent>> {
    if (this.byPairing && this.pairing !== pairing.join()) await this.close();
    this.pairing = pairing.join();
    // With the same fleets, an agent faces in one leg the fleet that it holds in the other.
    const leg = this.plan.sameFleets && first === "p2" ? 1 : 0;
    const agents = await Promise.all(pairing.map((place) => this.instance(place, leg)));
    for (const [seat, place] of pairing.entries()) {
      const problem = !tried.includes(place) && startUpProblem(agents[seat]);
      if (problem) throw startRefusal(titleOf(this.plan.entrants[place]), problem);
    }
    return { p1: agents[0], p2: agents[1] ?? renamed(builtIn("random"), REFEREE) };
  }

  async close(isEnding = (_key: string): boolean => true): Promise<void> {
    const ending = [...this.instances].filter(([key]) => isEnding(key));
    await Promise.all(ending.map(([, agent]) => agent.close?.()));
    for (const [key] of ending) this.instances.delete(key);
  }

  private async instance(place: number, leg: number): Promise<Agent> {
    const running = this.instances.get(`${place}/${leg}`);
    if (running) return running;
    const { entrants, timeout } = this.plan;
    const { name, program } = entrants[place];
    const given = entrants.flatMap((entrant) => entrant.name ?? []);
    const agent = agentOf(
      program as AgentProgram,
      timeout,
      (declared) => name ?? markReservedName(declared, given),
    );
    if (name) renamed(agent, name);
    // Listed first, so that it is closed even if the run stops while it is starting.
    this.instances.set(`${place}/${leg}`, agent);
    await agent.wake?.();
    return agent;
  }
}

export function startRefusal(title: string, problem: string): Refusal {
  return new Refusal("bot", `${title}: ${problem}`);
}

function startUpProblem(agent: Agent): string | undefined {
  return agent instanceof ProcessBot ? agent.startUpProblem : undefined;
}

function renamed(agent: Agent, name: string): Agent {
  return Object.assign(agent, { seat: { ...agent.seat, name } });
}
