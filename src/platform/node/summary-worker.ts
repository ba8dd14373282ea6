/** From a log on the disk to its summary. It is also the thread that `History` starts for many logs. */

import { type GameSummary, type Pause, summarise } from "../../coach/summary.ts";
import { asRefusal } from "../../game/refusal.ts";
import { damageIn, formatFault, parseReading } from "../../log/parse.ts";
import { readBytes } from "./files.ts";

/** Returns the summary, or a message that says why the log is skipped. */
export async function summariseFile(file: string, pause?: Pause): Promise<GameSummary | string> {
  try {
    const reading = parseReading(readBytes(file));
    const damage = damageIn(reading);
    return damage ? formatFault(file, damage) : await summarise(reading.events, pause);
  } catch (error) {
    return asRefusal(error).message;
  }
}
