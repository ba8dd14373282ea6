/** The one socket to a club. It follows games and the lobby, and follows them again after every break. */
import { type Actor, createActor, fromCallback, fromPromise } from "xstate";
import {
  type ClubSocketEvent,
  type ClubSocketOrder,
  clubConnectionMachine,
} from "../../../machines/club-client.ts";
import { isGameUpdate, isSocketRefusal } from "../../../schemas/generated/validators.js";
import type { SocketRequest } from "../../club/messages.ts";
import type { GameUpdate } from "../../game/events.ts";
import { taskQueue } from "../../game/tasks.ts";
import { isRecord } from "../../log/validate.ts";
import type { PeerSocket } from "../../net/connection.ts";
import { type ClubApi, checked, isTemporary, jsonIn, refusalByClub } from "./api.ts";

export interface GameFollower {
  /** How many events it holds. */
  held(): number;
  /** The events of the update are the next ones. Any failure but a temporary one ends the following. */
  take(update: GameUpdate): void | Promise<void>;
  fail(error: unknown): void;
}

export interface ConnectionOwner {
  readonly api: ClubApi;
  dial(address: string): PeerSocket;
  loadLobby(): Promise<void>;
  /** The club no longer knows the token. */
  signOut(): void;
}

export class ClubConnection {
  private readonly chart: Actor<typeof clubConnectionMachine>;
  private readonly followers = new Map<string, GameFollower>();
  private readonly inOrder = taskQueue();
  private socket?: PeerSocket;

  constructor(private readonly owner: ConnectionOwner) {
    const actors = {
      socket: fromCallback<ClubSocketOrder>(({ sendBack, receive }) => {
        receive(() => this.send({ say: "ping" }));
        return this.open(sendBack);
      }),
      loadLobby: fromPromise(() => owner.loadLobby()),
    };
    this.chart = createActor(clubConnectionMachine.provide({ actors }));
  }

  /** The first call has failed, or a later one has been cut. */
  get isLost(): boolean {
    return this.chart.getSnapshot().context.failures > 0;
  }

  get isLive(): boolean {
    return this.chart.getSnapshot().hasTag("live");
  }

  start(): void {
    this.chart.start();
  }

  stop(): void {
    this.socket = undefined;
    this.chart.stop();
  }

  /** For a device that has slept, and for a new token. */
  redial(): void {
    this.chart.send({ type: "redial" });
  }

  /** It is loaded as if the club had told of a change, and so again until that works. */
  reloadLobby(): void {
    if (this.chart.getSnapshot().status === "active") this.chart.send({ type: "lobbyChanged" });
  }

  follows(game: string): boolean {
    return this.followers.has(game);
  }

  subscribe(listener: () => void, signal: AbortSignal): void {
    if (!signal.aborted) signal.addEventListener("abort", this.chart.subscribe(listener).unsubscribe);
  }

  follow(game: string, follower: GameFollower, signal: AbortSignal): void {
    if (signal.aborted) return;
    this.followers.set(game, follower);
    this.send({ say: "follow", game, from: follower.held() });
    signal.addEventListener("abort", () => this.unfollow(game, follower));
  }

  private unfollow(game: string, follower: GameFollower): void {
    if (this.followers.get(game) !== follower) return;
    this.followers.delete(game);
    this.send({ say: "unfollow", game });
  }

  private send(request: SocketRequest): void {
    if (this.socket?.isOpen) this.socket.send(JSON.stringify(request));
  }

  /** Returns the way to close it. */
  private open(tell: (event: ClubSocketEvent) => void): () => void {
    const socket = this.owner.dial(`${this.owner.api.url.replace(/^http/, "ws")}api/live`);
    this.socket = socket;
    socket.listen({
      opened: () => this.greet(),
      message: (text) => {
        if (socket !== this.socket) return;
        tell({ type: "heard" });
        this.inOrder(async () => socket === this.socket && this.take(jsonIn(text))).catch(() =>
          tell({ type: "dropped" }),
        );
      },
      pong() {},
      closed: () => tell({ type: "dropped" }),
    });
    return () => socket.close();
  }

  private greet(): void {
    const { token } = this.owner.api;
    if (token) this.send({ say: "sign-in", token });
    for (const [game, follower] of this.followers) this.send({ say: "follow", game, from: follower.held() });
    this.send({ say: token ? "follow-lobby" : "ping" });
  }

  /** Messages of other kinds may come from a newer club, and are ignored. */
  private async take(message: unknown): Promise<void> {
    if (!isRecord(message)) return;
    if (message.say === "lobby") return this.reloadLobby();
    if (message.say === "refused" && message.code === "unauthorized") return this.owner.signOut();
    const game = String(message.game);
    const follower = this.followers.get(game);
    try {
      if (message.say === "refused") throw refusalByClub(checked(isSocketRefusal, message));
      if (message.say === "update" && follower) await takeNew(follower, checked(isGameUpdate, message));
    } catch (error) {
      if (isTemporary(error) || !follower) throw error;
      this.unfollow(game, follower);
      follower.fail(error);
    }
  }
}

/** After a second "follow", updates for the first may still be on their way. */
async function takeNew(follower: GameFollower, update: GameUpdate): Promise<void> {
  const held = follower.held();
  const events = update.events.filter(({ seq }) => seq >= held);
  if (events.length === 0 || events[0].seq === held) await follower.take({ ...update, events });
}
