/** One job of the pool, in a thread of its own. */
import type { GameEvent } from "../core/events.ts";
import { Refusal, type RefusalCode } from "../core/refusal.ts";
import { playWholeGame } from "../engine/whole-game.ts";
import { formatLog } from "../log/format.ts";
import { RunningAgents } from "./agents.ts";
import { finishedLog, saveLog } from "./folder.ts";
import { type Outcome, outcomesOf, worstOf } from "./outcome.ts";
import { type Plan, Schedule, type ScheduledGame } from "./schedule.ts";

export interface Batch {
  readonly plan: Plan;
  /** Agents to start, by their place in the plan. */
  readonly start: readonly number[];
  readonly games: readonly number[];
  /** Set to 1 when the run must stop. Shared memory, since built-in agents leave no pause for a message to arrive in. */
  readonly stop: Int32Array;
}

/** What was finished, which is less than the batch if the run stopped. */
export interface BatchResult {
  readonly outcomes: Outcome[];
  games: number;
  /** How many of the games came from the folder. */
  reused: number;
  /** As plain data, since it would lose its class on the way out of the worker. */
  refusal?: { readonly code: RefusalCode; readonly message: string };
}

const STOP_POLL_MS = 20;

let running: RunningAgents | undefined;

export async function playBatch({ plan, start, games, stop }: Batch): Promise<BatchResult> {
  running ??= new RunningAgents(plan);
  const agents = running;
  const schedule = new Schedule(plan);
  const result: BatchResult = { outcomes: [], games: 0, reused: 0 };
  const logs = new Map<number, readonly GameEvent[]>();
  const stopped = (): boolean => Atomics.load(stop, 0) === 1;

  const work = async (): Promise<void> => {
    for (const place of start) if (!stopped()) await agents.start(place);
    for (const game of games.map((index) => schedule.at(index))) {
      if (stopped()) return;
      const earlier = plan.out ? finishedLog(plan.out, game, schedule) : undefined;
      const events = earlier ?? (await play(game, schedule, agents));
      // Stopping ends the bots, which is no forfeit of theirs.
      if (stopped()) return;
      if (earlier) result.reused++;
      else if (plan.out) saveLog(plan.out, game.name, formatLog(events));
      else logs.set(game.index, events);
      result.games++;
      result.outcomes.push(...outcomesOf(events, game));
    }
  };
  try {
    await waitUnless(stopped, work());
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    result.refusal = { code: error.code, message: error.message };
  }

  for (const place of plan.out ? [] : plan.agents.keys()) {
    for (const outcome of worstOf(result.outcomes.filter(({ agent }) => agent === place)))
      outcome.log = formatLog(logs.get(outcome.game) ?? []);
  }
  return result;
}

/** A run that stops does not wait for a bot's reply. */
async function waitUnless(stopped: () => boolean, work: Promise<void>): Promise<void> {
  let poll: NodeJS.Timeout | undefined;
  const stopping = new Promise<void>((resolve) => {
    poll = setInterval(() => stopped() && resolve(), STOP_POLL_MS);
  });
  await Promise.race([work, stopping]).finally(() => clearInterval(poll));
}

async function play(
  game: ScheduledGame,
  schedule: Schedule,
  agents: RunningAgents,
): Promise<readonly GameEvent[]> {
  const { rules } = schedule.plan;
  const { first, seed } = game;
  const seats = await agents.seatsFor(game);
  const conditions = { timed: true, fleets: schedule.fleetsFor(game) };
  return (await playWholeGame(seats, { rules, first, seed }, conditions)).events;
}

export async function teardown(): Promise<void> {
  await running?.close();
}
