/** The games in this browser. If storage fails, a game goes on in memory and is written once storage works again. */

import type { GameEvent } from "../../game/events.ts";
import { quote, Refusal } from "../../game/refusal.ts";
import { taskQueue } from "../../game/tasks.ts";
import { audit } from "../../log/audit.ts";
import { formatLog } from "../../log/format.ts";
import { migrateLog } from "../../log/migrate.ts";
import { randomHex } from "../../net/secrets.ts";
import { logName, type OpenLog } from "../../referee/open-log.ts";
import { type Outline, outlineOf } from "../../referee/saved-game.ts";
import { Database, type Row } from "./database.ts";

export interface StoredGame {
  row: Row;
  events: readonly GameEvent[];
  /** How many of the events the database has. */
  stored: number;
  /** Set while the database lacks the latest change. */
  isUnsaved?: boolean;
}

/** Why a log from a file cannot be played on. */
type Flaws = Pick<Row, "damage" | "obstacle">;

export type StorageProblem = "full" | "outdated" | "refused";

/** By the name of the error. */
const STORAGE_PROBLEMS: Readonly<Record<string, StorageProblem>> = {
  QuotaExceededError: "full",
  VersionError: "outdated",
};

export const OPENED_ELSEWHERE = "this game has been opened in another tab, and goes on there";

function factsOf(events: readonly GameEvent[]): Outline & Pick<Row, "isFoul"> {
  return { ...outlineOf(events), isFoul: audit(events) !== undefined };
}

export class SavedGames {
  /** Called when storage fails, and with no problem once everything is saved again. */
  onStorageProblem = (_problem?: StorageProblem): void => {};
  /** Called when another tab takes a game over, or deletes it. */
  onOpenedElsewhere = (_file: string): void => {};
  private readonly queue = taskQueue();
  readonly database = new Database(() => void this.queue(() => this.catchUp()));
  /** The games that this tab may write to. Each is whole here, in case the database loses it. */
  private readonly owned = new Map<string, StoredGame>();
  private readonly tabs = new BroadcastChannel("battle");
  private hasStorageProblem = false;
  private hasAskedToPersist = false;

  constructor() {
    this.tabs.onmessage = ({ data: file }) => {
      if (!this.owned.get(file)?.isUnsaved) this.owned.delete(file);
      this.onOpenedElsewhere(file);
    };
  }

  get hasUnsaved(): boolean {
    return this.unsaved.length > 0;
  }

  /** The latest first. */
  list(): Promise<Row[]> {
    return this.queue(async () => {
      const stored = (await this.database.rows().catch((error) => this.report(error))) ?? [];
      const rows = new Map(stored.map((row) => [row.file, row]));
      for (const [file, kept] of this.owned) {
        kept.isUnsaved ||= !rows.has(file);
        if (kept.isUnsaved) rows.set(file, kept.row);
      }
      if (this.hasUnsaved) await this.catchUp();
      return [...rows.values()].sort((a, b) => b.modified.getTime() - a.modified.getTime());
    });
  }

  read(file: string): Promise<StoredGame> {
    return this.queue(() => this.load(file));
  }

  /** Saves a new game under the first name that is free. */
  create(events: readonly GameEvent[], name?: string, flaws?: Flaws): Promise<OpenLog> {
    return this.queue(async () => {
      const now = new Date();
      for (let copy = 1; ; copy++) {
        const file = !name ? logName(now, copy) : copy > 1 ? name.replace(/(\.\w+)?$/, `-${copy}$1`) : name;
        const row = { ...factsOf(events), ...flaws, file, modified: now, owner: randomHex() };
        const kept = { row, events, stored: 0 };
        if (this.owned.has(file) || !(await this.save(kept))) continue;
        this.owned.set(file, kept);
        return this.logOf(kept);
      }
    });
  }

  /** Adds a log from a file. Where it is a copy of a saved game, one game is kept, with the events of the longer. */
  async import(events: readonly GameEvent[], name: string, flaws: Flaws = {}): Promise<StoredGame> {
    const text = formatLog(events);
    for (const { file, start, damage, secrets } of await this.list()) {
      if (start?.at !== events[0].at) continue;
      const saved = await this.read(file);
      const savedText = formatLog(saved.events);
      if (damage === flaws.damage && savedText.startsWith(text)) return saved;
      // A damaged file must not spoil a valid game, and a network game takes its events only from the host.
      if (flaws.damage || secrets || !text.startsWith(savedText)) continue;
      const kept = await this.takeOver(file);
      await this.change(
        kept,
        { damage: undefined, obstacle: flaws.obstacle },
        events.slice(kept.events.length),
      );
      return kept;
    }
    return this.read((await this.create(events, name, flaws)).path);
  }

  /** Only the tab that opened a game last may write to it. */
  async reopen(file: string): Promise<StoredGame & { log: OpenLog }> {
    const kept = await this.takeOver(file);
    return { ...kept, log: this.logOf(kept) };
  }

  remove(file: string): Promise<void> {
    return this.queue(async () => {
      this.owned.delete(file);
      this.tabs.postMessage(file);
      await this.database.remove(file).catch((error) => this.report(error));
    });
  }

  private get unsaved(): StoredGame[] {
    return [...this.owned.values()].filter(({ isUnsaved }) => isUnsaved);
  }

  private async load(file: string, owner?: string): Promise<StoredGame> {
    const inMemory = this.owned.get(file);
    if (inMemory?.isUnsaved) return { ...inMemory };
    const read = await this.database.read(file, owner).catch((error) => this.report(error));
    if (read) return { ...read, events: migrateLog(read.events), stored: read.events.length };
    if (inMemory) return { ...inMemory };
    throw new Refusal(
      "unreadable",
      `this browser has no game ${quote(file)}: open its log here, if you have it`,
    );
  }

  private takeOver(file: string): Promise<StoredGame> {
    return this.queue(async () => {
      const kept = await this.load(file, randomHex());
      this.owned.set(file, kept);
      this.tabs.postMessage(file);
      return kept;
    });
  }

  private logOf(kept: StoredGame): OpenLog {
    return {
      path: kept.row.file,
      append: (events) => this.change(kept, {}, events),
      keepSecrets: (secrets) => this.change(kept, { secrets }),
      dropSecrets: () => void this.change(kept, { secrets: undefined }).catch(() => {}),
      close() {},
    };
  }

  private change(kept: StoredGame, changes: Partial<Row>, added: readonly GameEvent[] = []): Promise<void> {
    return this.queue(async () => {
      const { file } = kept.row;
      if (this.owned.get(file) !== kept) throw new Refusal("locked", OPENED_ELSEWHERE);
      kept.events = [...kept.events, ...added];
      kept.row = {
        ...kept.row,
        ...factsOf(kept.events),
        ...changes,
        summary: undefined,
        modified: new Date(),
      };
      // No other tab can have opened a game that was never stored: it only shares a name, and stays in memory.
      if (!(await this.save(kept)) && kept.stored > 0) {
        this.owned.delete(file);
        throw new Refusal("locked", OPENED_ELSEWHERE);
      }
      if (this.hasStorageProblem && !kept.isUnsaved) await this.catchUp();
      if (!kept.row.untouched) this.askToPersist();
    });
  }

  /** False if the stored game of this name is another tab's. */
  private async save(kept: StoredGame): Promise<boolean> {
    try {
      if (!(await this.database.write(kept.row, kept.events, kept.stored))) return false;
      [kept.stored, kept.isUnsaved] = [kept.events.length, false];
    } catch (error) {
      kept.isUnsaved = true;
      this.report(error);
    }
    return true;
  }

  /** Saves the games that the database did not take earlier. */
  private async catchUp(): Promise<void> {
    for (const kept of this.unsaved) await this.save(kept);
    if (!this.hasStorageProblem || this.hasUnsaved) return;
    this.hasStorageProblem = false;
    this.onStorageProblem();
  }

  /** Asks the browser not to delete the games when it is short of space. Firefox asks the person, so it waits for a move. */
  private askToPersist(): void {
    if (this.hasAskedToPersist) return;
    this.hasAskedToPersist = true;
    // A page that is served over plain HTTP has no `storage`.
    navigator.storage?.persist().catch(() => {});
  }

  private report(error: unknown): undefined {
    this.hasStorageProblem = true;
    this.onStorageProblem(STORAGE_PROBLEMS[(error as Error | undefined)?.name ?? ""] ?? "refused");
  }
}
