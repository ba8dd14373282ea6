import { enemyOf, type GameWon, type Player } from "../../core/events.ts";
import { scorecardOf } from "../../odds/review.ts";
import type { Grading } from "../../replay/grading.ts";
import { STYLE } from "../line.ts";
import { luckInWords } from "../odds-words.ts";
import type { PlayPresenter } from "../play-presenter.ts";
import type { Message } from "./bulletin.ts";

/** Who won, and each side's score. Its luck joins it when the review is done. */
export function endingMessages(
  { state, events, you, narrator }: PlayPresenter,
  grading?: Grading,
): Message[] {
  const win = events.findLast((event) => event.type === "game.won") as GameWon;
  const luck = (player: Player): string =>
    grading?.done ? `, ${luckInWords(scorecardOf(grading.grades.values(), player))}` : "";
  return [
    { text: narrator.win(win), style: win.player === you ? STYLE.good : STYLE.bad },
    ...[you, enemyOf(you)].map((player) => ({
      text: narrator.score(state, player) + luck(player),
      style: STYLE.plain,
    })),
  ];
}
