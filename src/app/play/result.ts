/** How a game ended, in words. */

import { reviewingInWords } from "../../../machines/review.ts";
import { shareLine } from "../../coach/daily.ts";
import type { Review } from "../../coach/review.ts";
import { enemyOf, type GameEvent, type GameWon, type Player, winIn } from "../../game/events.ts";
import { presentReview, type ReviewPage } from "../review/review-presenter.ts";
import { gradesInWords } from "../words/odds-words.ts";
import { verdictOn } from "../words/verdict.ts";
import { dailyTitle, dailyVerdict } from "./daily.ts";
import type { Message } from "./message-log.ts";
import { isRemote, narratorOf, type Play, sharesScreen } from "./play-state.ts";

export interface GameEnding {
  readonly title: string;
  /** Whether it is good news to whoever is looking. */
  readonly isGood: boolean;
  readonly how: string;
  /** Each side's grades join its score when the review is done. */
  readonly scores: readonly string[];
  readonly series: string;
  /** After a daily game, the line to pass on. */
  readonly share?: string;
  /** After a network game, whether both sides played fair. */
  readonly audit?: Message;
  /** The whole log, since nothing in it is secret any more. */
  readonly events: readonly GameEvent[];
  /** The share of the review that is done, and the same in words. */
  readonly reviewed: number;
  readonly progress: string;
  readonly review?: Review;
  readonly page?: ReviewPage;
}

export function resultOf(play: Play): GameEnding {
  const { seat, match, review, reviewed } = play;
  const { state, you } = seat;
  const { events } = match.referee.game;
  const narrator = narratorOf(play);
  const win = winIn(events) as GameWon;
  const isGood = sharesScreen(play) || win.player === you;
  const grades = (player: Player): string => (review ? `, ${gradesInWords(review.players[player])}` : "");
  const areRevealsOver = seat.isClosed || match.extras?.isRevealLate?.();
  const result = {
    ...{ isGood, events, review, reviewed },
    title: sharesScreen(play) ? narrator.does(win.player, "win") : isGood ? "Victory" : "Defeat",
    how: narrator.win(win),
    scores: sidesInOrder(play).map((player) => narrator.score(state, player) + grades(player)),
    series: seriesInWords(play),
    audit: isRemote(play) && !match.extras?.club && areRevealsOver ? verdictOn(events) : undefined,
    progress: reviewingInWords(play),
    page: review && presentReview(review, narrator.you),
  };
  const daily = match.extras?.daily;
  if (!daily) return result;
  const share = shareLine(events, daily);
  return {
    ...result,
    title: dailyTitle(daily),
    how: isGood ? dailyVerdict(state.sides[you].shots, daily) : "You gave up.",
    // The day's game is measured against expert's score, so the review's own first sentence goes.
    page: result.page && { ...result.page, verdict: result.page.verdict.replace(/^.*?\.( |$)/, "") },
    scores: result.scores.slice(0, 1),
    series: share ?? "A fork is practice, and has no line to share.",
    share,
  };
}

/** With this game in it, once it is won. */
export function seriesInWords(play: Play): string {
  const { winner } = play.seat.state;
  const scores = sidesInOrder(play).map(
    (player) => `${narratorOf(play).name(player)} ${play.series[player] + Number(winner === player)}`,
  );
  return `Series: ${scores.join(", ")}`;
}

function sidesInOrder(play: Play): Player[] {
  const first = sharesScreen(play) ? "p1" : play.seat.you;
  return [first, enemyOf(first)];
}
