import { basename } from "node:path";
import { Refusal } from "../../game/refusal.ts";
import { sentence } from "../../game/text.ts";
import { deleteGame } from "../../platform/node/delete-game.ts";
import { dataFolder, savedGames } from "../../platform/node/saved.ts";
import type { SavedGame } from "../../referee/saved-game.ts";
import type { OldDisplay } from "../display.ts";
import type { Navigation } from "../navigation.ts";
import { textOf } from "../words/line.ts";
import { gameList, gameRows } from "./game-list.ts";

const HINTS = [
  ["Enter", "resume or replay"],
  ["d", "replay"],
  ["x", "delete"],
] as const;

/** The saved games as a menu, which remembers its place. */
export class PastGames {
  private chosen = 0;

  constructor(private readonly display: OldDisplay) {}

  async pick(): Promise<Navigation> {
    let games = [...savedGames()];
    for (let notice: string | undefined; games.length > 0; ) {
      const menu = {
        title: "Past games",
        items: gameList(games, "when"),
        hints: HINTS,
        chosen: this.chosen,
        notice,
      };
      const { index, key } = await this.display.pick(menu);
      if (key === "back" || key === "quit") return { type: key };
      this.chosen = index;
      const { file, win, obstacle } = games[index];
      if (key !== "x") return { type: key === "enter" && !obstacle && !win ? "resume" : "replay", file };
      const answer = await this.confirmDeleting(games[index]);
      if (answer === "quit") return { type: "quit" };
      try {
        if (answer === "delete") deleteGame(file);
        if (answer === "delete") games = games.toSpliced(index, 1);
        notice = answer === "delete" ? `${basename(file)} is deleted.` : undefined;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        notice = sentence(error.message);
      }
    }
    return { type: "back", notice: `There are no saved games in ${dataFolder()}.` };
  }

  private async confirmDeleting(game: SavedGame): Promise<"keep" | "delete" | "quit"> {
    const { index, key } = await this.display.pick({
      title: `Delete ${basename(game.file)}?`,
      notice: gameRows([game], "when")[0].map(textOf).filter(Boolean).join("; "),
      items: [["Keep it"], ["Delete it for good"]],
      hints: [["Enter", "confirm"]],
    });
    return key === "quit" ? key : key === "enter" && index === 1 ? "delete" : "keep";
  }
}
