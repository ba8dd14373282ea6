import type { OldDisplay } from "../../app/display.ts";
import type { SeatFlags } from "../../app/matches/match.ts";
import type { Navigation } from "../../app/navigation.ts";
import { openDebugger } from "../../app/replay/debugging.ts";
import type { OwnScreens } from "../../app/session.ts";

export function ownScreens(display: OldDisplay, given: SeatFlags): OwnScreens {
  return {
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
