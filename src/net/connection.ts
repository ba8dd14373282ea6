import { WebSocket } from "ws";
import type { Hello, PeerMessage, Secrets } from "../core/events.ts";
import { KNOWN_TERMS } from "../core/known-rules.ts";
import type { Refusal } from "../core/refusal.ts";
import { errorCode } from "../disk/files.ts";
import { PATIENCE_MS, PROTOCOL, parseMessage, SOCKET_OPTIONS } from "./wire.ts";

const DIAL_ADVICE: Readonly<Record<string, string>> = {
  ECONNREFUSED: 'nothing is listening there. Is "battle host" running, with a --bind that lets you in?',
  ECONNRESET: "it closed the connection",
  ETIMEDOUT: "it does not answer",
  EPROTO: "it does not speak TLS: without a proxy, the address starts with ws://",
  ENOTFOUND: "that name is unknown",
  EAI_AGAIN: "that name could not be looked up",
  EHOSTUNREACH: "there is no route to it",
  ENETUNREACH: "there is no route to it",
};
/** For a closing handshake. */
const CLOSING_MS = 1_000;
/** Messages read ahead before the other side is made to wait. */
const READ_AHEAD = 100;

/** One WebSocket between the two sides. Its messages are taken one at a time, so none overtakes another. */
export class Connection {
  /** Why it ended, once it has. */
  why = "it closed the connection";
  private readonly unread: (PeerMessage | Refusal)[] = [];
  private ended = false;
  private wake = (): void => {};

  constructor(private readonly socket: WebSocket) {
    socket.on("message", (data) => {
      if (this.unread.push(parseMessage(data)) > READ_AHEAD) socket.pause();
      this.wake();
    });
    socket.on("error", (error) => {
      this.why = DIAL_ADVICE[errorCode(error) ?? ""] ?? error.message;
      socket.terminate();
    });
    socket.on("close", () => this.end());
    if (this.isOpen) this.keepAlive();
    else socket.on("open", () => this.keepAlive());
  }

  /** Calls the host, and says hello. */
  static dial(
    { address, code, token }: Secrets,
    guest: Pick<Hello, "name" | "have" | "rematch">,
  ): Connection {
    const connection = new Connection(new WebSocket(address, SOCKET_OPTIONS));
    connection.socket.on("open", () =>
      connection.send({ say: "hello", protocol: PROTOCOL, code, token, ...guest, knows: [...KNOWN_TERMS] }),
    );
    return connection;
  }

  get isOpen(): boolean {
    return this.socket.readyState === WebSocket.OPEN;
  }

  /** The next message, or nothing once the connection has ended. */
  async read(): Promise<PeerMessage | Refusal | undefined> {
    while (this.unread.length === 0 && !this.ended) {
      if (this.socket.isPaused) this.socket.resume();
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
    }
    return this.unread.shift();
  }

  send(message: PeerMessage): void {
    if (this.isOpen) this.socket.send(JSON.stringify(message));
  }

  /** Stops listening, and closes the socket whether or not the other side helps. */
  hangUp(reason?: string): void {
    if (reason) this.send({ say: "refused", reason: reason.slice(0, 500) });
    this.socket.removeAllListeners("message").close();
    setTimeout(() => this.socket.terminate(), CLOSING_MS).unref();
    this.unread.length = 0;
    this.end();
  }

  private end(): void {
    this.ended = true;
    this.wake();
  }

  /** Ends a connection that has gone silent, which TCP alone can take hours to notice. */
  private keepAlive(): void {
    const { socket } = this;
    let misses = 0;
    const timer = setInterval(() => (++misses > 2 ? socket.terminate() : socket.ping()), PATIENCE_MS).unref();
    socket.on("close", () => clearInterval(timer));
    socket.on("pong", () => {
      misses = 0;
    });
  }
}
