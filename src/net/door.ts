import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { type WebSocket, WebSocketServer } from "ws";
import type { Hello } from "../core/events.ts";
import { Refusal } from "../core/refusal.ts";
import { errorCode } from "../log/files.ts";
import { formatAddress } from "./address.ts";
import { sameSecret } from "./secrets.ts";
import { hangUp, PATIENCE_MS, parseMessage, SOCKET_OPTIONS } from "./wire.ts";

/** After a wrong code, no code is looked at for this long, so many connections guess no faster than one. */
const PENALTY_MS = 1_000;
/** Connections that have not been let in. One more pushes the oldest out. */
const MOST_STRANGERS = 32;

const LISTEN_FAILURES: Readonly<Record<string, string>> = {
  EADDRINUSE: "the port is busy",
  EACCES: "a port below 1024 needs special rights",
  EADDRNOTAVAIL: "this machine has no such address",
  ENOTFOUND: "that name is unknown",
};

export interface Keeper {
  /** Whether this is the guest coming back, or the seat is free for someone with the code. */
  seatFor(token: string): "theirs" | "free" | "taken";
  admit(socket: WebSocket, hello: Hello): void;
}

/** The host's listening socket. Nothing that a stranger does gets past it to the game. */
export class Door {
  keeper?: Keeper;
  private readonly server = createServer((_, response) =>
    response.writeHead(426).end("This is a game of battle. Use: battle join\n"),
  );
  private readonly strangers = new Map<Socket, NodeJS.Timeout>();
  private queue = Promise.resolve();

  constructor(private readonly code: string) {
    this.server.on("connection", (connection) => this.watch(connection));
    const sockets = new WebSocketServer({ ...SOCKET_OPTIONS, noServer: true });
    this.server.on("upgrade", (request, connection, head) =>
      sockets.handleUpgrade(request, connection, head, (socket) => {
        socket
          .on("error", () => socket.terminate())
          .once("message", (data) => this.greet(socket, request.socket, parseMessage(data)));
      }),
    );
  }

  /** Resolves to the port, which the system chooses for 0. */
  async open(host: string, port: number, advice: string): Promise<number> {
    try {
      await once(this.server.listen(port, host), "listening");
    } catch (error) {
      const why = LISTEN_FAILURES[errorCode(error) ?? ""] ?? (error as Error).message;
      throw new Refusal("network", `cannot listen on ${formatAddress(host, port)}: ${why}. ${advice}`);
    }
    return (this.server.address() as AddressInfo).port;
  }

  close(): void {
    this.server.close();
    for (const connection of this.strangers.keys()) connection.destroy();
  }

  private watch(connection: Socket): void {
    const [oldest] = this.strangers.keys();
    if (this.strangers.size >= MOST_STRANGERS) this.forget(oldest).destroy();
    this.strangers.set(
      connection,
      setTimeout(() => connection.destroy(), PATIENCE_MS),
    );
    connection.on("close", () => this.forget(connection));
  }

  private forget(connection: Socket): Socket {
    clearTimeout(this.strangers.get(connection));
    this.strangers.delete(connection);
    return connection;
  }

  private greet(socket: WebSocket, connection: Socket, hello: ReturnType<typeof parseMessage>): void {
    if (hello instanceof Refusal || hello.say !== "hello") {
      hangUp(socket, hello instanceof Refusal ? hello.message : "the first message must be a hello");
      return;
    }
    const decide = async (): Promise<void> => {
      if (socket.readyState !== socket.OPEN) return;
      const seat = this.keeper?.seatFor(hello.token) ?? "taken";
      if (seat === "taken") return hangUp(socket, "this game has its two players already");
      if (seat === "free" && !sameSecret(hello.code, this.code))
        return hangUp(socket, await sleep(PENALTY_MS, "the code is wrong"));
      this.forget(connection);
      this.keeper?.admit(socket, hello);
    };
    // Only a guess at the code has to wait its turn.
    if (this.keeper?.seatFor(hello.token) !== "free") void decide();
    else this.queue = this.queue.then(decide);
  }
}
