/** How a game ended, in words. */

import { shareLine } from "../../coach/daily.ts";
import type { Grading } from "../../debugger/grading.ts";
import { enemyOf, type GameWon, type Player } from "../../game/events.ts";
import { presentReview, type ReviewPage } from "../review/review-presenter.ts";
import { gradesInWords } from "../words/odds-words.ts";
import { verdictOn } from "../words/verdict.ts";
import { dailyTitle, dailyVerdict } from "./daily-words.ts";
import type { PlayPresenter } from "./play-presenter.ts";

/** Games won by each seat, in a run of rematches. */
export type Series = Readonly<Record<Player, number>>;

export interface Result {
  readonly title: string;
  /** Whether it is good news to whoever is looking. */
  readonly isGood: boolean;
  readonly how: string;
  /** Each side's grades join its score when the review is done. */
  readonly scores: readonly string[];
  readonly review?: ReviewPage;
  /** After a daily game, the line to share. */
  readonly series: string;
  /** Only after a network game. */
  readonly audit?: ReturnType<typeof verdictOn>;
}

export function resultOf(game: PlayPresenter, grading?: Pick<Grading, "review">): Result {
  const { state, events, narrator, sharesScreen } = game;
  const win = events.findLast((event) => event.type === "game.won") as GameWon;
  const players = sharesScreen ? (["p1", "p2"] as const) : [game.you, enemyOf(game.you)];
  const isGood = sharesScreen || win.player === game.you;
  const review = grading?.review;
  const grades = (player: Player): string => (review ? `, ${gradesInWords(review.players[player])}` : "");
  const result = {
    title: sharesScreen ? narrator.does(win.player, "win") : isGood ? "Victory" : "Defeat",
    isGood,
    how: narrator.win(win),
    scores: players.map((player) => narrator.score(state, player) + grades(player)),
    review: review && presentReview(review, narrator.you),
    series: seriesInWords(game),
    audit: game.isRemote && game.isSettled ? verdictOn(events) : undefined,
  };
  const { daily } = game;
  if (!daily) return result;
  return {
    ...result,
    title: dailyTitle(daily),
    how: isGood ? dailyVerdict(state.sides[game.you].shots, daily) : "You gave up.",
    // The yardstick of the day is expert's score, so the review's own first sentence goes.
    review: result.review && { ...result.review, verdict: result.review.verdict.replace(/^.*?\.( |$)/, "") },
    scores: result.scores.slice(0, 1),
    series: shareLine(events, daily) ?? "A fork is practice, and has no line to share.",
  };
}

/** With this game in it, once it is won. */
export function seriesInWords({ series, state, narrator, you, sharesScreen }: PlayPresenter): string {
  const first = sharesScreen ? "p1" : you;
  const score = (player: Player): string =>
    `${narrator.name(player)} ${series[player] + Number(state.winner === player)}`;
  return `Series: ${score(first)}, ${score(enemyOf(first))}`;
}
