import type { Kysely } from "kysely";
import { type MemberRating, type RatedResult, ratedResultOf, ratingsAfter } from "../ratings.ts";
import { eventsIn } from "./log-rows.ts";
import { lockClub, type Tables } from "./tables.ts";

type Ratings = ReadonlyMap<string, MemberRating>;

/** The ratings of these results' players. No other process changes any until the transaction ends. */
export async function lockRatings(
  transaction: Kysely<Tables>,
  results: readonly RatedResult[],
): Promise<Ratings> {
  if (results.length === 0) return new Map();
  await lockClub(transaction);
  const players = results.flatMap(({ winner, loser }) => [winner, loser]);
  const rows = await transaction.selectFrom("ratings").selectAll().where("player", "in", players).execute();
  return new Map(rows.map(({ player, ...rating }) => [player, rating]));
}

export async function writeRatings(transaction: Kysely<Tables>, ratings: Ratings): Promise<void> {
  for (const [player, rating] of ratings)
    await transaction
      .insertInto("ratings")
      .values({ player, ...rating })
      .onConflict((conflict) => conflict.column("player").doUpdateSet(rating))
      .execute();
}

/** Works every rating out again from the logs. Resolves to the number of rated games. */
export function rebuildRatings(db: Kysely<Tables>): Promise<number> {
  return db.transaction().execute(async (transaction) => {
    await lockClub(transaction);
    const ends = await transaction
      .selectFrom("appends as last")
      .innerJoin("appends as first", (join) =>
        join.onRef("first.game", "=", "last.game").on("first.seq", "=", 0),
      )
      .select(["first.events as first", "last.events as last"])
      .where("last.events", "like", '%"type":"game.won"%')
      .execute();
    const results = ends.flatMap(
      ({ first, last }) => ratedResultOf(eventsIn({ events: first + last })) ?? [],
    );
    await transaction.deleteFrom("ratings").execute();
    await writeRatings(transaction, ratingsAfter(results));
    return results.length;
  });
}
