import type { Person } from "../coach/people.ts";
import type { GameEvent, GameStarted } from "../game/events.ts";
import type { GameState } from "../game/state.ts";
import type { OddsFinder } from "../odds/odds.ts";
import type { Agent, MaybePromise } from "../players/agent.ts";
import type { OpenLog } from "../referee/open-log.ts";
import type { SavedGame } from "../referee/saved-game.ts";

type Log = readonly GameEvent[];

/** What starting a game needs, and Node and a browser each have in their own way. */
export interface Platform {
  /** By default among the saved games. */
  createLog(events: readonly GameEvent[], path?: string): MaybePromise<OpenLog>;
  reopenLog(path: string): MaybePromise<ReopenedLog>;
  /** The latest first. */
  savedGames(): MaybePromise<Iterable<SavedGame>>;
  readonly settings: Settings;
  /** A program that is ready to play. */
  agent(name: string, timeout?: number): MaybePromise<Agent>;
  readonly findOdds: OddsFinder;
  /** The sound logs whose opening is wanted, latest first, each read only when it is reached. */
  savedLogs(isWanted: (start: GameStarted) => boolean): Iterable<Log> | AsyncIterable<Log>;
  /** Says whether the games without a name are this person's too. */
  personNamed(name: string): Person;
}

export interface Settings {
  load(): Record<string, string>;
  save(changes: Readonly<Record<string, string>>): void;
}

export interface ReopenedLog {
  readonly events: readonly GameEvent[];
  readonly state: GameState;
  /** Nothing, if its form cannot be appended to. */
  readonly log?: OpenLog;
}

/** A path's last part, as a fork names its source. */
export function fileName(path: string): string {
  return path.replace(/^.*[/\\]/s, "");
}

export function copyNotice(path: string): string {
  return `Only a file of UTF-8 JSON Lines can be appended to, so the game goes on in a copy: ${path}`;
}
