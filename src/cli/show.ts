import type { Player } from "../core/events.ts";
import { fold } from "../log/fold.ts";
import { positionOf } from "../log/position.ts";
import { safeViewer, sceneOf } from "../ui/scene.ts";
import { sceneLines } from "../ui/text/maps.ts";
import { outputWidth, print, printJson, warn } from "../ui/text/output.ts";
import { Narrator, rulesTitle } from "../ui/words.ts";
import { loadLog, upTo } from "./load.ts";

export function run(file: string, flags: { at?: number; as?: Player; all?: boolean; json?: boolean }): void {
  const log = loadLog(file);
  const events = upTo(log.events, flags.at);
  const state = events.length === log.events.length ? log.state : fold(events);
  if (flags.json) {
    printJson(positionOf(state, flags.as));
    return;
  }
  const viewer = flags.as ?? (flags.all ? "all" : safeViewer(log.state));
  const narrator = new Narrator(state);
  print(
    `${narrator.introduce("p1")} against ${narrator.introduce("p2")}, ${rulesTitle(state.rules)}`,
    `Event ${state.seq} of ${log.state.seq}, ${state.phase} phase${state.seq > 0 ? `: ${narrator.event(events[state.seq])}` : ""}`,
    "",
    ...sceneLines(sceneOf(state, viewer), state.rules, outputWidth()),
  );
  if (!flags.as && viewer !== "all")
    warn(`The game is unfinished, so this is ${viewer}'s view. --all shows both fleets.`);
}
