import type { Ping } from "../../game/events.ts";
import type { PeerSocket, SocketListener } from "../../net/connection.ts";
import { isPrivateName } from "../../net/origin.ts";

export class BrowserSocket implements PeerSocket {
  constructor(private readonly socket: WebSocket) {}

  get isOpen(): boolean {
    return this.socket.readyState === WebSocket.OPEN;
  }

  listen(listener: SocketListener): void {
    let why: string | undefined = noAnswerAdvice();
    this.socket.onopen = () => {
      why = undefined;
      listener.opened();
    };
    this.socket.onmessage = ({ data }) => listener.message(String(data));
    this.socket.onclose = ({ code }) => listener.closed(code, why);
  }

  send(text: string): void {
    this.socket.send(text);
  }

  /** A page cannot send or see a WebSocket's own pings, so it sends a message. */
  ping(): void {
    this.send(JSON.stringify({ say: "ping" } satisfies Ping));
  }

  close(code?: number): void {
    this.socket.close(code);
  }
}

/** A browser does not tell a page why a socket failed. */
function noAnswerAdvice(): string {
  return location.protocol === "http:" && !isPrivateName(location.hostname)
    ? `it does not answer. Under this name, the host has to be started with --url ${location.origin}${location.pathname}`
    : 'it does not answer. Is "battle host" still running? If it was started again, reload this page';
}
