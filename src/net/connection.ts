import type { Hello, PeerMessage, Secrets } from "../game/events.ts";
import { KNOWN_RULES, PROTOCOL, parseMessage, QUIT_CODE, REPLY_TIMEOUT_MS } from "./wire.ts";

export interface SocketListener {
  opened(): void;
  message(text: string): void;
  pong(): void;
  closed(code: number, why?: string): void;
}

/** A WebSocket, in Node or in a browser. */
export interface PeerSocket {
  readonly isOpen: boolean;
  listen(listener: SocketListener): void;
  send(text: string): void;
  /** Asks the other side to show that it is still there. */
  ping(): void;
  pause?(): void;
  resume?(): void;
  close(code?: number): void;
}

export type Dial = (secrets: Secrets) => PeerSocket;

/** Messages read ahead before the other side is made to wait. */
const READ_AHEAD = 100;
const MOST_MISSED_PINGS = 2;

/** One WebSocket between the two sides. Its messages are taken one at a time, so none overtakes another. */
export class Connection {
  /** Why it ended, once it has. */
  why = "it closed the connection";
  /** Whether it ended because the other side quit. */
  hasQuit = false;
  private readonly unread: string[] = [];
  private ended = false;
  private wake = (): void => {};
  private missedPings = 0;
  private readonly heartbeat = setInterval(() => this.ping(), REPLY_TIMEOUT_MS);

  /** A guest says `hello` as soon as the socket is open. */
  constructor(
    private readonly socket: PeerSocket,
    hello?: Hello,
  ) {
    socket.listen({
      opened: () => hello && this.send(hello),
      message: (text) => {
        this.missedPings = 0;
        if (!this.ended && this.unread.push(text) > READ_AHEAD) socket.pause?.();
        this.wake();
      },
      pong: () => {
        this.missedPings = 0;
      },
      closed: (code, why = this.why) => {
        this.why = why;
        this.hasQuit = code === QUIT_CODE;
        this.end();
      },
    });
  }

  /** Calls the host. */
  static dial(dial: Dial, secrets: Secrets, guest: Pick<Hello, "name" | "have" | "rematch">): Connection {
    const { code, token } = secrets;
    return new Connection(dial(secrets), {
      say: "hello",
      protocol: PROTOCOL,
      code,
      token,
      ...guest,
      knows: [...KNOWN_RULES],
    });
  }

  get isOpen(): boolean {
    return this.socket.isOpen;
  }

  /** The next message, or nothing once the connection has ended. Throws a `Refusal` if it is malformed. */
  async read(): Promise<PeerMessage | undefined> {
    for (let text = await this.nextText(); text !== undefined; text = await this.nextText()) {
      const message = parseMessage(text);
      if (message.say === "ping") this.send({ say: "pong" });
      else if (message.say !== "pong") return message;
    }
    return undefined;
  }

  send(message: PeerMessage): void {
    if (this.isOpen) this.socket.send(JSON.stringify(message));
  }

  /** Stops listening, and closes the socket. */
  hangUp(reason?: string): void {
    if (reason) this.send({ say: "refused", reason: reason.slice(0, 500) });
    this.socket.close();
    this.unread.length = 0;
    this.end();
  }

  /** Hangs up in a way that the other side can tell from a dropped connection. */
  quit(): void {
    this.socket.close(QUIT_CODE);
    this.hangUp();
  }

  private async nextText(): Promise<string | undefined> {
    while (this.unread.length === 0 && !this.ended) {
      this.socket.resume?.();
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
    }
    return this.unread.shift();
  }

  /** Ends a connection that has gone silent, which TCP alone can take hours to notice. */
  private ping(): void {
    if (++this.missedPings > MOST_MISSED_PINGS) this.hangUp();
    else if (this.isOpen) this.socket.ping();
  }

  private end(): void {
    clearInterval(this.heartbeat);
    this.ended = true;
    this.wake();
  }
}
