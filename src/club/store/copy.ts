/** A backup, a restore and a move to another kind of database are all one copy. */
import { type Kysely, sql } from "kysely";
import { Refusal } from "../../game/refusal.ts";
import type { ClubDatabase, Tables } from "./tables.ts";

/** Each table's key, in whose order it is read a page at a time. */
const KEYS: { readonly [Table in keyof Tables]: readonly (keyof Tables[Table] & string)[] } = {
  club: ["id"],
  players: ["id"],
  tokens: ["hash"],
  ratings: ["player"],
  games: ["id"],
  progress: ["game"],
  appends: ["game", "seq"],
};
const PAGE = 1_000;

type AnyTables = Record<string, Record<string, unknown>>;

/** Copies the club as it is at one moment, while it runs, into a database that has no players. All is copied or none. */
export async function copyClub(from: ClubDatabase, to: ClubDatabase): Promise<void> {
  const snapshot = from.db.transaction().setIsolationLevel("repeatable read").setAccessMode("read only");
  await to.db.transaction().execute(async (target) => {
    if (await hasPlayers(target))
      throw new Refusal(
        "unwritable",
        `${to.name} holds a club already: copy to a new file or an empty database`,
      );
    await target.deleteFrom("club").execute();
    await snapshot.execute(async (source) => {
      for (const [table, key] of Object.entries(KEYS))
        await copyTable(
          source as unknown as Kysely<AnyTables>,
          target as unknown as Kysely<AnyTables>,
          table,
          key,
        );
    });
  });
}

export async function hasPlayers(db: Kysely<Tables>): Promise<boolean> {
  return (await db.selectFrom("players").select("id").limit(1).execute()).length > 0;
}

async function copyTable(
  source: Kysely<AnyTables>,
  target: Kysely<AnyTables>,
  table: string,
  key: readonly string[],
): Promise<void> {
  const columns = sql.join(key.map((column) => sql.ref(column)));
  const first = source.selectFrom(table).selectAll().orderBy(columns).limit(PAGE);
  for (let rows = await first.execute(); rows.length > 0; ) {
    await target.insertInto(table).values(rows).execute();
    const last = sql.join(key.map((column) => rows[rows.length - 1][column]));
    rows = await first.where(sql<boolean>`(${columns}) > (${last})`).execute();
  }
}
