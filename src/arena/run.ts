import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { clamp } from "../core/numbers.ts";
import { checkFolder, hasLog } from "./folder.ts";
import { lockFolder } from "./lock.ts";
import { Pool, type Report } from "./pool.ts";
import type { Schedule } from "./schedule.ts";
import { gamesIn, type Shard } from "./shard.ts";

/** After an interruption: time for the bots to save their work, but not for a long game to end. */
const STOPPING_MS = 1_500;

export interface RunOptions {
  readonly shard: Shard;
  readonly jobs: number;
  /** Ends the run early. Workers may then be left running, so the process should exit. */
  readonly signal: AbortSignal;
  readonly report: Report;
}

/** Plays a shard of a schedule. Nothing is written until every bot has started and the folder is this run's. */
export async function playAll(
  schedule: Schedule,
  { shard, jobs, signal, report }: RunOptions,
): Promise<void> {
  const { plan } = schedule;
  const needed = agentsWithGamesLeft(schedule, shard);
  const pool = await Pool.open(plan, clamp(gamesIn(schedule.length, shard), 1, jobs));

  const play = async (): Promise<void> => {
    let unlock: (() => void) | undefined;
    try {
      await pool.start(needed);
      // A finished run is only read, so its folder may be read-only.
      if (plan.out && needed.length > 0 && !pool.stopped) {
        unlock = await lockFolder(plan.out, plan, shard);
        // Another run may have come and gone while the bots were starting.
        checkFolder(plan.out, schedule, plan.seed);
      }
      await pool.play(schedule.playingOrder(shard), report);
    } finally {
      unlock?.();
      await pool.close();
    }
  };
  const giveUp = async (): Promise<void> => {
    if (!signal.aborted) await once(signal, "abort");
    pool.stop();
    await sleep(STOPPING_MS);
  };
  await Promise.race([play(), giveUp()]);
}

/** The others are not started, so that a folder gives its table on a machine that lacks their bots. */
function agentsWithGamesLeft(schedule: Schedule, shard: Shard): number[] {
  const { out, agents } = schedule.plan;
  const places = new Set<number>();
  for (const index of schedule.playingOrder(shard)) {
    const game = schedule.at(index);
    if (out && hasLog(out, game)) continue;
    for (const place of game.pairing) places.add(place as number);
    if (places.size === agents.length) break;
  }
  return [...places];
}
