/** Who follows which game on a socket of this process, and sending them what has been stored. */
import type {
  ClubGame,
  ClubPing,
  GameEvent,
  GameUpdate,
  LobbyChanged,
  SocketMoveStored,
  SocketRefusal,
} from "../game/events.ts";
import { Refusal } from "../game/refusal.ts";
import type { Club } from "./club.ts";
import { LobbyNews } from "./lobby-news.ts";
import { type Append, noticesOf } from "./store/appender.ts";
import { eventsIn } from "./store/log-rows.ts";
import type { ChangeNotice, GameRow } from "./store/tables.ts";
import { waitedIn } from "./store/uptime.ts";
import { asSeenBy, describeGame, eventsFor } from "./views.ts";

export interface Follower {
  readonly member?: string;
  /** The next `seq` that it needs, by the id of each game that it follows. */
  readonly games: Map<string, number>;
  send(message: GameUpdate | LobbyChanged | SocketMoveStored | SocketRefusal | ClubPing): void;
  /** Tells of a failure in one game, or without a game ends the connection. */
  fail(error: unknown, game?: string): void;
}

export class Followers {
  private readonly byGame = new Map<string, Set<Follower>>();
  readonly lobby = new LobbyNews();
  /** Games that are being read, and whether each must be read again afterwards. */
  private readonly reading = new Map<string, boolean>();

  constructor(private readonly club: Club) {}

  follow(follower: Follower, game: string, from: number): void {
    const most = this.club.limits.gamesPerSocket;
    if (follower.games.size >= most && !follower.games.has(game))
      throw new Refusal("too-many", `the limit is ${most} games on a socket: unfollow one`);
    follower.games.set(game, from);
    this.byGame.set(game, (this.byGame.get(game) ?? new Set()).add(follower));
    void this.refresh(game);
  }

  unfollow(follower: Follower, game: string): void {
    follower.games.delete(game);
    const followers = this.byGame.get(game);
    if (followers?.delete(follower) && followers.size === 0) this.byGame.delete(game);
    this.lobby.tellIfMissed(follower);
  }

  remove(follower: Follower): void {
    this.lobby.remove(follower);
    for (const game of follower.games.keys()) this.unfollow(follower, game);
  }

  /** An ordinary move of this process goes straight to those who are up to date. Anything else is read back. */
  onStored(append: Append): void {
    const { before, after, events } = append;
    const followers = [...(this.byGame.get(after.id) ?? [])];
    const isDirect =
      before.status === after.status &&
      !this.reading.has(after.id) &&
      followers.every(({ games }) => games.get(after.id) === before.next);
    if (isDirect) for (const follower of followers) update(follower, after, events, 0);
    for (const notice of noticesOf(append)) isDirect ? this.lobby.note(notice) : this.onNotice(notice);
  }

  onNotice(notice: ChangeNotice): void {
    for (const game of notice.game ? [notice.game] : this.byGame.keys()) void this.refresh(game);
    this.lobby.note(notice);
  }

  /** One read at a time for each game, so that an older status never follows a newer one. */
  private async refresh(game: string): Promise<void> {
    if (this.reading.has(game)) return void this.reading.set(game, true);
    do {
      this.reading.set(game, false);
      const followers = [...(this.byGame.get(game) ?? [])];
      if (followers.length === 0) break;
      await this.sendStored(game, followers).catch((error) => {
        for (const follower of followers) this.drop(follower, game, error);
      });
    } while (this.reading.get(game));
    this.reading.delete(game);
  }

  private async sendStored(game: string, followers: readonly Follower[]): Promise<void> {
    const { club } = this;
    const wanted = followers.map(({ games }) => games.get(game) ?? 0);
    const from = Math.min(...wanted);
    const row = await club.store.read(game);
    const events = from < row.next ? eventsIn(...(await club.store.appends(row, from))) : [];
    const info = await describeGame(club, row);
    const waited = waitedIn(row, await club.uptime.now());
    for (const [index, follower] of followers.entries()) {
      const next = wanted[index];
      // It has left meanwhile, or asked again from another seq.
      if (follower.games.get(game) !== next) continue;
      const unsent = events.filter(({ seq }) => seq >= next);
      if (next <= row.next) update(follower, row, unsent, waited, info);
      else
        this.drop(follower, game, new Refusal("bad-seq", `the log has ${row.next} events: follow it from 0`));
    }
  }

  private drop(follower: Follower, game: string, error: unknown): void {
    this.unfollow(follower, game);
    follower.fail(error, game);
  }
}

function update(
  follower: Follower,
  row: GameRow,
  events: readonly GameEvent[],
  waited: number,
  info?: ClubGame,
): void {
  const { member } = follower;
  follower.games.set(row.id, row.next);
  follower.send({
    say: "update",
    game: row.id,
    events: eventsFor(row, events, member),
    waited,
    info: info && asSeenBy(info, member),
  });
}
