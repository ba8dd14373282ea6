import { WebSocket } from "ws";
import type { Hello, PeerMessage, Secrets } from "../core/events.ts";
import { Refusal } from "../core/refusal.ts";
import { errorCode } from "../log/files.ts";
import { hangUp, keepAlive, PATIENCE_MS, PROTOCOL, parseMessage, SOCKET_OPTIONS, send } from "./wire.ts";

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

export interface Listener {
  hear(message: PeerMessage | Refusal): void;
  /** The line could not be opened, or has dropped. */
  drop(why: string): void;
}

/** One connection from the guest to the host. It says hello, and gives up on a host that stays silent. */
export class Call {
  private readonly socket: WebSocket;

  constructor(
    { address, code, token }: Secrets,
    { name, have }: Pick<Hello, "name" | "have">,
    public listener?: Listener,
  ) {
    let why = "it closed the connection";
    const socket = new WebSocket(address, SOCKET_OPTIONS);
    const silence = setTimeout(() => {
      socket.terminate();
      why = "it does not answer";
    }, 2 * PATIENCE_MS);
    this.socket = socket;
    socket.on("open", () => {
      keepAlive(socket);
      send(socket, { say: "hello", protocol: PROTOCOL, code, name, token, have });
    });
    socket.on("message", (data) => {
      const message = parseMessage(data);
      // A new guest has been answered only once the game's first event is here.
      if (have > 0 || message instanceof Refusal || message.say !== "welcome") clearTimeout(silence);
      this.listener?.hear(message);
    });
    socket.on("error", (error) => {
      if (why !== "it does not answer") why = DIAL_ADVICE[errorCode(error) ?? ""] ?? error.message;
    });
    socket.on("close", () => {
      clearTimeout(silence);
      this.listener?.drop(why);
    });
  }

  send(message: PeerMessage): void {
    send(this.socket, message);
  }

  end(reason?: string): void {
    this.listener = undefined;
    hangUp(this.socket, reason);
  }
}
