/** The games in this browser. One that storage will not take goes on in memory, and is written as soon as it will. */
import type { GameEvent } from "../../game/events.ts";
import { quote, Refusal } from "../../game/refusal.ts";
import { audit } from "../../log/audit.ts";
import { migrateLog } from "../../log/migrate.ts";
import { randomHex } from "../../net/secrets.ts";
import { logName, type OpenLog } from "../../referee/open-log.ts";
import { type Outline, outlineOf } from "../../referee/saved-game.ts";
import { Database, type Row } from "./database.ts";

export interface Kept {
  row: Row;
  events: readonly GameEvent[];
  /** How many of the events the database has. */
  stored: number;
}

export type Trouble = "full" | "refused";

export const TAKEN = "this game has been opened in another tab, and goes on there";

/** A game that is won goes on until the other side has its last events. */
export function resumes({ win, obstacle, secrets }: Row): boolean {
  return !!secrets || (!win && !obstacle);
}

function factsOf(events: readonly GameEvent[]): Outline & Pick<Row, "isFoul"> {
  return { ...outlineOf(events), isFoul: audit(events) !== undefined };
}

export class SavedGames {
  /** Told when storage fails, and without a trouble when it has all again. */
  onTrouble = (_trouble?: Trouble): void => {};
  /** Told when another tab takes a game over, or deletes it. */
  onTaken = (_file: string): void => {};
  readonly database = new Database();
  private readonly unsaved = new Map<string, Kept>();
  private readonly tabs = new BroadcastChannel("battle");

  constructor() {
    this.tabs.onmessage = ({ data }) => this.onTaken(String(data));
  }

  get hasUnsaved(): boolean {
    return this.unsaved.size > 0;
  }

  /** The latest first. */
  async list(): Promise<Row[]> {
    const stored = (await this.database.rows().catch((error) => this.tell(error))) ?? [];
    return [
      ...stored.filter(({ file }) => !this.unsaved.has(file)),
      ...[...this.unsaved.values()].map(({ row }) => row),
    ].sort((a, b) => b.modified.getTime() - a.modified.getTime());
  }

  async read(file: string, owner?: string): Promise<Kept> {
    const unsaved = this.unsaved.get(file);
    if (unsaved) return unsaved;
    const read = await this.database.read(file, owner).catch((error) => this.tell(error));
    if (!read)
      throw new Refusal(
        "unreadable",
        `this browser has no game ${quote(file)}: open its log here, if you have it`,
      );
    return { ...read, events: migrateLog(read.events), stored: read.events.length };
  }

  /** Under the first name that is free. */
  async create(
    events: readonly GameEvent[],
    name?: string,
    more?: Pick<Row, "damage" | "obstacle">,
  ): Promise<OpenLog> {
    const now = new Date();
    for (let copy = 1; ; copy++) {
      const file = !name ? logName(now, copy) : copy > 1 ? name.replace(/(\.\w+)?$/, `-${copy}$1`) : name;
      const row = { ...factsOf(events), ...more, file, modified: now, owner: randomHex() };
      const kept = { row, events, stored: 0 };
      if (!this.unsaved.has(file) && (await this.save(kept))) return this.logOf(kept);
    }
  }

  /** The tab that opens a game last has it. */
  async reopen(file: string): Promise<Kept & { log: OpenLog }> {
    const kept = await this.read(file, randomHex());
    this.tabs.postMessage(file);
    return { ...kept, log: this.logOf(kept) };
  }

  async remove(file: string): Promise<void> {
    this.unsaved.delete(file);
    this.tabs.postMessage(file);
    await this.database.remove(file).catch((error) => this.tell(error));
  }

  private logOf(kept: Kept): OpenLog {
    let queue = Promise.resolve();
    const change = (changes: Partial<Row>, added: readonly GameEvent[] = []): Promise<void> => {
      const done = queue.then(async () => {
        kept.events = [...kept.events, ...added];
        kept.row = {
          ...kept.row,
          ...factsOf(kept.events),
          ...changes,
          summary: undefined,
          modified: new Date(),
        };
        if (!(await this.save(kept))) throw new Refusal("locked", TAKEN);
      });
      queue = done.catch(() => {});
      return done;
    };
    return {
      path: kept.row.file,
      append: (events) => change({}, events),
      keepSecrets: (secrets) => change({ secrets }),
      dropSecrets: () => void change({ secrets: undefined }).catch(() => {}),
      close() {},
    };
  }

  /** False if the game is another tab's. */
  private async save(kept: Kept): Promise<boolean> {
    const { row, events, stored } = kept;
    try {
      const isOurs = await this.database.write(row, events.slice(stored), stored === 0);
      if (isOurs) kept.stored = events.length;
      if (this.unsaved.delete(row.file) && !this.hasUnsaved) this.onTrouble();
      return isOurs;
    } catch (error) {
      this.unsaved.set(row.file, kept);
      this.tell(error);
      return true;
    }
  }

  private tell(error: unknown): undefined {
    this.onTrouble((error as Error | undefined)?.name === "QuotaExceededError" ? "full" : "refused");
  }
}
