import { provenanceOf } from "../../app/replay/standing.ts";
import { personOf } from "../../app/review/review-presenter.ts";
import { Debugger, type DebuggerOptions } from "../../debugger/debugger.ts";
import { type GameEvent, PLAYERS } from "../../game/events.ts";
import { fold } from "../../game/fold.ts";
import { type Viewer as Onlooker, safeViewer, VIEWERS } from "../../game/view.ts";
import type { Reading } from "../../log/parse.ts";
import { keptByFork } from "../../referee/fork.ts";
import { hiddenFleetIn } from "../../referee/seating.ts";
import type { Embedded } from "../../ui/browser/embedded.ts";
import type { Frame } from "../../ui/browser/frame.tsx";
import { Stepper } from "../../ui/browser/stepper.ts";
import { Viewer, type ViewerProps } from "../../ui/browser/viewer.tsx";
import { onNewPlace, readPlace, writePlace } from "./address.ts";
import { download } from "./files.ts";
import type { Kept } from "./saved-games.ts";
import { findOdds, reviewer } from "./workers.ts";

/** A saved game, until the person leaves it or forks it. */
export function showSaved(
  frame: Frame,
  { row, events }: Kept,
  signal: AbortSignal,
): { session: Debugger; next: Promise<"back" | "fork"> } {
  const state = fold(events);
  const safe = safeViewer(state);
  const views = safe === "all" ? VIEWERS : [safe];
  const session = debuggerOn(events, views, {
    file: row.file,
    viewer: safe,
  });
  const fault = row.damage ? { isCheating: false, message: row.damage } : provenanceOf(events).fault;
  signal.addEventListener("abort", () => session.modes.stop());
  const next = new Promise<"back" | "fork">((resolve) =>
    show(frame, session, {
      ...{ views, fault },
      opensOn: state.winner ? "review" : "shots",
      onBack: () => resolve("back"),
      onFork: hiddenFleetIn(fold(keptByFork(events, PLAYERS.length))) ? undefined : () => resolve("fork"),
      you: personOf(state),
    }),
  );
  return { session, next: next.finally(() => session.modes.stop()) };
}

export function showExported(
  frame: Frame,
  { events, viewer, ...provenance }: NonNullable<Embedded["replay"]>,
  backUrl?: string,
): void {
  const views = viewer === "all" ? VIEWERS : [viewer];
  const onBack = backUrl ? (): void => location.assign(backUrl) : undefined;
  let session: Debugger | undefined;
  const open = (): void => {
    session?.modes.stop();
    session = debuggerOn(events, views, {
      file: "game.jsonl",
      viewer,
      all: viewer === "all" || provenance.isFinished,
    });
    show(frame, session, { ...provenance, views, onBack, opensOn: "shots" });
  };
  onNewPlace(open);
  open();
}

function debuggerOn(
  events: readonly GameEvent[],
  views: readonly Onlooker[],
  options: DebuggerOptions,
): Debugger {
  const { view } = readPlace();
  const reading: Reading = {
    events,
    state: fold(events),
    lines: events.map(({ seq }) => seq + 1),
    appendable: true,
  };
  return new Debugger(reading, {
    ...options,
    viewer: views.find((each) => each === view) ?? options.viewer,
  });
}

let opened = 0;

function show(
  frame: Frame,
  session: Debugger,
  props: Omit<ViewerProps, "stepper" | "reviewer" | "findOdds" | "onMove" | "download">,
): void {
  const { replay, at = "", tab, odds } = readPlace();
  const stepper = new Stepper(session);
  session.seek(/^\d+$/.test(at) ? Number(at) : stepper.stops[0]);
  session.showsOdds = odds !== undefined;
  const [key, usual] = [++opened, props.views.length > 1 ? "all" : props.views[0]];
  const onMove: ViewerProps["onMove"] = (shown, isJump) =>
    writePlace(
      {
        replay,
        tab: shown === props.opensOn ? undefined : shown,
        odds: session.showsOdds ? "" : undefined,
        at: String(session.cursor),
        view: session.viewer === usual ? undefined : session.viewer,
      },
      isJump ? "push" : "replace",
    );
  frame.show(() => (
    <Viewer
      key={key}
      {...{ ...props, stepper, reviewer, findOdds, onMove }}
      opensOn={tab === "shots" || tab === "review" ? tab : props.opensOn}
      download={() => download(session.options.file, session.events)}
    />
  ));
}
