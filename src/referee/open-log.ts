import type { Secrets } from "../game/events.ts";
import type { MaybePromise } from "../players/agent.ts";
import type { Store } from "./live-game.ts";

/** A saved log that only this process, or this tab, may append to. */
export interface OpenLog extends Store {
  readonly path: string;
  /** Removes a last line that a crash left unfinished. Call it only once the game is sure to go on. */
  cutTornLine?(): void;
  /** Keeps, beside the log, what a network game needs to go on. */
  keepSecrets(secrets: Secrets): MaybePromise<void>;
  dropSecrets(): void;
  close(): void;
}

/** A name for a new log, from the local time. `copy` tells apart logs that are made in the same millisecond. */
export function logName(now: Date, copy = 1): string {
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString();
  const stem = `${local.slice(0, 10)}-${local.slice(11, 23).replace(/\D/g, "")}`;
  return `${stem}${copy > 1 ? `-${copy}` : ""}.jsonl`;
}
