import { createActor, toPromise } from "xstate";
import { type FlowEvent, flowMachine, screen } from "../../machines/flow.ts";
import { readyAgent } from "../bots/named.ts";
import { Refusal } from "../core/refusal.ts";
import { savedGames } from "../disk/saved.ts";
import { PlayerSeat } from "../engine/player-seat.ts";
import { audit } from "../log/audit.ts";
import type { Debugger } from "../replay/debugger.ts";
import type { Display, GameScreens } from "../ui/display.ts";
import { PlayPresenter } from "../ui/play-presenter.ts";
import { warn } from "../ui/text/output.ts";
import { openDebugger } from "./debugging.ts";
import { openDisplay } from "./display.ts";
import { farewell } from "./farewell.ts";
import { gameList } from "./game-list.ts";
import { forkedMatch, newMatch } from "./local-match.ts";
import type { Match, SeatFlags } from "./match.ts";
import { isPaperLog, runPaperGame, savedPaperGame } from "./paper.ts";
import { resumeFrom } from "./resume.ts";
import { isUnattended, playUnattended } from "./unattended.ts";

export interface SessionFlags extends SeatFlags {
  readonly plain?: boolean;
}

/** What a command opens with. With neither, it is the list of past games. */
export interface Start {
  readonly match?: Match;
  readonly replay?: Debugger;
}

interface Current {
  readonly match: Match;
  readonly presenter: PlayPresenter;
  readonly screens: GameScreens;
}

/** A person's sitting at the terminal. */
export async function runSession(start: Start, flags: SessionFlags): Promise<void> {
  if (start.match && isUnattended(start.match)) await playUnattended(start.match);
  else await new Session(await openDisplay(flags.plain), start, flags).run();
  const cheat = start.match && audit(start.match.referee.game.events);
  if (cheat) throw new Refusal("cheating", cheat.message);
}

/** The screens that the flow chart leads through. */
class Session {
  private current?: Current;
  /** With the flags that a fork from it is played under. */
  private debugging?: { readonly replay: Debugger; readonly flags: SeatFlags };
  private chosenGame = 0;

  constructor(
    private readonly display: Display,
    private readonly start: Start,
    private readonly flags: SessionFlags,
  ) {}

  async run(): Promise<void> {
    const flow = createActor(
      flowMachine.provide({
        actors: {
          openGame: screen((cause) => this.openGame(cause)),
          placeFleet: screen(() => this.game.screens.place().then(() => ({ type: "placed" }))),
          play: screen(() => this.play()),
          showEnd: screen(() => this.game.screens.end()),
          replay: screen((cause) => this.replay(cause)),
          pickGame: screen(() => this.pickGame()),
        },
      }),
    );
    // However the process ends, this comes after the terminal is restored.
    process.on("exit", () => this.current && warn(farewell(this.current.match)));
    // In line mode Ctrl-C arrives as a signal, and it is a quit like any other.
    process.prependListener("SIGINT", () => process.exit(0));
    flow.start().send({ type: this.start.match ? "play" : this.start.replay ? "replay" : "browse" });
    await toPromise(flow);
    this.display.close();
    await this.current?.match.opponent?.close?.();
    const { error } = flow.getSnapshot().context;
    if (error) throw error;
  }

  private get game(): Current {
    return this.current as Current;
  }

  /** The flags that outlast the command's own game. */
  private get lasting(): SeatFlags {
    const { opponent, timeout, place } = this.flags;
    return { opponent, timeout, place };
  }

  private async openGame(cause: FlowEvent): Promise<FlowEvent> {
    const match = await this.matchFor(cause);
    const earlier = this.current?.match.opponent;
    if (earlier !== match.opponent) await earlier?.close?.();
    const presenter = new PlayPresenter(new PlayerSeat(match.referee, match.you));
    this.current = { match, presenter, screens: this.display.game(presenter) };
    match.start((text) => presenter.onNews({ kind: "connection", text }));
    return { type: "opened" };
  }

  private async matchFor(cause: FlowEvent): Promise<Match> {
    if (cause.type === "resume") return resumeFrom(cause.file, this.lasting);
    if (cause.type === "fork" && this.debugging) {
      const { replay, flags } = this.debugging;
      return forkedMatch(replay.options.file, replay.events, replay.forkPoint, flags);
    }
    if (cause.type !== "rematch") return this.start.match as Match;
    const { referee, you, opponent: same } = this.game.match;
    const { rules, first } = referee.game.state;
    const opponent = same && !cause.opponent ? same : await readyAgent(cause.opponent ?? "");
    await opponent.wake?.();
    return newMatch({ rules, first: first === you ? "p1" : "p2" }, opponent, this.lasting);
  }

  private async play(): Promise<FlowEvent> {
    const { match, presenter, screens } = this.game;
    await screens.play();
    if (!presenter.isOver) return { type: "place" };
    await match.finish();
    return presenter.parting ?? { type: presenter.state.winner ? "over" : "quit" };
  }

  private async replay(cause: FlowEvent): Promise<FlowEvent> {
    const file = (cause.type === "replay" && cause.file) || this.current?.match.path;
    this.debugging = file
      ? { replay: await openDebugger(file, this.lasting), flags: this.lasting }
      : { replay: this.start.replay as Debugger, flags: this.flags };
    return this.display.replay(this.debugging.replay);
  }

  private async pickGame(): Promise<FlowEvent> {
    const games = [...savedGames()];
    const hints = [
      ["Enter", "resume, or replay if over"],
      ["d", "replay"],
    ] as const;
    const menu = { title: "Saved games", items: gameList(games), hints, chosen: this.chosenGame };
    const choice = await this.display.pick?.(menu);
    if (!choice) return { type: "back" };
    this.chosenGame = choice.index;
    const { file, win, obstacle } = games[choice.index];
    const resumes = choice.key === "enter" && !obstacle && !win;
    if (resumes && isPaperLog(file)) return runPaperGame(savedPaperGame(file), this.display);
    return { type: resumes ? "resume" : "replay", file };
  }
}
