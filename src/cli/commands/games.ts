import { gameRows } from "../../app/menus/game-list.ts";
import { tabulated } from "../../app/words/line.ts";
import { savedAccounts } from "../../platform/node/club/accounts.ts";
import { dataFolder, savedGames } from "../../platform/node/saved.ts";
import type { SavedGame } from "../../referee/saved-game.ts";
import { hasFullScreen } from "../../ui/choose-display.ts";
import { print, printJson, warn } from "../../ui/text/output.ts";

export async function run(flags: { json?: boolean; plain?: boolean; mouse?: boolean }): Promise<void> {
  const games = [...savedGames()];
  // Only a member of a club loads the code for one.
  const clubs =
    savedAccounts().length > 0 ? await import("../../platform/node/club/club-games.ts") : undefined;
  if (flags.json) for (const game of games) printJson(asJson(game));
  else if (clubs && hasFullScreen(flags.plain))
    return (await import("../../platform/node/club/terminal-club.ts")).browseWithClubs(flags);
  else if (games.length === 0) warn(`There are no saved games in ${dataFolder()} yet. "battle" starts one.`);
  else if (hasFullScreen(flags.plain))
    await (await import("../../platform/node/run-session.ts")).runSession({ type: "browse" }, flags);
  else {
    for (const line of tabulated(gameRows(games, "file"))) print(line);
    warn(`These are in ${dataFolder()}`);
  }
  await clubs?.printClubGames(flags.json);
}

function asJson({ file, modified, start, win, events, shots }: SavedGame): object {
  const status = start ? (win ? "finished" : "unfinished") : "damaged";
  return {
    file,
    modified,
    status,
    events,
    rules: start?.rules ?? null,
    players: start?.players ?? null,
    winner: win?.player ?? null,
    shots: start ? shots : null,
    forkedFrom: start?.forkedFrom ?? null,
  };
}
