/** The part of the library that needs Node: log files and bots. It keeps working in every later release. */
import { existsSync } from "node:fs";
import type { GameEvent } from "./game/events.ts";
import { Refusal } from "./game/refusal.ts";
import type { LibraryBot } from "./library/players.ts";
import { damageIn, formatFault } from "./log/parse.ts";
import { LogFile } from "./platform/node/log-file.ts";
import { readyAgent } from "./players/bots/named.ts";
import type { Store } from "./referee/live-game.ts";

export interface FileStore extends Store {
  /** All that the file holds. */
  readonly events: readonly GameEvent[];
  /** Frees the file for another writer. */
  close(): void;
}

/** A log file as a store: locked, synced at each event, and made at the first if it is not there. */
export function openLog(path: string): FileStore {
  const found = existsSync(path) ? reopen(path) : undefined;
  const events = [...(found?.events ?? [])];
  let file = found?.file;
  let isClosed = false;
  return {
    events,
    append(more) {
      if (isClosed) throw new Refusal("closed", `${path} has been closed: open it again`);
      if (more[0].seq !== events.length)
        throw new Refusal(
          "bad-seq",
          `${path} holds ${events.length} events, so event ${more[0].seq} cannot be next`,
        );
      if (file) file.append(more);
      else file = LogFile.create(path, more);
      events.push(...more);
    },
    close() {
      isClosed = true;
      file?.close();
    },
  };
}

function reopen(path: string): { file: LogFile; events: readonly GameEvent[] } {
  const { file, reading } = LogFile.reopen(path);
  const { events, appendable } = reading;
  const damage = damageIn(reading);
  if (damage || !appendable) {
    file.close();
    throw damage
      ? new Refusal(damage.code, formatFault(path, damage))
      : new Refusal("unwritable", `${path} is not UTF-8 JSON Lines, the one form that can be appended to`);
  }
  file.cutTornLine();
  return { file, events };
}

/** Starts a shell command that speaks the bot protocol. `timeout` is its time for a reply, in milliseconds. */
export async function startBot(command: string, { timeout }: { timeout?: number } = {}): Promise<LibraryBot> {
  return (await readyAgent(`exec:${command}`, timeout)) as LibraryBot;
}
