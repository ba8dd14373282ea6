import type { Person } from "../coach/people.ts";
import type { GameEvent, GameStarted } from "../game/events.ts";
import type { GameState } from "../game/state.ts";
import type { OddsFinder } from "../odds/odds.ts";
import type { Agent, MaybePromise } from "../players/agent.ts";
import type { OpenLog } from "../referee/open-log.ts";
import type { SavedGame } from "../referee/saved-game.ts";
import type { Match, PaperGame, SeatFlags } from "./matches/match.ts";
import type { NewGame } from "./navigation.ts";
import type { OpenedReplay } from "./replay/replay.ts";
import type { Reviewer } from "./review/reviewer.ts";
import type { Coach } from "./stats/coach.ts";
import type { Line } from "./words/line.ts";

type Log = readonly GameEvent[];

/** What the app needs of Node or of a browser. */
export interface Platform {
  /** By default among the saved games. */
  createLog(events: readonly GameEvent[], path?: string): MaybePromise<OpenLog>;
  reopenLog(path: string): MaybePromise<ReopenedLog>;
  /** The latest first. */
  savedGames(): MaybePromise<Iterable<SavedGame>>;
  /** `left` if it is still there, or else the person's latest unfinished game. */
  gameToContinue(person: Person, left?: GameToContinue): MaybePromise<GameToContinue | undefined>;
  /** For a thumbnail. Undefined if the game cannot be read. */
  savedEvents?(file: string): Promise<Log | undefined>;
  deleteGame(file: string): MaybePromise<void>;
  downloadGame?(file: string): Promise<void>;
  readonly settings: Settings;
  /** A program that is ready to play. */
  agent(name: string, timeout?: number): MaybePromise<Agent>;
  readonly findOdds: OddsFinder;
  /** The valid logs whose first event passes `isWanted`, latest first, each read only when it is reached. */
  savedLogs(isWanted: (start: GameStarted) => boolean): Iterable<Log> | AsyncIterable<Log>;
  /** By default the one whose name was given last. */
  person(name?: string): Person;
  readonly review: Reviewer;
  /** Starts on the review of a game that is not over, on another thread. */
  prepareReview?(events: Log): void;
  /** For stats and training. */
  coach(): MaybePromise<Coach>;
  /** What is worth keeping only while a game lasts, such as a fleet that is being arranged. */
  readonly drafts: Settings;
  /** Opens a saved game of any kind. */
  resume(file: string, flags: SeatFlags): Promise<Match | PaperGame>;
  /** Opens a log to step through, however damaged. */
  openReplay(file: string, flags: SeatFlags, signal: AbortSignal): Promise<OpenedReplay>;
  /** Hosts or joins a game between two machines. */
  connect(request: ConnectRequest): Promise<Match>;
  /** True for a page, which cannot quit. */
  readonly staysOpen?: boolean;
}

export type GameToContinue = Pick<SavedGame, "file" | "start" | "onPaper">;

export interface ConnectRequest extends Pick<NewGame, "kind" | "answers"> {
  readonly setup: Pick<GameStarted, "rules" | "first">;
  readonly flags: SeatFlags;
  /** Aborted when the person gives up. */
  readonly signal: AbortSignal;
  showWaiting(view: WaitingView): void;
}

export interface WaitingView {
  readonly title: string;
  readonly lines: readonly string[];
  readonly qrCode?: readonly Line[];
}

export interface Settings {
  load(): Record<string, string>;
  save(changes: Readonly<Record<string, string>>): void;
}

export interface ReopenedLog {
  readonly events: readonly GameEvent[];
  readonly state: GameState;
  /** Undefined if the file's format cannot be appended to. */
  readonly log?: OpenLog;
}

/** A path's last part, as a fork names its source. */
export function fileName(path: string): string {
  return path.replace(/^.*[/\\]/s, "");
}

export function copyNotice(path: string): string {
  return `Only a file of UTF-8 JSON Lines can be appended to, so the game goes on in a copy: ${path}`;
}
