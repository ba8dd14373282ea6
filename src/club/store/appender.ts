/** The only writer of logs. Appends that come together share one transaction, and so one wait for the disk. */
import type { Kysely } from "kysely";
import type { GameEvent } from "../../game/events.ts";
import { formatLog } from "../../log/format.ts";
import { type RatedResult, ratingsAfter } from "../ratings.ts";
import { lockRatings, writeRatings } from "./rating-store.ts";
import type { ChangeNotice, ClubDatabase, GameRow, Tables } from "./tables.ts";

/** One change to a game. Calling it off is an append of no events, so that it cannot cross with a move. */
export interface Append {
  /** The game as it was read. If anything has been appended since, this append is refused. */
  readonly before: GameRow;
  readonly after: GameRow;
  readonly events: readonly GameEvent[];
  readonly moveKey?: string;
  readonly result?: RatedResult;
}

interface Waiting {
  readonly append: Append;
  resolve(isStored: boolean): void;
  reject(error: unknown): void;
}

const MOST_IN_BATCH = 128;

export class Appender {
  private readonly waiting: Waiting[] = [];
  private isWriting = false;

  constructor(private readonly database: ClubDatabase) {}

  /**
   * Resolves to true once all of it is on the disk, or to false if another change came first.
   * A caller has one append at a time under way for each game.
   */
  append(append: Append): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ append, resolve, reject });
      if (!this.isWriting) this.writeSoon();
    });
  }

  private writeSoon(): void {
    this.isWriting = true;
    setImmediate(async () => {
      const batch = this.waiting.splice(0, MOST_IN_BATCH);
      const appends = batch.map(({ append }) => append);
      try {
        const stored = await this.database.db.transaction().execute((each) => this.write(each, appends));
        for (const { append, resolve } of batch) resolve(stored.has(append.after.id));
      } catch (error) {
        for (const { reject } of batch) reject(error);
      }
      this.isWriting = false;
      if (this.waiting.length > 0) this.writeSoon();
    });
  }

  /** Resolves to the ids of the games whose appends went in. */
  private async write(transaction: Kysely<Tables>, appends: readonly Append[]): Promise<Set<string>> {
    const ratings = await lockRatings(transaction, resultsOf(appends));
    // A result must count in the order that its log gives, so one that was overtaken is refused, and comes again later.
    const isInOrder = ({ result }: Append): boolean =>
      !result || [result.winner, result.loser].every((id) => (ratings.get(id)?.last ?? "") < result.order);
    const ids = await insertEvents(transaction, appends.filter(isInOrder));
    const stored = appends.filter(({ after }) => ids.has(after.id));
    if (stored.length === 0) return ids;
    await writeProgress(
      transaction,
      stored.map(({ after }) => after),
    );
    for (const { before, after } of stored) {
      const { id, status, p2, winner, rematchOf, changedAt } = after;
      if (status === before.status) continue;
      const changes = { status, p2, winner, rematchOf, changedAt };
      await transaction.updateTable("games").set(changes).where("id", "=", id).execute();
    }
    await writeRatings(transaction, ratingsAfter(resultsOf(stored), ratings));
    await this.database.notify(transaction, stored.flatMap(noticesOf));
    return ids;
  }
}

/** A rematch is news of the game before it too. */
export function noticesOf({ before, after }: Pick<Append, "after"> & Partial<Append>): ChangeNotice[] {
  const { id, p1, p2, status } = after;
  const notice = { game: id, players: p2 ? [p1, p2] : [p1], isNewStatus: before?.status !== status };
  const { rematchOf } = before ?? after;
  return rematchOf && notice.isNewStatus ? [notice, { game: rematchOf }] : [notice];
}

function resultsOf(appends: readonly Append[]): RatedResult[] {
  return appends.flatMap(({ result }) => result ?? []);
}

/** The table's key lets only one append take each `seq` of a game. */
async function insertEvents(transaction: Kysely<Tables>, appends: readonly Append[]): Promise<Set<string>> {
  if (appends.length === 0) return new Set();
  const rows = appends
    .map(({ before, events, moveKey = null }) => ({
      game: before.id,
      seq: before.next,
      moveKey,
      events: formatLog(events),
    }))
    // Two processes that take their locks in the same order cannot wait for each other.
    .sort((a, b) => (a.game < b.game ? -1 : 1));
  const inserted = await transaction
    .insertInto("appends")
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .returning("game")
    .execute();
  return new Set(inserted.map(({ game }) => game));
}

export async function writeProgress(transaction: Kysely<Tables>, rows: readonly GameRow[]): Promise<void> {
  await transaction
    .insertInto("progress")
    .values(
      rows.map(({ id, next, waitingFor, movedAt, downtime, deadline }) => ({
        game: id,
        next,
        waitingFor,
        movedAt,
        downtime,
        deadline,
      })),
    )
    .onConflict((conflict) =>
      conflict.column("game").doUpdateSet(({ ref }) => ({
        next: ref("excluded.next"),
        waitingFor: ref("excluded.waitingFor"),
        movedAt: ref("excluded.movedAt"),
        downtime: ref("excluded.downtime"),
        deadline: ref("excluded.deadline"),
      })),
    )
    .execute();
}
