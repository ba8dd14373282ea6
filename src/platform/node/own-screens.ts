import type { OldDisplay } from "../../app/display.ts";
import type { SeatFlags } from "../../app/matches/match.ts";
import type { Navigation, PaperOpened } from "../../app/navigation.ts";
import { runPaperGame } from "../../app/paper/paper-game.ts";
import { openDebugger } from "../../app/replay/debugging.ts";
import type { OwnScreens } from "../../app/session.ts";

export function ownScreens(display: OldDisplay, given: SeatFlags): OwnScreens {
  return {
    showStats: async ({ platform }) =>
      (await import("../../app/stats/coaching.ts")).showStats(display, platform.person()),
    showTraining: async ({ platform }) =>
      (await import("../../app/stats/coaching.ts")).train(display, platform.person()),
    showPaper: ({ cause, platform }) => runPaperGame(platform, (cause as PaperOpened).paper, display),
    async showReplay({ cause, flags, platform }) {
      const { file, opened } = cause as Navigation & { type: "replay" };
      const replay = opened ?? (await openDebugger(file, { ...flags, name: platform.person().name }));
      const way = await display.replay(replay);
      if (way !== "fork") return { type: way };
      return {
        type: "fork",
        file,
        events: replay.events,
        seq: replay.forkPoint,
        flags: opened ? given : flags,
      };
    },
  };
}
