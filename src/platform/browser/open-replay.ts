/** A replay in the page: a saved game, or the one that an exported page holds. Its place is kept in the address. */
import type { OpenedReplay } from "../../app/replay/replay.ts";
import { replayScreen } from "../../app/replay/replay-screen.ts";
import { provenanceOf } from "../../app/replay/standing.ts";
import { personOf } from "../../app/review/review-presenter.ts";
import { Debugger, type DebuggerOptions } from "../../debugger/debugger.ts";
import { type GameEvent, PLAYERS } from "../../game/events.ts";
import { fold } from "../../game/fold.ts";
import { safeViewer, VIEWERS } from "../../game/view.ts";
import { keptByFork } from "../../referee/fork.ts";
import { hiddenFleetIn, type SeatChoice } from "../../referee/seating.ts";
import type { Embedded } from "../../ui/browser/embedded.ts";
import type { Frame } from "../../ui/browser/frame.tsx";
import { showViewer, TABS } from "../../ui/browser/replay/viewer.tsx";
import { onNewPlace, readPlace, writePlace } from "./address.ts";
import { download } from "./files.ts";
import type { StoredGame } from "./saved-games.ts";
import { findOdds, reviewer } from "./workers.ts";

export function openSaved({ row: { file, damage }, events }: StoredGame, seats: SeatChoice): OpenedReplay {
  const state = fold(events);
  const canFork = !hiddenFleetIn(fold(keptByFork(events, PLAYERS.length)));
  return {
    ...openedInPage(events, { file, viewer: safeViewer(state) }, state.winner ? "review" : "shots", file),
    provenance: { fault: damage ? { isCheating: false, message: damage } : provenanceOf(events).fault },
    you: personOf(state),
    forkFlags: canFork ? { ...seats, place: true } : undefined,
  };
}

export function showExported(
  frame: Frame,
  { events, viewer, ...provenance }: NonNullable<Embedded["replay"]>,
  backUrls: Embedded["backUrls"] = [],
): void {
  const options = { file: "game.jsonl", viewer, all: viewer === "all" || provenance.isFinished };
  let shown: AbortController | undefined;
  const open = (): void => {
    shown?.abort();
    shown = new AbortController();
    const [, backUrl] = backUrls.find(([from]) => from === readPlace().from) ?? backUrls[0] ?? [];
    const scope = { findOdds, signal: shown.signal, go: () => location.assign(backUrl ?? "") };
    const replay = replayScreen({ ...openedInPage(events, options, "shots"), provenance }, scope);
    showViewer(frame, replay, () => download(options.file, events), !!backUrl);
  };
  onNewPlace(open);
  open();
}

export function openedInPage(
  events: readonly GameEvent[],
  options: DebuggerOptions,
  usualTab: string,
  file?: string,
): OpenedReplay {
  const { at = "", view, odds, from, tab = usualTab } = readPlace();
  const views = options.viewer === "all" ? VIEWERS : [options.viewer];
  const reading = { events, state: fold(events), lines: events.map(({ seq }) => seq + 1), appendable: true };
  const session = new Debugger(reading, { ...options, views, all: options.all ?? options.viewer === "all" });
  session.viewer = session.views.find((each) => each === view) ?? session.viewer;
  session.seek(/^\d+$/.test(at) ? Number(at) : session.stops[0]);
  session.showsOdds = odds !== undefined;
  let jumps = 0;
  return {
    session,
    reviewer,
    attach: (replay) => replay.take({ type: "open", pane: TABS.find(([name]) => name === tab)?.[2] }),
    onChange(replay) {
      const shown = TABS.find(([, , pane]) => pane === replay.pane)?.[0];
      const now = {
        replay: file,
        from,
        tab: shown === usualTab ? undefined : shown,
        odds: session.showsOdds ? "" : undefined,
        at: String(session.cursor),
        view: session.viewer === options.viewer ? undefined : session.viewer,
      };
      writePlace(now, jumps === replay.jumps ? "replace" : "push");
      jumps = replay.jumps;
    },
  };
}
