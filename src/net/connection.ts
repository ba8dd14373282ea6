import type { Hello, PeerMessage, Secrets } from "../game/events.ts";
import { KNOWN_TERMS } from "../game/known-rules.ts";
import type { Refusal } from "../game/refusal.ts";
import { PROTOCOL, parseMessage } from "./wire.ts";

export interface SocketListener {
  opened(): void;
  message(text: string): void;
  closed(why?: string): void;
}

/** A WebSocket, in Node or in a browser. */
export interface Socket {
  readonly isOpen: boolean;
  listen(listener: SocketListener): void;
  send(text: string): void;
  pause?(): void;
  resume?(): void;
  close(): void;
}

export type Dial = (secrets: Secrets) => Socket;

/** Messages read ahead before the other side is made to wait. */
const READ_AHEAD = 100;

/** One WebSocket between the two sides. Its messages are taken one at a time, so none overtakes another. */
export class Connection {
  /** Why it ended, once it has. */
  why = "it closed the connection";
  private readonly unread: (PeerMessage | Refusal)[] = [];
  private ended = false;
  private wake = (): void => {};

  /** A guest says `hello` as soon as the socket is open. */
  constructor(
    private readonly socket: Socket,
    hello?: Hello,
  ) {
    socket.listen({
      opened: () => hello && this.send(hello),
      message: (text) => {
        if (!this.ended && this.unread.push(parseMessage(text)) > READ_AHEAD) socket.pause?.();
        this.wake();
      },
      closed: (why = this.why) => {
        this.why = why;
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
      knows: [...KNOWN_TERMS],
    });
  }

  get isOpen(): boolean {
    return this.socket.isOpen;
  }

  /** The next message, or nothing once the connection has ended. */
  async read(): Promise<PeerMessage | Refusal | undefined> {
    while (this.unread.length === 0 && !this.ended) {
      this.socket.resume?.();
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
    }
    return this.unread.shift();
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

  private end(): void {
    this.ended = true;
    this.wake();
  }
}
