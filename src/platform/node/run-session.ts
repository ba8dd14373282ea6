/** The app in a terminal. */
import { toPromise } from "xstate";
import type { Match, SeatFlags } from "../../app/matches/match.ts";
import type { Navigation } from "../../app/navigation.ts";
import { createApp } from "../../app/session.ts";
import { Refusal } from "../../game/refusal.ts";
import { findingIn } from "../../log/audit.ts";
import { type DisplayFlags, openDisplay } from "../../ui/choose-display.ts";
import { warn } from "../../ui/text/output.ts";
import { farewell, paperFarewell } from "./farewell.ts";
import { NODE } from "./node-platform.ts";
import { stopOddsThreads } from "./odds-thread.ts";
import { ownScreens } from "./own-screens.ts";
import { playUnattended } from "./unattended.ts";

export interface SessionFlags extends SeatFlags, DisplayFlags {}

/** Runs until the person quits. A network game that cannot be called fair makes it fail. */
export async function runSession(first: Navigation, flags: SessionFlags): Promise<void> {
  const isUnattended = first.type === "play" && first.match.people.length === 0;
  const played = isUnattended ? await playUnattended(first.match) : await runApp(first, flags);
  const [finding] = played.flatMap(({ referee }) => findingIn(referee.game.events) ?? []);
  if (finding) throw new Refusal(finding.code, finding.message);
}

async function runApp(first: Navigation, flags: SessionFlags): Promise<Match[]> {
  const display = await openDisplay(flags);
  const { opponent, timeout, place, memory } = flags;
  const lasting = { bot: opponent?.startsWith("exec:") ? opponent : undefined, timeout, place, memory };
  const app = createApp({ platform: NODE, display, flags: lasting }, ownScreens(display, flags));
  const played = new Set<Match>();
  app.subscribe({
    next: ({ context: { latest } }) => latest?.type === "play" && played.add(latest.match),
    error() {},
  });
  // However the process ends, this comes after the terminal is restored.
  process.on("exit", () => {
    const { latest } = app.getSnapshot().context;
    if (latest) warn(...(latest.type === "play" ? farewell(latest.match) : [paperFarewell(latest.paper)]));
  });
  // In line mode Ctrl-C arrives as a signal, and it is a quit like any other.
  process.prependListener("SIGINT", () => process.exit(0));
  app.start().send(first);
  await toPromise(app).finally(display.close);
  stopOddsThreads();
  const { error } = app.getSnapshot().context;
  if (error) throw error;
  return [...played];
}
