/** The app in a page. The address follows the app chart, and a change of address is an event for it. */

import { pageMenus } from "../../app/menus/page-menus.ts";
import type { Navigation } from "../../app/navigation.ts";
import type { Session } from "../../app/scope.ts";
import { type App, createApp } from "../../app/session.ts";
import { noticeOf } from "../../app/words/notice.ts";
import { sentence } from "../../game/text.ts";
import { pageDisplay } from "../../ui/browser/display.tsx";
import type { Embedded } from "../../ui/browser/embedded.ts";
import type { Frame } from "../../ui/browser/frame.tsx";
import { onNewPlace, type Place, readPlace, writePlace } from "./address.ts";
import { Banner } from "./banner.tsx";
import { browserPlatform } from "./browser-platform.ts";
import { eventForAddress, interruptedGame } from "./entry.ts";
import { downloadSaved } from "./files.ts";
import type { GuestSession } from "./guest.ts";
import { importFile, onDrop } from "./open-file.ts";
import { OPENED_ELSEWHERE, SavedGames } from "./saved-games.ts";
import { applyTheme, settings, switchTheme } from "./settings.ts";
import { quickThread } from "./workers.ts";

/** After the first frame. */
const WAKE_MS = 200;

const PLACES: Readonly<Record<string, Place>> = {
  home: { home: "" },
  pastGames: { browse: "" },
  stats: { stats: "" },
  training: { train: "" },
};

/** What a club adds to the page. */
export interface PageClub {
  extend(session: Session): Session;
  /** Each gives undefined for what is not the club's. `ended` is the game whose end screen is open. */
  eventFor(place: Place, ended?: string): Navigation | undefined;
  download(file: string): Promise<void> | undefined;
}

export type OpenClub = (games: SavedGames, goTo: (place: Place) => void) => PageClub;

/** What only a host's page or a club's has. Each script brings its own, so that the ordinary page carries neither. */
export interface PageParts {
  readonly Guest?: typeof GuestSession;
  readonly openClub?: OpenClub;
}

export class Page {
  private readonly games = new SavedGames();
  private readonly banner: Banner;
  private readonly guest?: GuestSession;
  private readonly club?: PageClub;
  private readonly app: App;
  /** Counts changes of address, so that a slow one cannot overtake a later one. */
  private changes = 0;
  /** The game that another tab has taken over. */
  private taken?: string;

  constructor(
    frame: Frame,
    private readonly embedded: Embedded,
    { Guest, openClub }: PageParts,
  ) {
    const { games } = this;
    this.banner = new Banner(frame);
    const askAgain = (): void => this.app.send({ type: "choose", kind: "join" });
    this.guest = Guest && embedded.hostKey ? new Guest(games, embedded.hostKey, askAgain) : undefined;
    this.club = openClub?.(games, (place) => this.goTo(place));
    const display = pageDisplay(frame, settings, {
      download: (file) =>
        (this.club?.download(file) ?? downloadSaved(games, file)).catch((error) =>
          this.banner.set({ warning: noticeOf(error) }),
        ),
      open: (file) => void this.open(file),
      switchTheme,
    });
    const session = {
      platform: browserPlatform(games, (place) => this.goTo(place), this.guest),
      display,
      menus: pageMenus(this.guest),
      flags: { place: true },
    };
    this.app = createApp(this.club?.extend(session) ?? session);
    this.app.subscribe(() => this.showPlace());
    games.onStorageProblem = (problem) => this.banner.set({ problem });
    games.onOpenedElsewhere = (file) => {
      this.taken = file;
      if (file === readPlace().game) this.app.send({ type: "home", notice: sentence(OPENED_ELSEWHERE) });
    };
  }

  async start(): Promise<void> {
    const { file } = this.embedded;
    applyTheme();
    this.app.start();
    onNewPlace(() => void this.follow());
    onDrop((dropped) => void this.open(dropped));
    addEventListener("beforeunload", (event) => this.games.hasUnsaved && event.preventDefault());
    if (file && file.key !== settings.load().opened) {
      settings.save({ opened: file.key });
      const bytes = Uint8Array.from(atob(file.bytes), (byte) => byte.charCodeAt(0));
      return this.open(new File([bytes], file.name));
    }
    const isBare = !location.hash;
    await this.follow();
    // Home does not wait for storage, and stays behind the game for Back.
    const game = isBare ? await interruptedGame(this.games) : undefined;
    if (!game || !("home" in readPlace())) return;
    writePlace({ game }, "push");
    await this.follow();
  }

  private async open(file: File): Promise<void> {
    try {
      const taken = await importFile(this.games, file);
      writePlace(taken.place, "push");
      await this.follow();
      this.banner.set({ warning: taken.warning });
    } catch (error) {
      this.banner.set({ warning: noticeOf(error) });
    }
  }

  private async follow(): Promise<void> {
    const change = ++this.changes;
    const isInGame = this.app.getSnapshot().matches("game");
    const ended = isInGame ? this.latestFile : undefined;
    const event =
      this.club?.eventFor(readPlace(), ended) ?? (await eventForAddress(this.games, this.guest, ended));
    if (change === this.changes) this.app.send(event);
  }

  private get latestFile(): string | undefined {
    const { latest } = this.app.getSnapshot().context;
    return latest?.type === "play" ? latest.match.path : latest?.paper.log.path;
  }

  private showPlace(): void {
    const snapshot = this.app.getSnapshot();
    const isPlaying = snapshot.matches({ game: "shown" }) || snapshot.matches("paper");
    const place = isPlaying ? { game: this.latestFile } : PLACES[String(snapshot.value)];
    if (place) this.goTo(place);
    // By the time that the person has chosen, the opponent is awake.
    if (snapshot.matches("home")) requestAnimationFrame(() => setTimeout(() => quickThread.start(), WAKE_MS));
  }

  /** The start page, an invitation and a replaced game get no history entry, so Back skips them. */
  private goTo(place: Place): void {
    const { game, code, club } = readPlace();
    const file = place.game;
    const isPassing = !location.hash || (code ?? club) !== undefined || (game && file);
    if (file !== game || !file) this.banner.set({ warning: undefined });
    writePlace(place, isPassing ? "replace" : "push");
    const latest = this.latestFile;
    // A game that another tab has opened is not recorded as left.
    if (latest) settings.save({ left: file || latest === this.taken ? "" : latest });
    if (file) this.banner.set({ download: () => downloadSaved(this.games, file) });
  }
}
