/** A log may be deleted or saved elsewhere, so each person's attempts at a daily game are counted in the settings too. */
import type { Daily } from "../../coach/daily.ts";
import { nameKey, personNamed } from "../../referee/seating.ts";
import type { Platform } from "../platform.ts";

export function attemptsCounted({ settings }: Platform, date: string, name?: string): number {
  return Number.parseInt(settings.load()[keyOf(date, name)], 10) || 0;
}

export function countAttempt({ settings }: Platform, { date, attempt }: Daily, name?: string): void {
  settings.save({ [keyOf(date, name)]: String(attempt) });
}

function keyOf(date: string, name?: string): string {
  return `daily ${date} ${nameKey(personNamed(name).name)}`;
}
