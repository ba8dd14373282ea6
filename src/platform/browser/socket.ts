import type { Socket, SocketListener } from "../../net/connection.ts";
import { isPrivateName } from "../../net/origin.ts";

export class BrowserSocket implements Socket {
  constructor(private readonly socket: WebSocket) {}

  get isOpen(): boolean {
    return this.socket.readyState === WebSocket.OPEN;
  }

  listen(listener: SocketListener): void {
    let why: string | undefined = whyNoAnswer();
    this.socket.onopen = () => {
      why = undefined;
      listener.opened();
    };
    this.socket.onmessage = ({ data }) => listener.message(String(data));
    this.socket.onclose = () => listener.closed(why);
  }

  send(text: string): void {
    this.socket.send(text);
  }

  close(): void {
    this.socket.close();
  }
}

/** A browser does not tell a page why a socket failed. */
function whyNoAnswer(): string {
  return location.protocol === "http:" && !isPrivateName(location.hostname)
    ? `it does not answer. Under this name, the host has to be started with --url ${location.origin}${location.pathname}`
    : 'it does not answer. Is "battle host" still running? If it was started again, reload this page';
}
