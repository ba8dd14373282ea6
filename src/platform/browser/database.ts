/** The browser's own store of games: a row for each, and a record for each event. */
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { GameSummary } from "../../coach/summary.ts";
import type { GameEvent, Secrets } from "../../game/events.ts";
import type { SavedGame } from "../../referee/saved-game.ts";

export interface Row extends SavedGame {
  /** Only the opening of the log that bears this may write to it. */
  readonly owner: string;
  readonly secrets?: Secrets;
  /** Where the file that it was read from went wrong. */
  readonly damage?: string;
  /** Whether the audit fails. */
  readonly isFoul?: boolean;
  readonly summary?: GameSummary;
}

interface Schema extends DBSchema {
  games: { key: string; value: Row };
  events: { key: [file: string, seq: number]; value: GameEvent };
}

/** Some browsers never answer, in place of refusing. */
const PATIENCE_MS = 5_000;

const eventsOf = (file: string): IDBKeyRange =>
  IDBKeyRange.bound([file, 0], [file, Number.POSITIVE_INFINITY]);

/** Every method rejects where storage is refused or full. */
export class Database {
  private connection?: Promise<IDBPDatabase<Schema>>;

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

  /** Writes the row and its new events, all or none. Resolves to false if the game is no longer, or not yet, its owner's. */
  async write(row: Row, events: readonly GameEvent[], isNew: boolean): Promise<boolean> {
    const transaction = (await this.open()).transaction(["games", "events"], "readwrite");
    const [games, log] = [transaction.objectStore("games"), transaction.objectStore("events")];
    // All is asked for at once, and undone if need be, since a tap's answer waits for each round trip.
    const before = games.get(row.file);
    const done = Promise.allSettled([before, transaction.done]);
    try {
      for (const event of events) log.put(event, [row.file, event.seq]).catch(() => {});
      games.put(row).catch(() => {});
      if ((await before)?.owner !== (isNew ? undefined : row.owner)) {
        transaction.abort();
        return false;
      }
    } catch (error) {
      // A request that throws at once leaves the others standing.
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

  private open(): Promise<IDBPDatabase<Schema>> {
    const forget = (): void => {
      this.connection = undefined;
    };
    this.connection ??= new Promise((resolve, reject) => {
      setTimeout(reject, PATIENCE_MS, new Error("it does not answer"));
      const upgrade = (database: IDBPDatabase<Schema>): void => {
        database.createObjectStore("games", { keyPath: "file" });
        database.createObjectStore("events");
      };
      openDB<Schema>("battle", 1, { upgrade, terminated: forget }).then(resolve, reject);
    });
    return this.connection;
  }
}
