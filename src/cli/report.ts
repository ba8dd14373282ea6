import { availableParallelism } from "node:os";
import { planOfFolder } from "../arena/planning.ts";
import { Run } from "../arena/run.ts";
import { displayFor } from "../ui/text/live-standings.ts";
import { type FormatFlags, printResults, warnOfDamage } from "./arena-results.ts";

interface Flags extends FormatFlags {
  readonly jobs?: number;
}

export async function run(folder: string, flags: Flags): Promise<void> {
  const reading = new Run(planOfFolder(folder));
  const display = displayFor(reading);
  await reading
    .play(flags.jobs ?? availableParallelism(), { advanced: (games) => display.advanced(games) })
    .finally(() => display.stop());
  warnOfDamage(reading);
  printResults(reading.results, flags, folder);
}
