import type { Agent } from "../agents/agent.ts";
import { builtIn } from "../agents/built-in.ts";
import { Bot } from "../bots/bot.ts";
import { agentNamed } from "../bots/named.ts";
import type { Player } from "../core/events.ts";
import { Refusal } from "../core/refusal.ts";
import type { Plan, ScheduledGame } from "./schedule.ts";

interface Instance {
  readonly agent: Agent;
  /** With the same fleets, the one pairing that it may play in. Absent until it has played. */
  pairing?: string;
}

/** One job's running agents. They live from game to game, so that they can learn, but never meet a fleet twice. */
export class RunningAgents {
  /** By the agent's place in the plan, and the leg. */
  private readonly instances = new Map<string, Instance>();

  constructor(private readonly plan: Plan) {}

  /** Refuses a bot that cannot start. */
  async start(place: number): Promise<void> {
    await this.instance(place, 0);
  }

  async seatsFor(game: ScheduledGame): Promise<Record<Player, Agent>> {
    const [p1, p2] = game.pairing;
    return {
      p1: await this.agentFor(p1, game),
      p2:
        p2 === undefined
          ? Object.assign(builtIn("random"), { seat: { name: "referee", agent: "random" } })
          : await this.agentFor(p2, game),
    };
  }

  async close(): Promise<void> {
    await Promise.all([...this.instances.values()].map(({ agent }) => agent.close?.()));
  }

  /**
   * With the same fleets, an agent faces in one leg the fleet that it holds in the other, and the same two in
   * every pairing. So each leg of each pairing is played by an instance that has seen no other.
   */
  private async agentFor(place: number, game: ScheduledGame): Promise<Agent> {
    if (!this.plan.sameFleets) return (await this.instance(place, 0)).agent;
    const leg = game.first === "p1" ? 0 : 1;
    const pairing = game.pairing.join();
    let instance = await this.instance(place, leg);
    if (instance.pairing !== undefined && instance.pairing !== pairing) {
      await instance.agent.close?.();
      instance = await this.newInstance(place, leg);
    }
    instance.pairing = pairing;
    return instance.agent;
  }

  private async instance(place: number, leg: number): Promise<Instance> {
    return this.instances.get(`${place}/${leg}`) ?? this.newInstance(place, leg);
  }

  private async newInstance(place: number, leg: number): Promise<Instance> {
    const name = this.plan.agents[place];
    const agent = agentNamed(name, this.plan.timeout);
    const instance = { agent };
    // Listed first, so that it is closed even if the run stops while it is starting.
    this.instances.set(`${place}/${leg}`, instance);
    await agent.wake?.();
    const refusal = agent instanceof Bot && agent.whyNotStarted();
    if (refusal) throw new Refusal(refusal.code, `${name}: ${refusal.message}`);
    return instance;
  }
}
