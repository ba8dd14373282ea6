/** Carries out requests on games: one at a time for each game, and again if another process came first. */
import { setTimeout as sleep } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import { asRefusal, Refusal } from "../game/refusal.ts";
import type { Clock } from "../referee/clock.ts";
import { LoadedGame, type SlowThread } from "./loaded-game.ts";
import { KeyedQueues } from "./queues.ts";
import { type Append, Appender } from "./store/appender.ts";
import { type GameStore, UNFINISHED } from "./store/game-store.ts";
import type { ClubDatabase, GameRow } from "./store/tables.ts";
import type { Uptime } from "./store/uptime.ts";

/** Gives the change to store, or none if the request has been carried out before. */
type GameRequest = (game: LoadedGame) => Append | Promise<Append | undefined>;

/** After this long without a request, a game is only in the database. */
const IDLE_MS = 30_000;
const MOST_LOADED = 5_000;
const MOST_ATTEMPTS = 20;
const MOST_EXPIRED_AT_ONCE = 500;

export interface GamesParts {
  readonly database: ClubDatabase;
  readonly store: GameStore;
  readonly uptime: Uptime;
  readonly thread: SlowThread;
  readonly clock: Clock;
  /** Told of each change once it is stored. */
  onStored(append: Append): void;
}

export class Games {
  private readonly loaded = new LRUCache<string, LoadedGame>({
    max: MOST_LOADED,
    ttl: IDLE_MS,
    updateAgeOnGet: true,
  });
  private readonly queues = new KeyedQueues();
  private readonly appender: Appender;

  constructor(private readonly parts: GamesParts) {
    this.appender = new Appender(parts.database);
  }

  /** Resolves to the game once the change is stored. */
  change(id: string, request: GameRequest): Promise<GameRow> {
    return this.queues.add(id, () => this.carryOut(id, request));
  }

  /** Every process does this. Each timeout is an append, so only one of them decides it. */
  async expireOverdue(): Promise<void> {
    this.loaded.purgeStale();
    const { time, downtime } = await this.parts.uptime.now();
    const ids = await this.parts.store.overdue(time - downtime, MOST_EXPIRED_AT_ONCE);
    await Promise.all(ids.map((id) => this.change(id, (game) => game.expire()).catch(asRefusal)));
  }

  whenIdle(): Promise<void> {
    return this.queues.whenIdle();
  }

  private async carryOut(id: string, request: GameRequest): Promise<GameRow> {
    for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
      const game = this.loaded.get(id) ?? (await this.load(id));
      try {
        const { time, downtime } = await this.parts.uptime.now();
        // A result that was overtaken needs a later time.
        game.setTime({ time: time + attempt, downtime });
        const { isOverdue } = game;
        const append = await (isOverdue ? game.expire() : request(game));
        if (!append) return game.row;
        if (!(await this.store(game, append))) await sleep(5 * attempt);
        else if (!isOverdue) return game.row;
      } catch (error) {
        if (game.isAhead || !(error instanceof Refusal)) this.loaded.delete(id);
        // The request may be right after all, if another process has changed the game.
        else if (await this.catchUp(game, await this.parts.store.read(id))) continue;
        throw error;
      }
    }
    throw new Refusal("unavailable", "this game is being changed too often: try again");
  }

  private async store(game: LoadedGame, append: Append): Promise<boolean> {
    const isStored = await this.appender.append(append);
    if (!isStored || !UNFINISHED.includes(append.after.status)) this.loaded.delete(append.after.id);
    if (!isStored) return false;
    game.markStored(append);
    this.parts.onStored(append);
    return true;
  }

  private async load(id: string): Promise<LoadedGame> {
    const { store, thread, clock } = this.parts;
    const row = await store.read(id);
    const game = new LoadedGame(row, thread, clock);
    await game.catchUp(row, await store.appends(row));
    if (UNFINISHED.includes(row.status)) this.loaded.set(id, game);
    return game;
  }

  /** Resolves to whether there was anything new. */
  private async catchUp(game: LoadedGame, row: GameRow): Promise<boolean> {
    if (row.next === game.row.next && row.status === game.row.status) return false;
    await game.catchUp(row, await this.parts.store.appends(row, game.length));
    return true;
  }
}
