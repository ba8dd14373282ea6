/** The parts of a club, put together. It knows nothing of HTTP, so `battle club` uses it too. */
import { asRefusal } from "../game/refusal.ts";
import { randomCode } from "../net/secrets.ts";
import { nodeThread } from "../platform/node/thread.ts";
import { type Clock, systemClock } from "../referee/clock.ts";
import { Games } from "./games.ts";
import { type ClubLimits, clubLimits } from "./limits.ts";
import type { SlowThread } from "./loaded-game.ts";
import { KeyedQueues } from "./queues.ts";
import * as slowWork from "./slow-work.ts";
import type { Append } from "./store/appender.ts";
import { GameStore, UNFINISHED } from "./store/game-store.ts";
import { Members } from "./store/members.ts";
import type { ChangeNotice, ClubDatabase } from "./store/tables.ts";
import { Uptime } from "./store/uptime.ts";

export interface ClubOptions {
  readonly limits?: ClubLimits;
  readonly clock?: Clock;
  /** For tests that make the clock jump: see `Uptime`. */
  readonly downAfterMs?: number;
}

export class Club {
  readonly limits: ClubLimits;
  readonly members: Members;
  readonly store: GameStore;
  readonly uptime: Uptime;
  readonly games: Games;
  /** Each player starts one game at a time, so that many requests at once cannot pass the limit together. */
  readonly starts = new KeyedQueues();
  readonly thread: SlowThread = nodeThread("club", { localWork: slowWork });
  /** Told of each append that this process stores. */
  onStored = (_append: Append): void => {};
  /** Told of each challenge that this process stores. */
  onNotice = (_notice: ChangeNotice): void => {};

  constructor(
    readonly database: ClubDatabase,
    { limits = clubLimits(), clock = systemClock, downAfterMs }: ClubOptions = {},
  ) {
    this.limits = limits;
    this.members = new Members(database, clock);
    this.store = new GameStore(database);
    this.uptime = new Uptime(database.db, clock, downAfterMs);
    const { store, uptime, thread } = this;
    this.games = new Games({
      database,
      store,
      uptime,
      thread,
      clock,
      onStored: (append) => this.onStored(append),
    });
  }

  /** It is made with the club, and is the same for all its processes. */
  async invitation(): Promise<string> {
    return (await this.database.db.selectFrom("club").select("invite").executeTakeFirstOrThrow()).invite;
  }

  async replaceInvitation(): Promise<string> {
    await this.database.db.updateTable("club").set({ invite: randomCode() }).execute();
    return this.invitation();
  }

  /** The player's games are called off where that is still allowed, and resigned where it is not. */
  async removePlayer(name: string): Promise<void> {
    const member = await this.members.named(name);
    await this.members.remove(member);
    for (const { id } of await this.store.of(member, UNFINISHED, Number.MAX_SAFE_INTEGER))
      await this.games
        .change(id, (game) => game.callOff(member))
        .catch(() => this.games.change(id, (game) => game.move(member, { type: "resign" })))
        .catch(asRefusal);
  }

  async close(): Promise<void> {
    await this.games.whenIdle();
    await Promise.all([this.thread.stop(), this.database.close()]);
  }
}
