import { existsSync } from "node:fs";
import { createActor, toPromise } from "xstate";
import { type FlowEvent, flowMachine, type Screen, screen } from "../../machines/flow.ts";
import type { Person } from "../coach/people.ts";
import type { Debugger } from "../debugger/debugger.ts";
import { dueOf } from "../game/due.ts";
import type { GameStarted } from "../game/events.ts";
import { Refusal } from "../game/refusal.ts";
import { sentence } from "../game/text.ts";
import { findingIn } from "../log/audit.ts";
import { NODE } from "../platform/node/node-platform.ts";
import { stopOddsThreads } from "../platform/node/odds-thread.ts";
import { personHere } from "../platform/node/person.ts";
import { type DisplayFlags, openDisplay } from "../ui/choose-display.ts";
import { warn } from "../ui/text/output.ts";
import type { Display } from "./display.ts";
import { dailyMatch } from "./matches/daily-match.ts";
import { farewell, paperFarewell } from "./matches/farewell.ts";
import { forkedMatch, rematchAgainst } from "./matches/local-match.ts";
import type { Match, SeatFlags } from "./matches/match.ts";
import { isPaperLog, resumeFrom } from "./matches/resume.ts";
import { playUnattended } from "./matches/unattended.ts";
import { chosenGame, chosenRules } from "./menus/chosen-game.ts";
import { fillForm, pickFriend, showHome } from "./menus/home.ts";
import { PastGames } from "./menus/past-games.ts";
import { newPaperGame, type PaperGame, runPaperGame, savedPaperGame } from "./paper/paper-game.ts";
import { playOn, type ShownGame, showGame } from "./play/playing.ts";
import { openDebugger } from "./replay/debugging.ts";

export interface SessionFlags extends SeatFlags, DisplayFlags {}

/** What a command opens with. */
export interface Start {
  readonly match?: Match;
  readonly paper?: PaperGame;
  readonly replay?: Debugger;
  readonly menu?: "home" | "browse" | "stats" | "train";
}

/** A sitting at the terminal. A network game that cannot be called fair makes it fail. */
export async function runSession(start: Start, flags: SessionFlags): Promise<void> {
  const played =
    start.match?.people.length === 0
      ? await playUnattended(start.match)
      : await new Session(await openDisplay(flags), start, flags).run();
  const [finding] = played.flatMap(({ referee }) => findingIn(referee.game.events) ?? []);
  if (finding) throw new Refusal(finding.code, finding.message);
}

/** The screens that the flow chart leads through. */
class Session {
  private readonly played: Match[] = [];
  /** The latest game is one of these two. */
  private current?: ShownGame;
  private paper?: PaperGame;
  /** With the flags that a fork from it is played under. */
  private debugging?: { readonly replay: Debugger; readonly flags: SeatFlags };
  /** The name that was in use when it was opened. */
  private playedAs?: string;
  private hasBeenHome = false;

  constructor(
    private readonly display: Display,
    private readonly start: Start,
    private readonly flags: SessionFlags,
  ) {}

  async run(): Promise<Match[]> {
    const { display, start } = this;
    const pastGames = new PastGames(display);
    const ready = (): FlowEvent => ({ type: "ready" });
    const actors = {
      showHome: screen((cause) => this.showHome(cause)),
      pickFriend: screen(() => pickFriend(display)),
      fillForm: screen((cause) => fillForm(display, cause.type === "choose" ? cause.kind : "")),
      pickGame: this.forgiving(() => pastGames.pick()),
      showStats: this.forgiving(async () =>
        (await import("./stats/coaching.ts")).showStats(display, this.person),
      ),
      train: this.forgiving(async () => (await import("./stats/coaching.ts")).train(display, this.person)),
      openGame: this.forgiving((cause) => this.openGame(cause)),
      placeFleet: screen(() => this.game.screens.place().then(ready)),
      showCurtain: screen(() => this.game.screens.curtain().then(ready)),
      play: screen(() => playOn(this.game)),
      showEnd: screen(() => this.game.screens.end()),
      advise: this.forgiving((cause) => this.advise(cause)),
      replay: this.forgiving((cause) => this.replay(cause)),
    };
    const flow = createActor(flowMachine.provide({ actors }));
    // However the process ends, this comes after the terminal is restored.
    process.on("exit", () => {
      if (this.current) warn(...farewell(this.current.match));
      if (this.paper) warn(paperFarewell(this.paper));
    });
    // In line mode Ctrl-C arrives as a signal, and it is a quit like any other.
    process.prependListener("SIGINT", () => process.exit(0));
    flow.start().send({ type: start.menu ?? (start.replay ? "replay" : "play") });
    await toPromise(flow);
    display.close();
    stopOddsThreads();
    await this.current?.match.dismiss();
    const { error } = flow.getSnapshot().context;
    if (error) throw error;
    return this.played;
  }

  private get game(): ShownGame {
    return this.current as ShownGame;
  }

  /** The home screen's forms can change the name that the command was given. */
  private get person(): Person {
    return personHere(this.hasBeenHome ? undefined : this.flags.name);
  }

  /** The flags that outlast the command's own game. */
  private get lasting(): SeatFlags {
    const { opponent, timeout, place, memory } = this.flags;
    return {
      bot: opponent?.startsWith("exec:") ? opponent : undefined,
      timeout,
      place,
      memory,
      name: this.person.name,
    };
  }

  /** Someone who came by the home screen is told of a refusal there, and is not thrown out. */
  private forgiving(show: (cause: FlowEvent) => Promise<FlowEvent>): Screen {
    return screen((cause) =>
      show(cause).catch((error): FlowEvent => {
        if (error instanceof Refusal && this.hasBeenHome)
          return { type: "home", notice: sentence(error.message) };
        throw error;
      }),
    );
  }

  private async showHome(cause: FlowEvent): Promise<FlowEvent> {
    this.hasBeenHome = true;
    await this.current?.match.dismiss();
    const file = this.current?.match.path ?? this.paper?.log.path;
    const game = this.current?.match.referee.game ?? this.paper?.live;
    const isUnfinished = file && game && dueOf(game.state).type !== "nothing" && existsSync(file);
    const left =
      isUnfinished && this.playedAs === this.person.name
        ? { file, start: game.events[0] as GameStarted, onPaper: !!this.paper }
        : undefined;
    return showHome(this.display, "notice" in cause ? cause.notice : undefined, left);
  }

  private async openGame(cause: FlowEvent): Promise<FlowEvent> {
    const paper = await this.paperFor(cause);
    if (paper) {
      await this.current?.match.dismiss();
      [this.current, this.paper, this.playedAs] = [undefined, paper, this.person.name];
      return { type: "openedOnPaper" };
    }
    const match = await this.matchFor(cause);
    if (match === "back" && cause.type === "rematch") return { type: "over" };
    if (typeof match === "string") return { type: match };
    this.current = await showGame(NODE, this.display, match, cause, this.current);
    [this.paper, this.playedAs] = [undefined, this.person.name];
    this.played.push(match);
    return { type: "opened" };
  }

  private async paperFor(cause: FlowEvent): Promise<PaperGame | undefined> {
    if (cause.type === "new" && cause.kind === "paper")
      return newPaperGame(NODE, chosenRules(cause.answers), undefined, this.person.name);
    if (cause.type === "resume" && isPaperLog(cause.file)) return savedPaperGame(NODE, cause.file);
    return cause.type === "play" ? this.start.paper : undefined;
  }

  private async matchFor(cause: FlowEvent): Promise<Match | "back" | "quit"> {
    if (cause.type === "new") return chosenGame(cause.kind, cause.answers, this.display, this.lasting);
    if (cause.type === "daily") return dailyMatch(NODE, this.person);
    if (cause.type === "resume") {
      const { match } = this.current ?? {};
      return resumeFrom(cause.file, { ...this.lasting, ...(match?.path === cause.file && match.flags) });
    }
    if (cause.type === "fork" && this.debugging) {
      const { replay, flags } = this.debugging;
      return forkedMatch(NODE, replay.options.file, replay.events, replay.forkPoint, flags);
    }
    if (cause.type !== "rematch") return this.start.match as Match;
    const { match } = this.game;
    return cause.opponent ? rematchAgainst(NODE, match, cause.opponent) : match.rematch(this.display);
  }

  private async advise(cause: FlowEvent): Promise<FlowEvent> {
    const paper = this.paper as PaperGame;
    // Its log was closed for the replay that the person is back from.
    this.paper = cause.type === "back" ? await savedPaperGame(NODE, paper.log.path) : paper;
    return runPaperGame(NODE, this.paper, this.display);
  }

  private async replay(cause: FlowEvent): Promise<FlowEvent> {
    const file = (cause.type === "replay" && cause.file) || this.current?.match.path;
    this.debugging = file
      ? { replay: await openDebugger(file, this.lasting), flags: this.lasting }
      : { replay: this.start.replay as Debugger, flags: this.flags };
    return this.display.replay(this.debugging.replay);
  }
}
