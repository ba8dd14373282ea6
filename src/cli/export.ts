import type { GameEvent, Player } from "../core/events.ts";
import { formatJson } from "../core/text.ts";
import { type Viewer, viewOf } from "../core/view.ts";
import { writeExport } from "../disk/replace-file.ts";
import { latestGame } from "../disk/saved.ts";
import { formatLog } from "../log/format.ts";
import { Grading } from "../replay/grading.ts";
import { timelineOf } from "../replay/timeline.ts";
import { loadLog, upTo } from "../session/load.ts";
import { gamePage } from "../ui/graphic/page.ts";
import { positionSvg } from "../ui/graphic/svg.ts";
import { gradeWithProgress } from "../ui/text/grading-progress.ts";
import { chosenViewer, type ViewFlags } from "./viewer.ts";

interface Flags extends ViewFlags {
  readonly format: "jsonl" | "json" | "html" | "svg";
  readonly at?: number;
  readonly out?: string;
}

export async function run(given: string | undefined, flags: Flags): Promise<void> {
  const file = given ?? latestGame();
  const { format, out } = flags;
  const log = loadLog(file, flags.at);
  const events = upTo(log.events, flags.at);
  const isLog = format === "jsonl" || format === "json";
  const text = isLog
    ? asLog(events, format, flags.as)
    : await asPicture(events, format, chosenViewer(log.state, flags));
  if (out === undefined || out === "-") process.stdout.write(text);
  else writeExport(out, { text, isLog, source: { file, events: log.events } });
}

function asLog(whole: readonly GameEvent[], format: "jsonl" | "json", player?: Player): string {
  const events = player ? viewOf(whole, player) : whole;
  if (format === "jsonl") return formatLog(events);
  return `[\n${events.map((event) => `  ${formatJson(event)}`).join(",\n")}\n]\n`;
}

async function asPicture(
  events: readonly GameEvent[],
  format: "html" | "svg",
  viewer: Viewer,
): Promise<string> {
  const timeline = timelineOf(events, viewer);
  if (format === "svg") return positionSvg(timeline[timeline.length - 1], viewer);
  return gamePage(timeline, viewer, await gradeWithProgress(new Grading(events)));
}
