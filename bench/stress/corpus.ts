import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { GameEvent } from "../../src/game/events.ts";
import { pick, type RandomSource } from "../../src/game/random-source.ts";
import { seenBy, type Viewer } from "../../src/game/view.ts";
import { parseReading } from "../../src/log/parse.ts";

/** Longer logs cost more to fold, and hold no other kind of event. */
const MOST_EVENTS = 40;

const LOGS = ["fixtures", "fixtures/refused"]
  .flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)))
  .filter((file) => file.endsWith(".jsonl"))
  .sort()
  .map((file) => parseReading(readFileSync(file)))
  .filter(({ events, fault }) => !fault && events.length > 0)
  .map(({ events }) => events.slice(0, MOST_EVENTS));

/** A legal log from the fixtures, as someone sees it. */
export function anyLog(viewer: Viewer, random: RandomSource): readonly GameEvent[] {
  const events = pick(LOGS, random);
  return events.map((event) => seenBy(event, viewer));
}
