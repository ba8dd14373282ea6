/** Logs as commands read them. */
import type { GameEvent } from "../../game/events.ts";
import { Refusal } from "../../game/refusal.ts";
import { damageIn, formatFault, formatIgnoredFault, parseReading, type Reading } from "../../log/parse.ts";
import { warn } from "../../ui/text/output.ts";
import { readBytes } from "./files.ts";

/** A torn last line, or damage after the last event that is needed, gets a warning. Any other stops the command. */
export function requireIntact(file: string, reading: Reading, lastNeeded?: number): Reading {
  const { fault, events } = reading;
  if (!fault) return reading;
  const enough = lastNeeded !== undefined && lastNeeded < events.length;
  if (!enough && damageIn(reading))
    throw new Refusal(fault.code, formatFault(file, fault) + mendingAdvice(file, reading));
  warn(`battle: warning: ${formatIgnoredFault(file, fault)}`);
  return reading;
}

/** What to add to the message about a damaged log. Empty where the debugger could not open it. */
export function mendingAdvice(file: string, reading: Reading): string {
  return damageIn(reading) && reading.events.length > 0 && file !== "-"
    ? '; "battle replay" can mend it'
    : "";
}

export function loadLog(file: string, lastNeeded?: number): Reading {
  return requireIntact(file, parseReading(readBytes(file)), lastNeeded);
}

/** The events up to and including `--at`. */
export function upTo(events: readonly GameEvent[], at: number | undefined): readonly GameEvent[] {
  if (at === undefined) return events;
  if (at >= events.length)
    throw new Refusal("usage", `there is no event ${at}: this log runs from 0 to ${events.length - 1}`);
  return events.slice(0, at + 1);
}
