/** One player at one club: the API, the socket, the lobby as it now stands, and whose turn it is. */
import { waitsForYou } from "../../club/standing.ts";
import type { DebuggerOptions } from "../../debugger/debugger.ts";
import type { ClubGame, ClubLobby, GameEvent, Me } from "../../game/events.ts";
import { Refusal } from "../../game/refusal.ts";
import type { Reading } from "../../log/parse.ts";
import type { PeerSocket } from "../../net/connection.ts";
import type { MaybePromise } from "../../players/agent.ts";
import type { Settings } from "../platform.ts";
import type { OpenedReplay } from "../replay/replay.ts";
import { ClubApi } from "./api.ts";
import { callInWords } from "./club-words.ts";
import { ClubConnection } from "./connection.ts";
import { sendWaitingMoves } from "./outbox.ts";

/** What a club's client needs of a terminal or a page. */
export interface ClubDevice {
  readonly url: string;
  /** Private storage for this club alone: the token, the invitation, the last challenge and unsent moves. */
  readonly account: Settings;
  dial(address: string): PeerSocket;
  /** How many games wait for the person. `call` is about one that has only just begun to. */
  alert(
    waiting: number,
    call?: { readonly text: string; readonly game: string; readonly isShown: boolean },
  ): void;
  replayOf(reading: Reading, options: DebuggerOptions): OpenedReplay;
  /** Puts a whole log among the saved games. */
  keep(file: string, events: readonly GameEvent[]): MaybePromise<void>;
  /** Returns what to tell the person, if anything. */
  download(file: string, events: readonly GameEvent[]): string | undefined;
  /** Keeps the screen in a page's address, for a reload. */
  showPlace?(place: Readonly<Record<string, string>>): void;
  /** Gives the way to ask for leave to show notifications, while that can be asked. */
  notificationRequest?(): (() => Promise<unknown>) | undefined;
}

export class ClubClient {
  readonly api: ClubApi;
  readonly connection: ClubConnection;
  me?: Me;
  lobby?: ClubLobby;
  /** The game on the screen, which knows sooner than the lobby whether it waits. */
  private shown?: { readonly game: ClubGame; readonly waits: boolean };
  private waiting: ReadonlySet<string> = new Set();
  private readonly listeners = new Set<() => void>();

  constructor(readonly device: ClubDevice) {
    this.api = new ClubApi(device.url, device.account);
    this.connection = new ClubConnection({
      api: this.api,
      dial: device.dial,
      loadLobby: () => this.loadLobby().then(() => this.sendWaitingMoves()),
      signOut: () => this.signOut(),
    });
  }

  /** The listener is called when the lobby or the connection may have changed. */
  subscribe(listener: () => void, signal: AbortSignal): void {
    if (signal.aborted) return;
    this.listeners.add(listener);
    signal.addEventListener("abort", () => this.listeners.delete(listener));
    this.connection.subscribe(listener, signal);
  }

  /** Runs a request that brings a new token. */
  async signIn(request: (api: ClubApi) => Promise<void>): Promise<void> {
    await request(this.api);
    this.me = this.lobby = undefined;
    this.api.isTokenRefused = false;
    this.connection.redial();
  }

  async loadLobby(): Promise<void> {
    const isFirst = !this.lobby;
    try {
      this.me ??= await this.api.me();
      this.lobby = await this.api.lobby();
    } catch (error) {
      if (error instanceof Refusal && error.code === "unauthorized") return this.signOut();
      throw error;
    }
    // What was waiting before the person came is no news.
    if (isFirst) this.waiting = new Set(this.gamesWaiting.map(({ id }) => id));
    this.changed();
  }

  /** Without a game, none is on the screen. */
  noteShown(game?: ClubGame, waits = false): void {
    const { shown, lobby } = this;
    // The lobby may be a moment behind the game that is left.
    if (!game && shown && lobby) this.lobby = withWaiting(lobby, shown.game.id, shown.waits);
    this.shown = game && { game, waits };
    this.alert();
  }

  /** A game that is open sends its own. */
  private sendWaitingMoves(): Promise<void> {
    const games = (this.lobby?.mine ?? []).filter(({ id }) => !this.connection.follows(id));
    return sendWaitingMoves(this.api, this.device.account, games);
  }

  /** The token is kept, since the club may only have been started with the wrong database. A new name replaces it. */
  private signOut(): void {
    this.api.isTokenRefused = true;
    this.me = this.lobby = undefined;
    this.changed();
  }

  private changed(): void {
    this.alert();
    for (const listener of [...this.listeners]) listener();
  }

  private get gamesWaiting(): ClubGame[] {
    const { shown, lobby } = this;
    const others = (lobby?.mine ?? []).filter((game) => game.id !== shown?.game.id && waitsForYou(game));
    return shown?.waits ? [shown.game, ...others] : others;
  }

  private alert(): void {
    const { shown, gamesWaiting: games } = this;
    const fresh = games.find(({ id }) => !this.waiting.has(id));
    this.waiting = new Set(games.map(({ id }) => id));
    const call = fresh && { text: callInWords(fresh), game: fresh.id, isShown: fresh === shown?.game };
    this.device.alert(games.length, call);
  }
}

function withWaiting(lobby: ClubLobby, id: string, waits: boolean): ClubLobby {
  const changed = (game: ClubGame): ClubGame => ({
    ...game,
    waitingFor: waits && game.you ? [game.you] : [],
  });
  return { ...lobby, mine: lobby.mine.map((game) => (game.id === id ? changed(game) : game)) };
}
