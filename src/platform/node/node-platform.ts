import type { Platform, ReopenedLog } from "../../app/platform.ts";
import { readyAgent } from "../../players/bots/named.ts";
import { loadLog, requireIntact } from "./load.ts";
import { LogFile } from "./log-file.ts";
import { oddsOnThread } from "./odds-thread.ts";
import { personHere } from "./person.ts";
import { newLogPath, savedGames, savedLogs } from "./saved.ts";
import { loadSettings, saveSettings } from "./settings.ts";

export const NODE: Platform = {
  createLog: (events, path = newLogPath()) => LogFile.create(path, events),
  reopenLog: reopenFile,
  savedGames: () => savedGames(),
  settings: { load: loadSettings, save: saveSettings },
  agent: readyAgent,
  savedLogs,
  personNamed: personHere,
  findOdds: oddsOnThread,
};

export function reopenFile(path: string): ReopenedLog & { readonly log?: LogFile } {
  if (path === "-") return loadLog(path);
  const { file, reading } = LogFile.reopen(path);
  try {
    const { events, state, appendable } = requireIntact(path, reading);
    if (!appendable) file.close();
    return { events, state, log: appendable ? file : undefined };
  } catch (error) {
    file.close();
    throw error;
  }
}
