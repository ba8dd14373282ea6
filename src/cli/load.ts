/** Logs as commands read them. */
import type { GameEvent } from "../core/events.ts";
import { Refusal } from "../core/refusal.ts";
import { readBytes } from "../log/files.ts";
import { formatFault, parseReading, type Reading } from "../log/parse.ts";
import { warn } from "../ui/text/output.ts";

/** A torn last line gets a warning. Any other damage stops the command. */
export function sound(file: string, reading: Reading): Reading {
  const { fault, events } = reading;
  if (!fault) return reading;
  if (fault.code !== "torn" || events.length === 0) throw new Refusal(fault.code, formatFault(file, fault));
  warn(`battle: warning: ${formatFault(file, fault)}; using all before it`);
  return reading;
}

export function loadLog(file: string): Reading {
  return sound(file, parseReading(readBytes(file)));
}

/** The events up to and including `--at`. */
export function upTo(events: readonly GameEvent[], at: number | undefined): readonly GameEvent[] {
  if (at === undefined) return events;
  if (at >= events.length)
    throw new Refusal("usage", `there is no event ${at}: this log runs from 0 to ${events.length - 1}`);
  return events.slice(0, at + 1);
}
