import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocketServer } from "ws";
import type { Hello } from "../core/events.ts";
import { Refusal } from "../core/refusal.ts";
import { errorCode } from "../disk/files.ts";
import { formatAddress } from "./address.ts";
import { Connection } from "./connection.ts";
import { NodeSocket } from "./node-socket.ts";
import { sameSecret } from "./secrets.ts";
import { PATIENCE_MS, SOCKET_OPTIONS } from "./wire.ts";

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

export interface SeatPolicy {
  /** Whether this is the guest coming back, or the seat is free for someone with the code. */
  seatFor(token: string): "theirs" | "free" | "taken";
  admit(connection: Connection, hello: Hello): Promise<void>;
}

/** The host's listening socket. Nothing that a stranger does gets past it to the game. */
export class Listener {
  policy?: SeatPolicy;
  private readonly server = createServer((_, response) =>
    response.writeHead(426).end("This is a game of battle. Use: battle join\n"),
  );
  private readonly strangers = new Map<Socket, NodeJS.Timeout>();
  private queue = Promise.resolve();

  constructor(private readonly code: string) {
    this.server.on("connection", (socket) => this.watch(socket));
    const upgrades = new WebSocketServer({ ...SOCKET_OPTIONS, noServer: true });
    this.server.on("upgrade", (request, stream, head) =>
      upgrades.handleUpgrade(request, stream, head, (socket) =>
        this.greet(new Connection(new NodeSocket(socket)), request.socket),
      ),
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
    for (const socket of this.strangers.keys()) socket.destroy();
  }

  private watch(socket: Socket): void {
    const [oldest] = this.strangers.keys();
    if (this.strangers.size >= MOST_STRANGERS) this.forget(oldest).destroy();
    this.strangers.set(
      socket,
      setTimeout(() => socket.destroy(), PATIENCE_MS),
    );
    socket.on("close", () => this.forget(socket));
  }

  private forget(socket: Socket): Socket {
    clearTimeout(this.strangers.get(socket));
    this.strangers.delete(socket);
    return socket;
  }

  private async greet(connection: Connection, socket: Socket): Promise<void> {
    const hello = await connection.read();
    if (hello instanceof Refusal || hello?.say !== "hello")
      return connection.hangUp(
        hello instanceof Refusal ? hello.message : "the first message must be a hello",
      );
    const decide = async (): Promise<void> => {
      if (!connection.isOpen) return;
      const seat = this.policy?.seatFor(hello.token) ?? "taken";
      if (seat === "taken") return connection.hangUp("this game has its two players already");
      if (seat === "free" && !sameSecret(hello.code, this.code))
        return connection.hangUp(await sleep(PENALTY_MS, "the code is wrong"));
      this.forget(socket);
      await this.policy?.admit(connection, hello);
    };
    // Only a guess at the code has to wait its turn.
    if (this.policy?.seatFor(hello.token) !== "free") await decide();
    else this.queue = this.queue.then(decide);
  }
}
