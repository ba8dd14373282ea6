import type { Navigation } from "../../app/navigation.ts";
import type { OwnScreens } from "../../app/session.ts";
import type { GameStarted } from "../../game/events.ts";
import type { Frame } from "../../ui/browser/frame.tsx";
import { type Place, readPlace } from "./address.ts";
import { seatsFor } from "./browser-platform.ts";
import { showSaved } from "./replay.tsx";
import type { SavedGames } from "./saved-games.ts";

export function ownScreens(frame: Frame, games: SavedGames, goTo: (place: Place) => void): OwnScreens {
  return {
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
