import type { Navigation, PaperOpened } from "../../app/navigation.ts";
import { runPaperGame } from "../../app/paper/paper-game.ts";
import type { OwnScreens } from "../../app/session.ts";
import type { GameStarted } from "../../game/events.ts";
import type { Frame } from "../../ui/browser/frame.tsx";
import { showPaper } from "../../ui/browser/paper-screen.tsx";
import { type Place, readPlace } from "./address.ts";
import { seatsFor } from "./browser-platform.ts";
import { showStats, train } from "./coaching.tsx";
import { downloadSaved } from "./files.ts";
import { showSaved } from "./replay.tsx";
import type { SavedGames } from "./saved-games.ts";

export function ownScreens(frame: Frame, games: SavedGames, goTo: (place: Place) => void): OwnScreens {
  return {
    showStats: ({ platform, signal }) => showStats({ frame, games, person: platform.person(), signal }),
    showTraining: ({ platform, signal }) => train({ frame, games, person: platform.person(), signal }),
    showPaper({ cause, platform, signal }) {
      const { paper } = cause as PaperOpened;
      return runPaperGame(platform, paper, {
        paper: (presenter) => {
          goTo({ game: paper.log.path });
          signal.addEventListener("abort", () => presenter.leave());
          return showPaper(frame, presenter, () => downloadSaved(games, paper.log.path));
        },
      });
    },
    async showReplay({ cause, signal }) {
      const { file } = cause as Navigation & { type: "replay" };
      const kept = await games.read(file);
      signal.throwIfAborted();
      if (readPlace().replay !== file) goTo({ replay: file, at: String(kept.events.length - 1) });
      const { session, next } = showSaved(frame, kept, signal);
      if ((await next) === "back") return { type: "back" };
      const { events, forkPoint } = session;
      return {
        type: "fork",
        file,
        events,
        seq: forkPoint,
        flags: { ...seatsFor(events[0] as GameStarted), place: true },
      };
    },
  };
}
