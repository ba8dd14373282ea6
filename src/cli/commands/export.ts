import { provenanceOf } from "../../app/replay/standing.ts";
import { timelineOf } from "../../debugger/timeline.ts";
import type { GameEvent } from "../../game/events.ts";
import { formatJson } from "../../game/text.ts";
import { type Viewer, viewOf } from "../../game/view.ts";
import { formatLog } from "../../log/format.ts";
import { loadLog, upTo } from "../../platform/node/load.ts";
import { pageAssets } from "../../platform/node/page-assets.ts";
import { latestValidGame } from "../../platform/node/saved.ts";
import { type OutFlags, writeExport } from "../../platform/node/write-export.ts";
import { replayPage } from "../../ui/browser/page.tsx";
import { positionSvg } from "../../ui/browser/position-picture.tsx";
import { warn } from "../../ui/text/output.ts";
import { chosenViewer, jsonViewer, type ViewFlags } from "../viewer.ts";

interface Flags extends ViewFlags, OutFlags {
  readonly format: "jsonl" | "json" | "html" | "svg";
  readonly at?: number;
}

export function run(given: string | undefined, flags: Flags): void {
  const file = given ?? latestValidGame();
  const { format, out } = flags;
  const log = loadLog(file, flags.at);
  const events = upTo(log.events, flags.at);
  const isLog = format === "jsonl" || format === "json";
  const text = isLog
    ? asLog(events, format, jsonViewer(log.state, flags, process.stdout.isTTY && (out ?? "-") === "-"))
    : asPicture(events, log.events, format, chosenViewer(log.state, flags));
  writeExport(text, flags);
  const [, meant] = /\.(html|svg)$/i.exec(out ?? "") ?? [];
  if (meant && isLog) warn(`battle: warning: ${out} holds a log: add --format ${meant.toLowerCase()}`);
}

function asLog(whole: readonly GameEvent[], format: "jsonl" | "json", viewer: Viewer): string {
  const events = viewer === "all" ? whole : viewOf(whole, viewer);
  if (format === "jsonl") return formatLog(events);
  return `[\n${events.map((event) => `  ${formatJson(event)}`).join(",\n")}\n]\n`;
}

function asPicture(
  events: readonly GameEvent[],
  whole: readonly GameEvent[],
  format: "html" | "svg",
  viewer: Viewer,
): string {
  if (format === "svg") return positionSvg(timelineOf(events, viewer)[events.length - 1], viewer);
  return replayPage(pageAssets(), events, viewer, provenanceOf(whole, events.length));
}
