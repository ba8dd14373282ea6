/** Finding games. Every query uses an index and has a limit, so none grows slower as finished games pile up. */
import type { Kysely, SelectQueryBuilder } from "kysely";
import { type ClubGameStatus, PLAYERS } from "../../game/events.ts";
import { quote, Refusal } from "../../game/refusal.ts";
import { noticesOf, writeProgress } from "./appender.ts";
import type { ClubDatabase, GameRow, Tables } from "./tables.ts";

type GameQuery = SelectQueryBuilder<Tables, "games" | "progress", GameRow>;

export const UNFINISHED: readonly ClubGameStatus[] = ["open", "playing"];

export class GameStore {
  private readonly db: Kysely<Tables>;
  private readonly games: GameQuery;

  constructor(private readonly database: ClubDatabase) {
    this.db = database.db;
    this.games = this.db
      .selectFrom("games")
      .innerJoin("progress", "game", "id")
      .selectAll("games")
      .select(["next", "waitingFor", "movedAt", "downtime", "deadline"]);
  }

  /** Resolves to false if it is the rematch of a game that has one already. */
  create(row: GameRow): Promise<boolean> {
    const { next, waitingFor, movedAt, downtime, deadline, ...game } = row;
    return this.db.transaction().execute(async (transaction) => {
      const { numInsertedOrUpdatedRows } = await transaction
        .insertInto("games")
        .values(game)
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirstOrThrow();
      if (!numInsertedOrUpdatedRows) return false;
      await writeProgress(transaction, [row]);
      await this.database.notify(transaction, noticesOf({ after: row }));
      return true;
    });
  }

  async read(id: string): Promise<GameRow> {
    const row = /^\w+$/.test(id) && (await this.games.where("id", "=", id).executeTakeFirst());
    if (!row) throw new Refusal("not-found", `this club has no game ${quote(id)}: check the link`);
    return row;
  }

  /** The appends that led to this row, from the one at `seq`. */
  appends({ id, next }: GameRow, seq = 0): Promise<Pick<Tables["appends"], "seq" | "moveKey" | "events">[]> {
    // The seq may lie inside an append.
    const first = this.db
      .selectFrom("appends")
      .select(({ fn }) => fn.max("seq").as("seq"))
      .where("game", "=", id)
      .where("seq", "<=", seq);
    return this.db
      .selectFrom("appends")
      .select(["seq", "moveKey", "events"])
      .where("game", "=", id)
      .where("seq", ">=", first)
      .where("seq", "<", next)
      .orderBy("seq")
      .execute();
  }

  rematchOf(id: string): Promise<GameRow | undefined> {
    return this.games.where("rematchOf", "=", id).executeTakeFirst();
  }

  /** A player's games with one of these statuses, the latest first. */
  async of(
    player: string,
    statuses: readonly ClubGameStatus[],
    most: number,
    before = Number.MAX_SAFE_INTEGER,
  ): Promise<GameRow[]> {
    const queries = PLAYERS.flatMap((seat) =>
      statuses.map((status) =>
        latest(this.games.where(seat, "=", player).where("changedAt", "<", before), status, most),
      ),
    );
    return (await Promise.all(queries))
      .flat()
      .sort((a, b) => b.changedAt - a.changedAt)
      .slice(0, most);
  }

  /** The games that a player has started or agreed to. Being challenged does not count. */
  async countOpen(player: string): Promise<number> {
    const { count } = await this.db
      .selectFrom("games")
      .select(({ fn }) => fn.countAll().as("count"))
      .where(({ or, and, eb }) =>
        or([
          and([eb("p1", "=", player), eb("status", "in", UNFINISHED)]),
          and({ p2: player, status: "playing" }),
        ]),
      )
      .executeTakeFirstOrThrow();
    return Number(count);
  }

  challenges(most: number): Promise<GameRow[]> {
    return latest(this.games.where("listed", "=", 1).where("waitingFor", "=", ""), "open", most);
  }

  toWatch(most: number): Promise<GameRow[]> {
    return latest(this.games.where("listed", "=", 1), "playing", most);
  }

  /** The ids of games whose deadline has come. */
  async overdue(clubTime: number, most: number): Promise<string[]> {
    const query = this.db.selectFrom("progress").select("game").where("deadline", "<=", clubTime);
    return (await query.orderBy("deadline").limit(most).execute()).map(({ game }) => game);
  }
}

function latest(query: GameQuery, status: ClubGameStatus, most: number): Promise<GameRow[]> {
  return query.where("status", "=", status).orderBy("changedAt", "desc").limit(most).execute();
}
