import { sceneOf } from "../../app/maps/scene.ts";
import { Narrator, rulesTitle } from "../../app/words/words.ts";
import { PLAYERS } from "../../game/events.ts";
import { fold } from "../../game/fold.ts";
import { viewOf } from "../../game/view.ts";
import { positionOf } from "../../log/position.ts";
import { loadLog, upTo } from "../../platform/node/load.ts";
import { sceneLines } from "../../ui/text/maps.ts";
import { outputWidth, print, printJson } from "../../ui/text/output.ts";
import { chosenViewer, jsonViewer, type ViewFlags } from "../viewer.ts";

export function run(file: string, flags: ViewFlags & { at?: number; json?: boolean }): void {
  const log = loadLog(file, flags.at);
  const events = upTo(log.events, flags.at);
  const state = events.length === log.events.length ? log.state : fold(events);
  if (flags.json) {
    const viewer = jsonViewer(log.state, flags);
    printJson(
      positionOf(
        viewer === "onlooker" ? fold(viewOf(events, viewer)) : state,
        PLAYERS.find((player) => player === viewer),
      ),
    );
    return;
  }
  const viewer = chosenViewer(log.state, flags);
  const narrator = new Narrator(state);
  print(
    `${narrator.introduce("p1")} against ${narrator.introduce("p2")}, ${rulesTitle(state.rules)}`,
    `Event ${state.seq} of ${log.state.seq}, ${state.phase} phase${state.seq > 0 ? `: ${narrator.event(events[state.seq])}` : ""}`,
    "",
    ...sceneLines(sceneOf(state, viewer), state.rules, outputWidth()),
  );
}
