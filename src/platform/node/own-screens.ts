import { existsSync } from "node:fs";
import type { OldDisplay } from "../../app/display.ts";
import type { SeatFlags } from "../../app/matches/match.ts";
import { fillForm, pickFriend, showHome } from "../../app/menus/home.ts";
import { PastGames } from "../../app/menus/past-games.ts";
import type { Navigation, PaperOpened } from "../../app/navigation.ts";
import { runPaperGame } from "../../app/paper/paper-game.ts";
import { openDebugger } from "../../app/replay/debugging.ts";
import type { OwnScreens } from "../../app/session.ts";
import { hasSeatIn } from "../../coach/people.ts";
import { dueOf } from "../../game/due.ts";
import { startOf } from "../../game/events.ts";

export function ownScreens(display: OldDisplay, given: SeatFlags): OwnScreens {
  const pastGames = new PastGames(display);
  return {
    showHome({ cause, latest, platform }) {
      const file = latest?.type === "play" ? latest.match.path : latest?.paper.log.path;
      const game = latest?.type === "play" ? latest.match.referee.game : latest?.paper.live;
      const start = game && startOf(game.events);
      const person = platform.person();
      const isLeft =
        file &&
        game &&
        start &&
        dueOf(game.state).type !== "nothing" &&
        existsSync(file) &&
        (!person.name || hasSeatIn(start, person));
      const left = isLeft ? { file, start, onPaper: latest?.type === "advise" } : undefined;
      return showHome(display, "notice" in cause ? cause.notice : undefined, left);
    },
    showFriends: () => pickFriend(display),
    showForm: ({ cause }) => fillForm(display, cause.type === "choose" ? cause.kind : ""),
    showPastGames: () => pastGames.pick(),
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
