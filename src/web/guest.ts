/** The browser as an ordinary guest of the host that served it. */
import type { GameEvent, Secrets } from "../core/events.ts";
import type { OpenLog } from "../engine/open-log.ts";
import { personNamed } from "../engine/seating.ts";
import type { Dial, Socket, SocketListener } from "../net/connection.ts";
import { Guest } from "../net/guest.ts";
import { joinGame, joinRematch } from "../net/join.ts";
import { isPrivateName } from "../net/origin.ts";
import { digestOf } from "../net/secrets.ts";
import type { Match } from "../session/match.ts";
import { peerMatch } from "../session/peer-match.ts";
import type { Platform } from "../session/platform.ts";
import type { Answers } from "../ui/display.ts";
import type { Row } from "./database.ts";

class BrowserSocket implements Socket {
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

export class Visit {
  /** The socket is where the page is, under any proxy's name and path. */
  private readonly address =
    `${location.protocol.replace("http", "ws")}//${location.host}${location.pathname}`;
  private guest?: Guest;

  constructor(
    private readonly platform: Platform,
    private readonly hostKey: string,
  ) {
    // A phone that slept may hold a socket that is dead without knowing it.
    const redial = (): void => void (document.hidden || this.guest?.redial());
    document.addEventListener("visibilitychange", redial);
    addEventListener("online", redial);
  }

  async join({ name, code }: Answers, signal: AbortSignal): Promise<Match> {
    const { dial, platform } = this;
    const seat = personNamed(name.trim() || "Guest");
    const guest = await joinGame(
      { address: this.address, code, seat, dial, createLog: platform.createLog },
      signal,
    );
    return this.matchOf(guest);
  }

  rejoin(log: OpenLog, events: readonly GameEvent[], secrets: Secrets): Match {
    return this.matchOf(new Guest(log, events, secrets, this.dial));
  }

  /** The latest game with this host that is not settled. */
  unfinishedIn(rows: readonly Row[], code?: string): Row | undefined {
    return rows.find(
      ({ secrets }) =>
        secrets?.address === this.address && (!code || digestOf(code) === digestOf(secrets.code)),
    );
  }

  /** A host that was resumed has a new key, and still knows its guest's token. */
  private readonly dial: Dial = ({ token }) =>
    new BrowserSocket(new WebSocket(`${this.address}?key=${this.hostKey}&seat=${digestOf(token)}`));

  private matchOf(first: Guest): Match {
    this.guest = first;
    const next = async (last: Guest): ReturnType<typeof joinRematch> => {
      const guest = await joinRematch(last, this.platform.createLog);
      if (guest instanceof Guest) this.guest = guest;
      return guest;
    };
    return peerMatch(first, next, { place: true });
  }
}
