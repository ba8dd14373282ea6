import { createServer, type IncomingMessage } from "node:http";
import type { Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocketServer } from "ws";
import type { Hello } from "../game/events.ts";
import { taskQueue } from "../game/tasks.ts";
import { Connection } from "./connection.ts";
import { NodeSocket } from "./node-socket.ts";
import { mayConnect } from "./origin.ts";
import { listen, pageHandler } from "./page-server.ts";
import { randomHex, sameSecret } from "./secrets.ts";
import { REPLY_TIMEOUT_MS, SOCKET_OPTIONS } from "./wire.ts";

/** After a wrong code, no code is looked at for this long, so many connections guess no faster than one. */
const PENALTY_MS = 1_000;
/** The most connections that may wait to be admitted. One more closes the oldest. */
const MOST_PENDING = 32;

/** The page for a guest who has only a browser. */
export interface Site {
  /** Where guests reach it, if that is through a proxy or under a public name. */
  readonly url?: string;
  page(key: string): string;
}

export interface SeatPolicy {
  /** Whether this is the guest coming back, or the seat is free for someone with the code. */
  seatFor(token: string): "theirs" | "free" | "taken";
  admit(connection: Connection, hello: Hello): Promise<void>;
  /** Whether this is the digest of the guest's token. */
  isGuest(digest: string): boolean;
}

/** The host's listening socket. A connection reaches the game only after it has given the code or the token. */
export class Listener {
  policy?: SeatPolicy;
  private readonly server = createServer();
  /** The page sends this key to prove its origin. No other site can read it. */
  private readonly key = randomHex();
  private readonly pending = new Map<Socket, NodeJS.Timeout>();
  private readonly codeAttempts = taskQueue();

  constructor(
    private readonly code: string,
    private readonly site: Site,
  ) {
    const { server } = this;
    // A proxy may pass on the path that it serves the page under.
    const isPage = (path: string): boolean =>
      /^(\/[\w~-][\w.~-]*)*\/$/.test(path) || (!!site.url && path === new URL(site.url).pathname);
    server.on("connection", (socket) => this.watch(socket));
    server.on(
      "request",
      pageHandler(() => site.page(this.key), isPage),
    );
    // Restart the timeout, so that a slow page load is not cut off.
    server.on("request", ({ socket }) => this.pending.get(socket)?.refresh());
    const verifyClient = (
      { req }: { req: IncomingMessage },
      answer: (isAllowed: boolean, status: number) => void,
    ): void => answer(this.mayConnect(req), 403);
    const upgrades = new WebSocketServer({ ...SOCKET_OPTIONS, noServer: true, verifyClient });
    server.on("upgrade", (request, stream, head) =>
      upgrades.handleUpgrade(request, stream, head, (socket) =>
        this.greet(new Connection(new NodeSocket(socket)), request.socket),
      ),
    );
  }

  /** Resolves to the port, which the system chooses for 0. */
  open(host: string, port: number, advice: string): Promise<number> {
    return listen(this.server, host, port, advice);
  }

  close(): void {
    this.server.close();
    for (const socket of this.pending.keys()) socket.destroy();
  }

  private mayConnect({ url = "", headers }: IncomingMessage): boolean {
    const query = new URLSearchParams(url.replace(/^[^?]*/, ""));
    const hasKey =
      sameSecret(query.get("key") ?? "", this.key) || !!this.policy?.isGuest(query.get("seat") ?? "");
    const hosts = [headers.host, ...String(headers["x-forwarded-host"] ?? "").split(/, */)];
    return mayConnect({ origin: headers.origin, hosts, hasKey }, this.site.url);
  }

  private watch(socket: Socket): void {
    const [oldest] = this.pending.keys();
    if (this.pending.size >= MOST_PENDING) this.forget(oldest).destroy();
    this.pending.set(
      socket,
      setTimeout(() => socket.destroy(), REPLY_TIMEOUT_MS),
    );
    socket.on("close", () => this.forget(socket));
  }

  private forget(socket: Socket): Socket {
    clearTimeout(this.pending.get(socket));
    this.pending.delete(socket);
    return socket;
  }

  private async greet(connection: Connection, socket: Socket): Promise<void> {
    const hello = await connection.read().catch((error) => connection.hangUp(error.message));
    if (hello?.say !== "hello") return connection.hangUp("the first message must be a hello");
    const decide = async (): Promise<void> => {
      if (!connection.isOpen) return;
      const seat = this.policy?.seatFor(hello.token) ?? "taken";
      if (seat === "taken") return connection.hangUp("this game has its two players already");
      if (seat === "free" && !sameSecret(hello.code, this.code))
        return connection.hangUp(await sleep(PENALTY_MS, "the code is wrong"));
      this.forget(socket);
      await this.policy?.admit(connection, hello);
    };
    // Only attempts at the code are queued, which limits the rate of guessing.
    await (this.policy?.seatFor(hello.token) === "free" ? this.codeAttempts(decide) : decide());
  }
}
