import { basename } from "node:path";
import { PLAYERS } from "../core/events.ts";
import { dataFolder, type SavedGame, savedGames } from "../log/saved.ts";
import { type Line, type Span, STYLE, tabulated } from "../ui/line.ts";
import { print, printJson, warn } from "../ui/text/output.ts";
import { Narrator, rulesTitle } from "../ui/words.ts";
import { hasFullScreen } from "./display.ts";

export async function run(flags: { json?: boolean; plain?: boolean }): Promise<void> {
  const games = [...savedGames()];
  if (flags.json) for (const game of games) printJson(asJson(game));
  else if (games.length === 0) warn(`There are no saved games in ${dataFolder()} yet. "battle" starts one.`);
  else if (hasFullScreen(flags.plain)) await (await import("./picker.ts")).pickGame(games, listing(games));
  else {
    for (const line of listing(games)) print(line);
    warn(`These are in ${dataFolder()}`);
  }
}

function asJson({ file, modified, start, win, events }: SavedGame): object {
  const status = start ? (win ? "finished" : "unfinished") : "damaged";
  return {
    file,
    modified,
    status,
    events,
    rules: start?.rules ?? null,
    players: start?.players ?? null,
    winner: win?.player ?? null,
  };
}

function listing(games: readonly SavedGame[]): Line[] {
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
