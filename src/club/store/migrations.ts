/** Each version of the tables is one step from the last. A step that was released never changes. */
import { type ColumnDefinitionBuilder, type Kysely, type Migration, Migrator } from "kysely";
import { Refusal } from "../../game/refusal.ts";
import { randomCode } from "../../net/secrets.ts";
import type { ClubDatabase, Tables } from "./tables.ts";

const key = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.primaryKey();
const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const unique = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.unique();
/** It holds milliseconds exactly, and both drivers read it as a number. */
const NUMBER = "double precision";

async function createTables(db: Kysely<Tables>): Promise<void> {
  const { schema } = db;
  const steps = [
    schema
      .createTable("club")
      .addColumn("id", "integer", key)
      .addColumn("invite", "text", required)
      .addColumn("aliveAt", NUMBER, required)
      .addColumn("downtime", NUMBER, required),
    db.insertInto("club").values({ id: 1, invite: randomCode(), aliveAt: 0, downtime: 0 }),
    schema
      .createTable("players")
      .addColumn("id", "text", key)
      .addColumn("name", "text", required)
      .addColumn("nameKey", "text", unique)
      .addColumn("isBot", "integer", required),
    schema
      .createTable("tokens")
      .addColumn("hash", "text", key)
      .addColumn("player", "text", required)
      .addColumn("expiresAt", NUMBER),
    schema.createIndex("tokensByPlayer").on("tokens").column("player"),
    schema
      .createTable("ratings")
      .addColumn("player", "text", key)
      .addColumn("rating", NUMBER, required)
      .addColumn("deviation", NUMBER, required)
      .addColumn("volatility", NUMBER, required)
      .addColumn("games", "integer", required)
      .addColumn("wins", "integer", required)
      .addColumn("last", "text", required),
    schema.createIndex("ladder").on("ratings").column("rating"),
    schema
      .createTable("games")
      .addColumn("id", "text", key)
      .addColumn("status", "text", required)
      .addColumn("p1", "text", required)
      .addColumn("p2", "text")
      .addColumn("listed", "integer", required)
      .addColumn("settings", "text", required)
      .addColumn("winner", "text")
      .addColumn("rematchOf", "text", unique)
      .addColumn("changedAt", NUMBER, required),
    schema.createIndex("gamesByStatus").on("games").columns(["status", "listed", "changedAt"]),
    schema.createIndex("gamesByP1").on("games").columns(["p1", "status", "changedAt"]),
    schema.createIndex("gamesByP2").on("games").columns(["p2", "status", "changedAt"]),
    schema
      .createTable("progress")
      .addColumn("game", "text", key)
      .addColumn("next", "integer", required)
      .addColumn("waitingFor", "text", required)
      .addColumn("movedAt", NUMBER, required)
      .addColumn("downtime", NUMBER, required)
      .addColumn("deadline", NUMBER),
    schema.createIndex("deadlines").on("progress").column("deadline").where("deadline", "is not", null),
    schema
      .createTable("appends")
      .addColumn("game", "text", required)
      .addColumn("seq", "integer", required)
      .addColumn("moveKey", "text")
      .addColumn("events", "text", required)
      .addPrimaryKeyConstraint("appendsInOrder", ["game", "seq"]),
  ];
  for (const step of steps) await step.execute();
}

const MIGRATIONS: Record<string, Migration> = {
  "001-tables": { up: createTables },
};

/** Takes the steps that this database lacks, in one transaction. Processes that start together take turns. */
export async function migrateClub({ db, name }: ClubDatabase): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } });
  const { error } = await migrator.migrateToLatest();
  if (/previously executed migration .* is missing/.test(String(error)))
    throw new Refusal("newer-format", `${name} was written by a newer battle: upgrade battle`);
  if (error) throw error;
}
