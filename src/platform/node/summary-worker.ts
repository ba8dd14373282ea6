/** From a log on the disk to its summary. It is also the thread that `History` starts for many logs. */
import { type GameSummary, type Pause, summarise } from "../../coach/summary.ts";
import { Refusal } from "../../game/refusal.ts";
import { formatFault, parseReading } from "../../log/parse.ts";
import { readBytes } from "./files.ts";

/** Or why the log is skipped. */
export async function summariseFile(file: string, pause?: Pause): Promise<GameSummary | string> {
  try {
    const { events, fault } = parseReading(readBytes(file));
    // A torn last line is what a killed game leaves, and costs nothing that was shown.
    if (fault && (fault.code !== "torn" || events.length === 0)) return formatFault(file, fault);
    return await summarise(events, pause);
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}
