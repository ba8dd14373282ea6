/** Joins the browser's games and screens to the flow chart. The chart starts afresh at each address that the person goes to. */
import { type Actor, createActor } from "xstate";
import { type FlowEvent, flowMachine, type Screen, screen } from "../../../machines/flow.ts";
import type { Display } from "../../app/display.ts";
import { dailyMatch } from "../../app/matches/daily-match.ts";
import { forkedMatch } from "../../app/matches/local-match.ts";
import type { Match } from "../../app/matches/match.ts";
import { type PaperGame, runPaperGame, savedPaperGame } from "../../app/paper/paper-game.ts";
import type { PlayPresenter } from "../../app/play/play-presenter.ts";
import { playOn, type ShownGame, showGame } from "../../app/play/playing.ts";
import type { Debugger } from "../../debugger/debugger.ts";
import type { GameStarted, Ship } from "../../game/events.ts";
import { sentence } from "../../game/text.ts";
import type { Embedded } from "../../ui/browser/embedded.ts";
import type { Frame } from "../../ui/browser/frame.tsx";
import { WebGame } from "../../ui/browser/game-screens.tsx";
import { showPaper } from "../../ui/browser/paper-screen.tsx";
import { WaitingScreen } from "../../ui/browser/small-screens.tsx";
import { onNewPlace, type Place, readPlace, writePlace } from "./address.ts";
import { keptArrangement } from "./arranging.ts";
import { Banner } from "./banner.tsx";
import { type Coaching, showStats, train } from "./coaching.tsx";
import { eventForAddress, interruptedGame } from "./entry.ts";
import { downloadSaved, onDrop, takeIn } from "./files.ts";
import { Visit } from "./guest.ts";
import { browserPlatform, newGame, personHere, savedGame, seatsFor } from "./matches.ts";
import { askToJoin, pickGame, showHome } from "./menus.tsx";
import { noticeOf } from "./notice.ts";
import { showSaved } from "./replay.tsx";
import { SavedGames, TAKEN } from "./saved-games.ts";
import { keepSeries, withKeptSeries } from "./series.ts";
import { applyTheme, settings } from "./settings.ts";
import { quickThread, reviewer } from "./workers.ts";

/** After the first frame. */
const WAKE_MS = 200;

export class Session {
  private readonly games = new SavedGames();
  private readonly platform = browserPlatform(this.games);
  private readonly banner: Banner;
  private readonly visit?: Visit;
  private flow?: Actor<typeof flowMachine>;
  /** Aborted when its screen is left, by any way. */
  private showing = new AbortController();
  /** The latest game is one of these two. */
  private current?: ShownGame;
  private paper?: PaperGame;
  private debugging?: Debugger;
  private arranged?: Ship[];

  constructor(
    private readonly frame: Frame,
    private readonly embedded: Embedded,
  ) {
    this.banner = new Banner(frame);
    this.visit = embedded.hostKey ? new Visit(this.games, embedded.hostKey) : undefined;
    this.games.onTrouble = (trouble) => this.banner.set({ trouble });
    this.games.onTaken = (file) => {
      if (file !== readPlace().game) return;
      this.run({ type: "home", notice: sentence(TAKEN) });
      settings.save({ left: "" });
    };
  }

  async start(): Promise<void> {
    const { file } = this.embedded;
    applyTheme();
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
      const taken = await takeIn(this.games, file);
      writePlace(taken.place, "push");
      await this.follow();
      this.banner.set({ warning: taken.warning });
    } catch (error) {
      this.run({ type: "home", notice: noticeOf(error) });
    }
  }

  private async follow(): Promise<void> {
    this.stop();
    const { signal } = this.showing;
    const event = await eventForAddress(this.games, this.visit, this.ended);
    if (!signal.aborted) this.run(event);
  }

  private stop(): void {
    this.flow?.stop();
    this.showing.abort();
    this.showing = new AbortController();
    const { presenter } = this.current ?? {};
    if (presenter && !presenter.isOver) presenter.leave().catch(() => {});
  }

  private run(first: FlowEvent): void {
    const { frame, games } = this;
    const ready = (): FlowEvent => ({ type: "ready" });
    const actors = {
      showHome: this.at({ home: "" }, (cause) => this.showHome(cause)),
      fillForm: this.at(undefined, () => askToJoin(frame, this.visit?.invitation ?? {})),
      pickGame: this.at({ browse: "" }, () => pickGame(frame, games, this.showing.signal)),
      showStats: this.at({ stats: "" }, () => showStats(this.coaching)),
      train: this.at({ train: "" }, () => train(this.coaching)),
      openGame: this.at(undefined, (cause) => this.openGame(cause)),
      placeFleet: screen(() => this.game.screens.place().then(ready)),
      showCurtain: screen(() => this.game.screens.curtain().then(ready)),
      play: screen(() => playOn(this.game)),
      showEnd: this.at(undefined, () => this.showEnd()),
      advise: this.at(undefined, (cause) => this.advise(cause)),
      replay: this.at(undefined, (cause) => this.replay(cause)),
    };
    this.stop();
    const flow = createActor(flowMachine.provide({ actors }));
    this.flow = flow;
    // A page has nowhere to quit to.
    flow.subscribe(({ status, context: { error } }) => {
      if (status === "done")
        queueMicrotask(() => this.run({ type: "home", notice: error ? noticeOf(error) : undefined }));
    });
    flow.start().send(first);
  }

  /** A screen, and the place that it is, if that never differs. */
  private at(place: Place | undefined, show: (cause: FlowEvent) => Promise<FlowEvent>): Screen {
    return screen((cause) => {
      this.showing.abort();
      this.showing = new AbortController();
      if (place) this.goTo(place);
      return show(cause);
    });
  }

  /** Back skips the start, an invitation, and a game that another has followed. */
  private goTo(place: Place): void {
    const { game, code } = readPlace();
    const isPassing = !location.hash || code !== undefined || (game && place.game);
    writePlace(place, isPassing ? "replace" : "push");
    const file = place.game;
    const latest = this.current?.match.path ?? this.paper?.log.path;
    if (file || latest) settings.save({ left: file ? "" : (latest as string) });
    this.banner.set({ warning: undefined, ...(file && { download: () => downloadSaved(this.games, file) }) });
  }

  private get game(): ShownGame {
    return this.current as ShownGame;
  }

  private get coaching(): Coaching {
    return { frame: this.frame, games: this.games, person: personHere(), signal: this.showing.signal };
  }

  /** The latest game, if it is won. */
  private get ended(): string | undefined {
    return this.current?.presenter.state.winner ? this.current.match.path : undefined;
  }

  private async showHome(cause: FlowEvent): Promise<FlowEvent> {
    void this.current?.match.dismiss();
    const shown = showHome(this.frame, this.games.list(), {
      notice: "notice" in cause ? cause.notice : undefined,
      offersJoin: !!this.visit,
      open: (file) => void this.open(file),
    });
    // By the time that the person has chosen, the opponent is awake.
    setTimeout(() => quickThread.start(), WAKE_MS);
    const { next, arranged } = await shown;
    this.arranged = arranged;
    return next;
  }

  private readonly waitFor: Display["waitFor"] = (title, lines, work) =>
    Promise.race([
      work,
      new Promise<"back">((resolve) =>
        this.frame.show(() => <WaitingScreen {...{ title, lines }} onBack={() => resolve("back")} />),
      ),
    ]);

  private async openGame(cause: FlowEvent): Promise<FlowEvent> {
    if (cause.type === "resume" && cause.file === this.ended) return { type: "over" };
    const { signal } = this.showing;
    const opened = await this.gameFor(cause);
    if (typeof opened === "string")
      return cause.type === "rematch" ? { type: "over" } : { type: "choose", kind: "join" };
    if (signal.aborted && "dismiss" in opened) await opened.dismiss();
    signal.throwIfAborted();
    if ("live" in opened) {
      await this.current?.match.dismiss();
      [this.current, this.paper] = [undefined, opened];
      return { type: "openedOnPaper" };
    }
    const tools = {
      reviewer,
      arranged: cause.type === "new" && cause.kind === "computer" ? this.arranged : undefined,
      arrange: ({ you, state, drawFleet }: PlayPresenter) =>
        keptArrangement(`${opened.path} ${you}`, state.rules, drawFleet),
      download: () => downloadSaved(this.games, opened.path),
    };
    const display = {
      game: (presenter: PlayPresenter): WebGame => new WebGame(this.frame, presenter, tools),
    };
    this.current = await showGame(this.platform, display, withKeptSeries(opened), cause, this.current);
    keepSeries(this.current);
    this.paper = undefined;
    this.goTo({ game: opened.path });
    return { type: "opened" };
  }

  private async gameFor(cause: FlowEvent): Promise<Match | PaperGame | "back" | "quit"> {
    const { platform, games, visit, debugging } = this;
    if (cause.type === "resume") return savedGame(platform, games, cause.file, visit);
    if (cause.type === "daily") return dailyMatch(platform, personHere());
    if (cause.type === "fork" && debugging) {
      const { options, events, forkPoint } = debugging;
      const flags = { ...seatsFor(events[0] as GameStarted), name: personHere().name, place: true };
      return forkedMatch(platform, options.file, events, forkPoint, flags);
    }
    if (cause.type !== "new") return this.game.match.rematch({ waitFor: this.waitFor });
    if (cause.kind !== "join" || !visit) return newGame(platform, cause);
    const joined = await this.waitFor(
      "Joining",
      ["Calling the host…"],
      visit.join(cause.answers, this.showing.signal),
    );
    return typeof joined === "object" && "failed" in joined ? "back" : joined;
  }

  private showEnd(): Promise<FlowEvent> {
    this.goTo({ game: this.game.match.path });
    return this.game.screens.end();
  }

  private async advise(cause: FlowEvent): Promise<FlowEvent> {
    const { platform, frame, showing } = this;
    // Its log was closed for the replay that the person is back from.
    const paper =
      cause.type === "back"
        ? await savedPaperGame(platform, this.paper?.log.path ?? "")
        : (this.paper as PaperGame);
    this.paper = paper;
    return runPaperGame(platform, paper, {
      paper: (presenter) => {
        this.goTo({ game: paper.log.path });
        showing.signal.addEventListener("abort", () => presenter.leave());
        return showPaper(frame, presenter, () => downloadSaved(this.games, paper.log.path));
      },
    });
  }

  private async replay(cause: FlowEvent): Promise<FlowEvent> {
    const { signal } = this.showing;
    const file = (cause.type === "replay" && cause.file) || this.game.match.path;
    const kept = await this.games.read(file);
    signal.throwIfAborted();
    if (readPlace().replay !== file) this.goTo({ replay: file, at: String(kept.events.length - 1) });
    const { session, next } = showSaved(this.frame, kept, signal);
    this.debugging = session;
    return next;
  }
}
