/** A club in one SQLite file. */
import { closeSync, mkdirSync, openSync } from "node:fs";
import { dirname, resolve } from "node:path";
import {
  CompiledQuery,
  type DatabaseConnection,
  Kysely,
  SqliteAdapter,
  SqliteDriver,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type SqliteStatement,
  type TransactionSettings,
} from "kysely";
import Database from "libsql";
import { LRUCache } from "lru-cache";
import { onDisk } from "../../platform/node/files.ts";
import type { ClubDatabase, Tables } from "./tables.ts";

/** How often to look whether another process, such as `battle club remove`, has written to the file. */
const POLL_MS = 250;

/** A transaction that may write takes the lock at its start, where it can still wait for another process. */
class LockingDriver extends SqliteDriver {
  override async beginTransaction(
    connection: DatabaseConnection,
    settings?: TransactionSettings,
  ): Promise<void> {
    const begin = settings?.accessMode === "read only" ? "begin" : "begin immediate";
    await connection.executeQuery(CompiledQuery.raw(begin));
  }
}

/** So that a kill cannot leave half a migration. */
class AtomicMigrations extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

export function openSqlite(file: string): ClubDatabase {
  // The file holds every hidden fleet, so only its owner may read it.
  onDisk("write", file, () => {
    mkdirSync(dirname(file), { recursive: true });
    closeSync(openSync(file, "a", 0o600));
  });
  // As a whole path, a name such as ":memory:" is a file like any other.
  const sqlite = new Database(resolve(file));
  // With "full", a commit is on the disk before it returns.
  sqlite.exec("pragma busy_timeout = 5000; pragma journal_mode = wal; pragma synchronous = full");
  const statements = new LRUCache<string, SqliteStatement>({
    max: 300,
    memoMethod: (sql) => sqlite.prepare(sql) as unknown as SqliteStatement,
  });
  const database = { prepare: (sql: string) => statements.memo(sql), close: () => sqlite.close() };
  const db = new Kysely<Tables>({
    dialect: {
      createDriver: () => new LockingDriver({ database }),
      createAdapter: () => new AtomicMigrations(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (of) => new SqliteIntrospector(of),
    },
  });
  const dataVersion = (): string => JSON.stringify(database.prepare("pragma data_version").all([]));
  let poll: NodeJS.Timeout | undefined;
  return {
    db,
    name: file,
    notify: async () => {},
    async listen(listener) {
      let version = dataVersion();
      poll = setInterval(() => {
        const before = version;
        version = dataVersion();
        if (version !== before) listener({});
      }, POLL_MS);
    },
    async close() {
      clearInterval(poll);
      await db.destroy();
    },
  };
}
