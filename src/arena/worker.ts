/** One job of the pool. Its agents live as long as it does, so that they can learn. */
import type { Agent } from "../agents/agent.ts";
import { builtIn } from "../agents/built-in.ts";
import { agentNamed } from "../agents/named.ts";
import type { GameEvent } from "../core/events.ts";
import { Refusal, type RefusalCode } from "../core/refusal.ts";
import { formatLog } from "../log/format.ts";
import { playWholeGame } from "../play/whole-game.ts";
import { finishedLog, saveLog } from "./folder.ts";
import { type Outing, outingsOf, worstOf } from "./outcome.ts";
import { type Fixture, type Plan, Schedule } from "./schedule.ts";

export interface Batch {
  readonly plan: Plan;
  readonly games: readonly number[];
}

/** A refusal would lose its class on the way out of the worker. */
export type BatchResult =
  | { readonly outings: Outing[]; readonly reused: number }
  | { readonly code: RefusalCode; readonly message: string };

const agents: Agent[] = [];

export async function playBatch({ plan, games }: Batch): Promise<BatchResult> {
  const schedule = new Schedule(plan);
  const outings: Outing[] = [];
  const logs = new Map<number, readonly GameEvent[]>();
  let reused = 0;
  try {
    for (const fixture of games.map((index) => schedule.at(index))) {
      const earlier = plan.out ? finishedLog(plan.out, fixture, schedule) : undefined;
      const events = earlier ?? (await play(schedule, fixture));
      if (earlier) reused++;
      else if (plan.out) saveLog(plan.out, fixture.name, formatLog(events));
      else logs.set(fixture.index, events);
      outings.push(...outingsOf(events, fixture));
    }
  } catch (error) {
    if (error instanceof Refusal) return { code: error.code, message: error.message };
    throw error;
  }
  for (const place of plan.out ? [] : plan.agents.keys()) {
    for (const outing of worstOf(outings.filter(({ agent }) => agent === place)))
      outing.log = formatLog(logs.get(outing.game) ?? []);
  }
  return { outings, reused };
}

async function play(schedule: Schedule, fixture: Fixture): Promise<GameEvent[]> {
  const { plan } = schedule;
  const agentAt = (place?: number): Agent => {
    if (place === undefined)
      return Object.assign(builtIn("random"), { seat: { name: "referee", agent: "random" } });
    agents[place] ??= agentNamed(plan.agents[place], plan.timeout);
    return agents[place];
  };
  const seats = { p1: agentAt(fixture.pairing[0]), p2: agentAt(fixture.pairing[1]) };
  const game = { rules: plan.rules, first: fixture.first, seed: fixture.seed };
  return (await playWholeGame(seats, game, { timed: true, fleets: schedule.fleetsFor(fixture) })).events;
}

export async function teardown(): Promise<void> {
  await Promise.all(agents.map((agent) => agent.close?.()));
}
