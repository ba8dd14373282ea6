import { Refusal } from "../../game/refusal.ts";
import { migrateClub } from "./migrations.ts";
import type { ClubDatabase } from "./tables.ts";

export function isPostgres(place: string): boolean {
  return /^postgres(ql)?:\/\//i.test(place);
}

/** Opens a file or a `postgres://` address, and brings its tables up to date. Only that driver is loaded. */
export async function openClubDatabase(place: string): Promise<ClubDatabase> {
  if (!isPostgres(place) && /^\w{2,}:\/\//.test(place))
    throw new Refusal("usage", "a database is a file, or an address that starts with postgres://");
  let database: ClubDatabase | undefined;
  try {
    database = isPostgres(place)
      ? (await import("./postgres.ts")).openPostgres(place)
      : (await import("./sqlite.ts")).openSqlite(place);
    await migrateClub(database);
    return database;
  } catch (error) {
    await database?.close();
    if (error instanceof Refusal) throw error;
    const { message, code } = error as NodeJS.ErrnoException;
    const why = `${message || code}. --database chooses another`;
    throw new Refusal("unreadable", `cannot open the club in ${database?.name ?? place}: ${why}`);
  }
}
