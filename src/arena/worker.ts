/** One job of the pool, in a thread of its own. */

import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Grade, gradeShots } from "../coach/grades.ts";
import type { GameEvent, Player } from "../game/events.ts";
import { asRefusal, type RefusalCode } from "../game/refusal.ts";
import { formatLog } from "../log/format.ts";
import { parseReading } from "../log/parse.ts";
import { readBytes } from "../platform/node/files.ts";
import { playWholeGame } from "../referee/whole-game.ts";
import { RunningAgents } from "./entrants/agents.ts";
import { otherRunRefusal, saveFile } from "./folder.ts";
import { type EntrantOutcome, outcomesOf, worstOf } from "./outcome.ts";
import { type Plan, Schedule, type ScheduledGame } from "./schedule.ts";
import { setAsideDamaged } from "./set-aside.ts";
import { isOfRun } from "./survey.ts";

export interface Batch {
  readonly plan: Plan;
  /** Agents to start, by their place in the plan. */
  readonly start: readonly number[];
  readonly games: readonly number[];
  /** The agents that are known to start. */
  readonly tried: readonly number[];
  /** Set to 1 when the run must stop. It is shared memory, because a worker that plays built-in agents never pauses to read a message. */
  readonly stop: Int32Array;
}

export interface GameResult {
  readonly index: number;
  /** `damaged` is a log that is of no use, of a game that cannot be played again. It has no outcomes. */
  readonly source: "played" | "reused" | "damaged";
  readonly outcomes: EntrantOutcome[];
  /** A log that is not saved yet, since a sequential test may be over before it. */
  readonly unsaved?: string;
}

/** What was finished, which is less than the batch if the run stopped. */
export interface BatchResult {
  readonly games: GameResult[];
  /** The agents that did not start, by their place, and why. */
  readonly problems: [number, string][];
  /** As plain data, since it would lose its class on the way out of the worker. */
  refusal?: { readonly code: RefusalCode; readonly message: string };
}

const STOP_POLL_MS = 20;

let running: RunningAgents | undefined;
/** By agent: the worst of this job's games so far. */
const worst: EntrantOutcome[][] = [];

export async function playBatch({ plan, start, games, tried, stop }: Batch): Promise<BatchResult> {
  running ??= new RunningAgents(plan);
  const agents = running;
  const schedule = new Schedule(plan);
  const result: BatchResult = { games: [], problems: [] };
  const stopped = (): boolean => Atomics.load(stop, 0) === 1;

  const resultOf = async (game: ScheduledGame): Promise<GameResult | undefined> => {
    const { index, pairing } = game;
    const earlier = plan.out && finishedLog(join(plan.out, game.name), game, plan);
    if (earlier) return { index, source: "reused", outcomes: outcomesOf(earlier, game, plan.regret) };
    if (pairing.some((place) => !plan.entrants[place].program))
      return { index, source: "damaged", outcomes: [] };
    const { out } = plan;
    const replaces = out && existsSync(join(out, game.name)) ? setAsideDamaged(out, game.name) : undefined;
    const events = await play({ ...game, replaces }, schedule, await agents.seatsFor(game, tried));
    // Stopping kills the bots, and that must not count as their forfeit.
    if (stopped()) return undefined;
    const played = { index, source: "played", outcomes: outcomesOf(events, game, plan.regret) } as const;
    if (plan.stopsWhenSure) return { ...played, unsaved: formatLog(events) };
    if (plan.out) saveFile(plan.out, game.name, formatLog(events));
    else for (const outcome of played.outcomes) if (isAmongWorst(outcome)) outcome.log = formatLog(events);
    return played;
  };
  const work = async (): Promise<void> => {
    for (const place of start) {
      const problem = !stopped() && (await agents.testStart(place));
      if (problem && !stopped()) result.problems.push([place, problem]);
    }
    for (const index of games) {
      const game = !stopped() && (await resultOf(schedule.at(index)));
      if (game) result.games.push(game);
    }
  };
  try {
    await waitUnless(stopped, work());
  } catch (error) {
    result.refusal = asRefusal(error).toJSON();
  }
  return result;
}

/** Whether this is one of the agent's worst games so far. Without a folder, only those logs are kept. */
function isAmongWorst(outcome: EntrantOutcome): boolean {
  worst[outcome.agent] = worstOf([...(worst[outcome.agent] ?? []), outcome]);
  return worst[outcome.agent].includes(outcome);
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
  seats: Parameters<typeof playWholeGame>[0],
): Promise<readonly GameEvent[]> {
  const conditions = { timed: true, fleets: schedule.fleetsFor(game) };
  return (await playWholeGame(seats, schedule.setupOf(game), conditions)).events;
}

/** A game that was played before. One that is unfinished or damaged is played again. */
function finishedLog(path: string, game: ScheduledGame, plan: Plan): readonly GameEvent[] | undefined {
  if (!existsSync(path)) return undefined;
  const { events, state, fault } = parseReading(readBytes(path));
  const [start] = events;
  // Logs may have been copied in since the folder was surveyed.
  if (start?.type === "game.started" && !isOfRun(plan, game.log, start)) throw otherRunRefusal(path);
  return state.winner && !fault ? events : undefined;
}

/** One player's shots in a saved game. */
export interface GradingTask {
  readonly path: string;
  readonly player: Player;
}

export function gradeGame({ path, player }: GradingTask): Grade[] {
  const { events } = parseReading(readBytes(path));
  const isOwn = (event: GameEvent): boolean => "player" in event && event.player === player;
  return [...gradeShots(events, (seq) => isOwn(events[seq]))];
}

export async function teardown(): Promise<void> {
  await running?.close();
}
