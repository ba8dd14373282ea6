import { basename } from "node:path";
import { PLAYERS } from "../core/events.ts";
import type { SavedGame } from "../disk/saved.ts";
import { type Line, type Span, STYLE, tabulated } from "../ui/line.ts";
import { Narrator, rulesTitle } from "../ui/words.ts";

export function gameList(games: readonly SavedGame[]): Line[] {
  return tabulated(
    games.map(({ file, start, win }): Span[] => {
      if (!start) return [["damaged", STYLE.bad], "", "", basename(file)];
      const narrator = new Narrator(start, undefined, 10);
      const status: Span = win ? `${narrator.name(win.player)} won` : ["unfinished", STYLE.warning];
      const players = PLAYERS.map(
        (player) => narrator.name(player) + (start.players[player].agent === "remote" ? " (remote)" : ""),
      );
      return [status, rulesTitle(start.rules), players.join(" v "), basename(file)];
    }),
  );
}
