import { WebSocket } from "ws";
import { errorCode } from "../platform/node/files.ts";
import type { Dial, PeerSocket, SocketListener } from "./connection.ts";
import { SOCKET_OPTIONS } from "./wire.ts";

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

export class NodeSocket implements PeerSocket {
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
    socket.on("close", (code) => listener.closed(code, why));
    socket.on("open", () => listener.opened());
    socket.on("pong", () => listener.pong());
  }

  ping(): void {
    this.socket.ping();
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

  /** The socket is cut if the other side does not answer. */
  close(code?: number): void {
    this.socket.close(code);
    setTimeout(() => this.socket.terminate(), CLOSING_MS).unref();
  }
}
