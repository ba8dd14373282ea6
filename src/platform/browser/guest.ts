/** The browser as an ordinary guest of the host that served it. */

import type { Match } from "../../app/matches/match.ts";
import { peerMatch } from "../../app/matches/peer-match.ts";
import type { Invitation } from "../../app/menus/page-menus.ts";
import type { Navigation } from "../../app/navigation.ts";
import type { ConnectRequest } from "../../app/platform.ts";
import { noticeOf } from "../../app/words/notice.ts";
import type { GameEvent, Secrets } from "../../game/events.ts";
import type { Dial } from "../../net/connection.ts";
import { Guest } from "../../net/guest.ts";
import { type JoinOptions, joinGame, joinRematch } from "../../net/join.ts";
import { digestOf } from "../../net/secrets.ts";
import type { OpenLog } from "../../referee/open-log.ts";
import { personNamed } from "../../referee/seating.ts";
import type { SavedGames } from "./saved-games.ts";
import { settings } from "./settings.ts";
import { BrowserSocket } from "./socket.ts";

export class GuestSession {
  invitation: Invitation = {};
  /** The socket is where the page is, under any proxy's name and path. */
  private readonly address =
    `${location.protocol.replace("http", "ws")}//${location.host}${location.pathname}`;
  private guest?: Guest;

  constructor(
    private readonly games: SavedGames,
    private readonly hostKey: string,
    /** Leads back to the invitation. */
    private readonly onFailure: () => void,
  ) {
    // A phone that slept may hold a socket that is dead without knowing it.
    const redial = (): void => void (document.hidden || this.guest?.redial());
    document.addEventListener("visibilitychange", redial);
    addEventListener("online", redial);
  }

  /** Opening the same link again resumes its game. If the host was restarted, the person is asked first. */
  async arrive(code?: string): Promise<Navigation> {
    const unfinished = (await this.games.list()).find(
      ({ secrets }) =>
        secrets?.address === this.address && (!code || digestOf(code) === digestOf(secrets.code)),
    )?.file;
    this.invitation = { code, unfinished };
    const isSameHost = settings.load().hostKey === this.hostKey;
    return unfinished && isSameHost ? { type: "resume", file: unfinished } : { type: "choose", kind: "join" };
  }

  /** A failure goes into the invitation, for another try. */
  async join({ answers: { name, code }, signal, showWaiting }: ConnectRequest): Promise<Match> {
    showWaiting({ title: "Joining", lines: ["Calling the host…"] });
    const { address, dial, createLog, hostKey } = this;
    const seat = personNamed(name.trim() || "Guest");
    settings.save({ name });
    try {
      const guest = await joinGame({ address, code, seat, dial, createLog }, signal);
      settings.save({ hostKey });
      this.invitation = { code };
      return this.matchOf(guest);
    } catch (error) {
      this.invitation = { ...this.invitation, code, notice: noticeOf(error).replace(address, "the host") };
      if (!signal.aborted) this.onFailure();
      throw error;
    }
  }

  rejoin(log: OpenLog, events: readonly GameEvent[], secrets: Secrets): Match {
    return this.matchOf(new Guest(log, events, secrets, this.dial));
  }

  /** A host that was resumed has a new key, and still knows its guest's token. */
  private readonly dial: Dial = ({ token }) =>
    new BrowserSocket(new WebSocket(`${this.address}?key=${this.hostKey}&seat=${digestOf(token)}`));

  private readonly createLog: JoinOptions["createLog"] = (events) => this.games.create(events);

  private matchOf(first: Guest): Match {
    const started = (guest: Guest): void => {
      this.guest = guest;
    };
    return peerMatch(
      first,
      { started, rematch: (last) => joinRematch(last, this.createLog) },
      { place: true },
    );
  }
}
