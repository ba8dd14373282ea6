/** The WebSocket at /api/live. It only tells: moves are made over HTTP. */
import type { FastifyBaseLogger } from "fastify";
import type { WebSocket } from "ws";
import { Refusal } from "../game/refusal.ts";
import type { Follower, Followers } from "./followers.ts";
import type { Gate } from "./gate.ts";
import { MOST_UNSENT_BYTES } from "./limits.ts";
import { parseSocketRequest } from "./messages.ts";

/** A socket that does not answer one ping before the next is closed. Pings also keep proxies from closing it. */
const PING_MS = 25_000;
/** WebSocket close codes. */
const [REFUSED, TRY_LATER] = [1008, 1013];

export interface SocketParts {
  readonly gate: Gate;
  readonly followers: Followers;
  readonly log: FastifyBaseLogger;
}

export class ClubSocket implements Follower {
  readonly games = new Map<string, number>();
  member?: string;
  private token?: string;
  private queue = Promise.resolve();
  private isAlive = true;

  constructor(
    private readonly socket: WebSocket,
    private readonly address: string,
    private readonly parts: SocketParts,
  ) {
    const pings = setInterval(() => this.ping(), PING_MS);
    socket.on("pong", () => {
      this.isAlive = true;
    });
    socket.on("message", (data) => this.inTurn(() => this.take(String(data))));
    socket.on("close", () => {
      clearInterval(pings);
      parts.followers.remove(this);
    });
  }

  send(message: Parameters<Follower["send"]>[0]): void {
    if (this.socket.bufferedAmount > MOST_UNSENT_BYTES) this.socket.terminate();
    else this.socket.send(JSON.stringify(message));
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
      this.token = request.token;
    }
    this.member = await gate.admit(this.address, this.token);
    if (!this.isOpen) return;
    if (request.say === "follow") followers.follow(this, request.game, request.from ?? 0);
    if (request.say === "unfollow") followers.unfollow(this, request.game);
    if (request.say === "ping") this.send(request);
    if (request.say === "follow-lobby") {
      gate.assertMaySeeLobby(this.member);
      followers.followLobby(this);
    }
  }

  private ping(): void {
    if (this.isAlive) this.socket.ping();
    else this.socket.terminate();
    this.isAlive = false;
  }
}
