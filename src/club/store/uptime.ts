/**
 * Measures how long the club has been down. Each process writes the time into the database as it runs, and a gap in
 * which none did is added to one total. A game notes that total at each move, so a restart has no game to update.
 */
import { type Kysely, sql } from "kysely";
import type { Clock } from "../../referee/clock.ts";
import type { GameRow, Tables } from "./tables.ts";

export const HEARTBEAT_MS = 500;

export interface ClubTime {
  readonly time: number;
  /** The club's total so far. */
  readonly downtime: number;
}

export class Uptime {
  private downtime = 0;
  private lastBeat?: number;
  private beating?: Promise<void>;

  /** A running process takes a gap longer than `downAfterMs` for downtime. A new one counts any gap. */
  constructor(
    private readonly db: Kysely<Tables>,
    private readonly clock: Clock,
    private readonly downAfterMs = 4 * HEARTBEAT_MS,
  ) {}

  /** After a freeze, or a loss of the database, the gap is counted before anyone's time is judged. */
  async now(): Promise<ClubTime> {
    if (this.lastBeat === undefined || this.clock() - this.lastBeat > 2 * HEARTBEAT_MS) await this.beat();
    return { time: this.clock(), downtime: this.downtime };
  }

  beat(): Promise<void> {
    this.beating ??= this.write().finally(() => {
      this.beating = undefined;
    });
    return this.beating;
  }

  private async write(): Promise<void> {
    const time = this.clock();
    const longest = this.lastBeat === undefined ? 0 : this.downAfterMs;
    const gap = sql<number>`${time} - ${sql.ref("aliveAt")}`;
    const { downtime } = await this.db
      .updateTable("club")
      .set((eb) => ({
        downtime: eb("downtime", "+", eb.case().when(gap, ">", longest).then(gap).else(0).end()),
        aliveAt: eb
          .case()
          .when(gap, ">", 0)
          .then(eb("aliveAt", "+", gap))
          .else(eb.ref("aliveAt"))
          .end(),
      }))
      .returning("downtime")
      .executeTakeFirstOrThrow();
    [this.downtime, this.lastBeat] = [downtime, time];
  }
}

/** The milliseconds since a game's last move in which the club was up. */
export function waitedIn({ movedAt, downtime }: GameRow, now: ClubTime): number {
  return Math.max(0, now.time - movedAt - Math.max(0, now.downtime - downtime));
}

/** The milliseconds until a game's deadline, if it has one. */
export function timeToDeadline(row: GameRow, now: ClubTime): number | undefined {
  if (row.deadline === null) return undefined;
  return Math.max(0, row.deadline - (row.movedAt - row.downtime) - waitedIn(row, now));
}
