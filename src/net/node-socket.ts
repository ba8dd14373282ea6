import { WebSocket } from "ws";
import { errorCode } from "../platform/node/files.ts";
import type { Dial, Socket, SocketListener } from "./connection.ts";
import { PATIENCE_MS, SOCKET_OPTIONS } from "./wire.ts";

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

export const dialFromNode: Dial = ({ address }) => new NodeSocket(new WebSocket(address, SOCKET_OPTIONS));

export class NodeSocket implements Socket {
  constructor(private readonly socket: WebSocket) {}

  get isOpen(): boolean {
    return this.socket.readyState === WebSocket.OPEN;
  }

  listen(listener: SocketListener): void {
    const { socket } = this;
    let why: string | undefined;
    socket.on("message", (data) => listener.message(String(data)));
    socket.on("error", (error) => {
      why = DIAL_ADVICE[errorCode(error) ?? ""] ?? error.message;
      socket.terminate();
    });
    socket.on("close", () => listener.closed(why));
    if (this.isOpen) this.keepAlive();
    socket.on("open", () => {
      this.keepAlive();
      listener.opened();
    });
  }

  send(text: string): void {
    this.socket.send(text);
  }

  pause(): void {
    this.socket.pause();
  }

  resume(): void {
    if (this.socket.isPaused) this.socket.resume();
  }

  /** Whether or not the other side helps. */
  close(): void {
    this.socket.close();
    setTimeout(() => this.socket.terminate(), CLOSING_MS).unref();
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
