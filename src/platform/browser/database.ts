/** The browser's own store of games: a row for each, and a record for each event. */
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { GameSummary } from "../../coach/summary.ts";
import type { GameEvent } from "../../game/events.ts";
import type { SavedGame } from "../../referee/saved-game.ts";

export interface Row extends SavedGame {
  /** A random token, new each time the game is opened. Only its holder may write. */
  readonly owner: string;
  readonly summary?: GameSummary;
}

interface Schema extends DBSchema {
  games: { key: string; value: Row };
  events: { key: [file: string, seq: number]; value: GameEvent };
}

/** Some browsers neither open the database nor refuse to. */
const OPEN_TIMEOUT_MS = 5_000;

const eventsOf = (file: string): IDBKeyRange =>
  IDBKeyRange.bound([file, 0], [file, Number.POSITIVE_INFINITY]);

/** Every method rejects where storage is refused or full. */
export class Database {
  private connection?: IDBPDatabase<Schema>;
  /** Rejects when opening has taken too long. From then on calls fail at once, until an attempt succeeds. */
  private timeout?: Promise<never>;

  /** `onOpen` is called for each new connection, also one that came too late for the call that asked for it. */
  constructor(private readonly onOpen: () => void) {}

  async rows(): Promise<Row[]> {
    return (await this.open()).getAll("games");
  }

  /** With `owner`, the game is taken over in the same step, so that no event can come in between. */
  async read(file: string, owner?: string): Promise<{ row: Row; events: GameEvent[] } | undefined> {
    const transaction = (await this.open()).transaction(["games", "events"], "readwrite");
    const games = transaction.objectStore("games");
    const reading = async (): Promise<{ row: Row; events: GameEvent[] } | undefined> => {
      const [row, events] = await Promise.all([
        games.get(file),
        transaction.objectStore("events").getAll(eventsOf(file)),
      ]);
      if (row && owner) await games.put({ ...row, owner });
      return row && { row: { ...row, owner: owner ?? row.owner }, events };
    };
    return (await Promise.all([reading(), transaction.done]))[0];
  }

  /**
   * Writes the row and the events after the first `stored`, all or none. If the game is gone, as after the site's data
   * was cleared, all its events are written. Resolves to false if the stored game has another owner.
   */
  async write(row: Row, events: readonly GameEvent[], stored: number): Promise<boolean> {
    // A network game cannot go on without its secrets, so they must survive a power cut.
    const durability = row.secrets ? "strict" : "default";
    const transaction = (await this.open()).transaction(["games", "events"], "readwrite", { durability });
    const [games, log] = [transaction.objectStore("games"), transaction.objectStore("events")];
    const put = (event: GameEvent): void => void log.put(event, [row.file, event.seq]).catch(() => {});
    // The writes do not wait for the owner to be checked, which saves each shot a round trip.
    const before = games.get(row.file);
    const done = Promise.allSettled([before, transaction.done]);
    try {
      events.slice(stored).forEach(put);
      games.put(row).catch(() => {});
      const found = await before;
      if (!found) events.slice(0, stored).forEach(put);
      else if (found.owner !== row.owner) {
        transaction.abort();
        return false;
      }
    } catch (error) {
      // A request that throws at once does not abort the transaction by itself.
      if (!transaction.error) transaction.abort();
      throw error;
    }
    const [, outcome] = await done;
    if (outcome.status === "rejected") throw outcome.reason;
    return true;
  }

  async keepSummary({ file, events }: Row, summary: GameSummary): Promise<void> {
    const { store, done } = (await this.open()).transaction("games", "readwrite");
    const keeping = async (): Promise<void> => {
      const row = await store.get(file);
      if (row?.events === events) await store.put({ ...row, summary });
    };
    await Promise.all([keeping(), done]);
  }

  async remove(file: string): Promise<void> {
    const transaction = (await this.open()).transaction(["games", "events"], "readwrite");
    await Promise.all([
      transaction.objectStore("games").delete(file),
      transaction.objectStore("events").delete(eventsOf(file)),
      transaction.done,
    ]);
  }

  private async open(): Promise<IDBPDatabase<Schema>> {
    if (this.connection) return this.connection;
    this.timeout ??= new Promise((_, reject) =>
      setTimeout(reject, OPEN_TIMEOUT_MS, new Error("the database does not answer")),
    );
    const connecting = this.connect().finally(() => {
      this.timeout = undefined;
    });
    return Promise.race([connecting, this.timeout]);
  }

  private async connect(): Promise<IDBPDatabase<Schema>> {
    const disconnect = (): void => {
      this.connection?.close();
      this.connection = undefined;
    };
    const opened = await openDB<Schema>("battle", 1, {
      upgrade(database) {
        database.createObjectStore("games", { keyPath: "file" });
        database.createObjectStore("events");
      },
      // Another tab wants to upgrade or delete the database, and cannot while this one is connected.
      blocking: disconnect,
      terminated: disconnect,
    });
    if (this.connection) opened.close();
    else {
      this.connection = opened;
      this.onOpen();
    }
    return this.connection;
  }
}
