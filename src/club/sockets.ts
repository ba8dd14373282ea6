/** The WebSocket at /api/live. */
import type { Writable } from "node:stream";
import type { FastifyBaseLogger } from "fastify";
import type { WebSocket } from "ws";
import type { SocketMove } from "../game/events.ts";
import { Refusal } from "../game/refusal.ts";
import type { Follower, Followers } from "./followers.ts";
import type { Games } from "./games.ts";
import { type Gate, signedIn } from "./gate.ts";
import { MOST_UNSENT_BYTES } from "./limits.ts";
import { parseSocketRequest, validateMove } from "./messages.ts";

/** A socket that does not answer one ping before the next is closed. Pings also keep proxies from closing it. */
const PING_MS = 25_000;
/** Messages wait their turn in memory, so a sender may not run further ahead than this. */
const MOST_UNANSWERED = 256;
/** WebSocket close codes. */
const [REFUSED, TRY_LATER] = [1008, 1013];

export interface SocketParts {
  readonly gate: Gate;
  readonly games: Games;
  readonly followers: Followers;
  readonly log: FastifyBaseLogger;
}

export class ClubSocket implements Follower {
  readonly games = new Map<string, number>();
  member?: string;
  private token?: string;
  private queue = Promise.resolve();
  private unanswered = 0;
  private isAlive = true;

  constructor(
    private readonly socket: WebSocket,
    /** The connection under the socket. */
    private readonly stream: Writable,
    private readonly address: string,
    private readonly parts: SocketParts,
  ) {
    const pings = setInterval(() => this.ping(), PING_MS);
    socket.on("pong", () => {
      this.isAlive = true;
    });
    socket.on("message", (data) => {
      if (++this.unanswered > MOST_UNANSWERED) return socket.terminate();
      this.inTurn(() => this.take(String(data)).finally(() => this.unanswered--));
    });
    socket.on("close", () => {
      clearInterval(pings);
      parts.followers.remove(this);
    });
  }

  send(message: Parameters<Follower["send"]>[0]): void {
    const { socket, stream } = this;
    // Messages that are sent together, such as a move's events and its answer, go out in one write.
    if (!stream.writableCorked) {
      if (socket.bufferedAmount > MOST_UNSENT_BYTES) socket.terminate();
      stream.cork();
      process.nextTick(() => stream.uncork());
    }
    if (this.isOpen) socket.send(JSON.stringify(message));
  }

  fail(error: unknown, game?: string): void {
    if (error instanceof Refusal) {
      this.send({ say: "refused", ...error.toJSON(), game });
      if (game === undefined) this.socket.close(REFUSED);
    } else {
      this.parts.log.error({ err: error }, "a socket failed");
      this.socket.close(TRY_LATER);
    }
  }

  /** Ends the connection if its player has been removed. */
  checkToken(signIn: (token: string) => Promise<unknown>): void {
    const { token } = this;
    if (token) this.inTurn(() => signIn(token));
  }

  private inTurn(work: () => Promise<unknown>): void {
    const run = async (): Promise<void> => void (this.isOpen && (await work()));
    this.queue = this.queue.then(run).catch((error) => this.fail(error));
  }

  private get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  private async take(text: string): Promise<void> {
    const { gate, followers } = this.parts;
    const request = parseSocketRequest(text);
    if (request.say === "sign-in") {
      if (this.token || this.games.size > 0)
        throw new Refusal("out-of-order", "sign-in must be the first message");
      this.member = await gate.admit(this.address, request.token);
      this.token = request.token;
      return;
    }
    gate.countRequest(this.member ?? this.address);
    if (request.say === "move") return this.move(request);
    if (request.say === "follow") followers.follow(this, request.game, request.from ?? 0);
    if (request.say === "unfollow") followers.unfollow(this, request.game);
    if (request.say === "ping") this.send(request);
    if (request.say === "follow-lobby") {
      gate.assertMaySeeLobby(this.member);
      followers.lobby.add(this);
    }
  }

  private async move({ game, move }: SocketMove): Promise<void> {
    try {
      const [player, valid] = [signedIn(this.member), validateMove(move)];
      const { next } = await this.parts.games.change(game, (loaded) => loaded.move(player, valid));
      this.send({ say: "stored", game, next });
    } catch (error) {
      this.fail(error, game);
    }
  }

  private ping(): void {
    if (this.isAlive) this.socket.ping();
    else this.socket.terminate();
    this.isAlive = false;
  }
}
