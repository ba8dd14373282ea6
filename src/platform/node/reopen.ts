import type { ReopenedLog } from "../../app/platform.ts";
import { loadLog, requireIntact } from "./load.ts";
import { LogFile } from "./log-file.ts";

/** Locks a log to go on with it. A log that cannot be appended to is only read. */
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
