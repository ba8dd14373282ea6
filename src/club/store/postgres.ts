/** A club in PostgreSQL, which several processes can share. */
import { Kysely, PostgresDialect, sql } from "kysely";
import pg from "pg";
import { randomHex } from "../../net/secrets.ts";
import type { ChangeNotice, ClubDatabase, Tables } from "./tables.ts";

const CHANNEL = "battle_club";
const RECONNECT_MS = 500;
const ignore = (): void => {};

export function openPostgres(url: string): ClubDatabase {
  const config: pg.ClientConfig = {
    connectionString: url,
    connectionTimeoutMillis: 5_000,
    // A process that hangs must not hold its locks against the others.
    idle_in_transaction_session_timeout: 30_000,
    keepAlive: true,
  };
  // A lost connection fails the query that uses it. Unheard, it would also end the process.
  const pool = new pg.Pool(config).on("error", ignore).on("connect", (client) => client.on("error", ignore));
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  const sender = randomHex();
  let listening: pg.Client | undefined;
  let retry: NodeJS.Timeout | undefined;

  async function listen(listener: (notice: ChangeNotice) => void): Promise<void> {
    const client = new pg.Client(config).on("error", ignore);
    listening = client;
    client.on("notification", ({ payload = "" }) => {
      if (!payload.startsWith(sender)) listener(JSON.parse(payload.slice(sender.length)));
    });
    client.once("end", () => {
      if (listening === client) retry = setTimeout(() => listen(listener).catch(ignore), RECONNECT_MS);
    });
    await client.connect();
    await client.query(`listen ${CHANNEL}`);
    // Notices that were sent while nobody listened are lost.
    listener({});
  }

  const { host, pathname } = URL.canParse(url) ? new URL(url) : { host: "", pathname: "" };
  return {
    db,
    name: `postgres://${host}${pathname}`,
    async notify(transaction, notices) {
      const payloads = notices.map((notice) => sender + JSON.stringify(notice));
      await sql`select pg_notify(${CHANNEL}, payload) from unnest(${payloads}::text[]) payload`.execute(
        transaction,
      );
    },
    listen,
    async close() {
      const client = listening;
      listening = undefined;
      clearTimeout(retry);
      await Promise.all([client?.end(), db.destroy()]);
    },
  };
}
