import type { Scope } from "../scope.ts";
import { ModelScreen, type Screen } from "../screen.ts";
import { type OpenedReplay, Replay, type ReplayIntent, type ReplayScope } from "./replay.ts";
import { type ReplayView, replayView } from "./replay-view.ts";

export type ReplayScreen = Screen<ReplayView, ReplayIntent>;

export async function showReplay({ cause, platform, display, flags, go, signal }: Scope): Promise<void> {
  if (cause.type !== "replay") return;
  const opened = cause.opened ?? (await platform.openReplay(cause.file, flags, signal));
  const { findOdds } = platform;
  if (!signal.aborted)
    display.replay(replayScreen(opened, { go, signal, findOdds, isDialogue: display.isDialogue }));
}

export function replayScreen(
  opened: OpenedReplay,
  scope: Pick<ReplayScreen, "go"> & Omit<ReplayScope, "go" | "redraw">,
): ReplayScreen {
  const screen = new ModelScreen<ReplayView, ReplayIntent>(
    scope,
    () => replayView(replay),
    (intent) => replay.answer(intent),
  );
  const replay = new Replay(opened, { ...scope, go: screen.go, redraw: () => screen.update(() => {}) });
  return screen;
}
