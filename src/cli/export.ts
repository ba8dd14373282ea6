import { existsSync, realpathSync, writeFileSync } from "node:fs";
import type { GameEvent, Player } from "../core/events.ts";
import { Refusal } from "../core/refusal.ts";
import { formatJson } from "../core/text.ts";
import { viewOf } from "../core/view.ts";
import { onDisk } from "../log/files.ts";
import { formatLog } from "../log/format.ts";
import { timelineOf } from "../replay/timeline.ts";
import { gamePage } from "../ui/graphic/page.ts";
import { positionSvg } from "../ui/graphic/svg.ts";
import { loadLog, upTo } from "./load.ts";

interface Flags {
  readonly format: "jsonl" | "json" | "html" | "svg";
  readonly as?: Player;
  readonly at?: number;
  readonly out?: string;
}

export function run(file: string, flags: Flags): void {
  const { out } = flags;
  const events = upTo(loadLog(file).events, flags.at);
  const text = rendered(flags.as ? viewOf(events, flags.as) : events, flags);
  if (out === undefined || out === "-") process.stdout.write(text);
  else if (file !== "-" && existsSync(out) && realpathSync(out) === realpathSync(file)) {
    throw new Refusal("unwritable", `${out} is the log itself: choose another name for --out`);
  } else onDisk("write", out, () => writeFileSync(out, text));
}

function rendered(events: readonly GameEvent[], { format, as }: Flags): string {
  if (format === "jsonl") return formatLog(events);
  if (format === "json") return `[\n${events.map((event) => `  ${formatJson(event)}`).join(",\n")}\n]\n`;
  const viewer = as ?? "all";
  const timeline = timelineOf(events, viewer);
  return format === "html" ? gamePage(timeline, viewer) : positionSvg(timeline[timeline.length - 1], viewer);
}
