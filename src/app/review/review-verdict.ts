/** How much of a result was aim, and how much luck, in words. */

import type { Account, Review } from "../../coach/review.ts";
import { enemyOf, type Player } from "../../game/events.ts";
import { clamp } from "../../game/numbers.ts";
import { plural } from "../../game/text.ts";
import { cheats } from "../../players/roster.ts";
import type { Narrator } from "../words/words.ts";
import { REASON_WORDS } from "./reason-words.ts";

export interface Share {
  readonly label: string;
  /** From -1 to 1, for a bar. Above 0 it helped. */
  readonly size: number;
  readonly figure: string;
}

/** One cause is named alone when it did this much more than the other. */
const DOMINANT = 2;
/** In points of win chance. A smaller share is not worth a mention. */
const NOTABLE = 10;

/** The result and its cause in a sentence, and then the costliest lesson. */
export function verdictOf(review: Review, narrator: Narrator, player: Player): string {
  const { players, shots } = review;
  if (shots.every(({ result }) => result === null)) return "No shot has been answered.";
  const { lessons, chanceAccount } = players[player];
  const costs = new Map<string, number>();
  for (const { reason, cost } of lessons)
    costs.set(REASON_WORDS[reason].title, cost + (costs.get(REASON_WORDS[reason].title) ?? 0));
  const [[costliest] = []] = [...costs].sort((a, b) => b[1] - a[1]);
  const result = (chanceAccount ? duelInWords : soloInWords)(review, narrator, player);
  const whose = player === narrator.you ? "Costliest" : `${narrator.whose(player, true)} costliest`;
  return costliest ? `${result} ${whose} habit: ${costliest[0].toLowerCase()}${costliest.slice(1)}.` : result;
}

function duelInWords(review: Review, narrator: Narrator, player: Player): string {
  const { winner, reason, studied, players: seats } = review.game;
  const { ownAim, enemySlips, luck, end } = pointsOf(review, player);
  const name = narrator.name(player);
  const odds = `${narrator.whose(player)} chance of winning at ${end}%`;
  if (winner === null) return `The game is unfinished, with ${odds}.`;
  if (reason !== "fleet-sunk")
    return `${narrator.name(enemyOf(winner))} ${reason === "resigned" ? "resigned" : "forfeited"}, with ${odds}.`;
  const hasWon = winner === player;
  const result = `${name} ${hasWon ? "won" : "lost"}`;
  if (cheats(seats[winner].agent))
    return `${result}, and ${narrator.name(winner)} could see where the ships were.`;
  if (cheats(seats[enemyOf(winner)].agent))
    return `${result}, though ${narrator.name(enemyOf(winner))} could see where the ships were.`;
  if (studied && studied !== winner)
    return `${result}, and ${narrator.name(winner)} had learned where ${narrator.whose(studied)} ships tend to lie.`;
  // Both are from the winner's side.
  const [byAim, byLuck] = [ownAim + enemySlips, luck].map((points) => (hasWon ? points : -points));
  if (byAim + byLuck < NOTABLE) return `${result}, as was likely from the start.`;
  if (byLuck <= -NOTABLE) return `${result} on aim, in spite of ${hasWon ? "bad" : "good"} luck.`;
  if (byAim <= -NOTABLE) return `${result} on luck, in spite of ${hasWon ? "worse" : "better"} aim.`;
  if (byAim > DOMINANT * byLuck) return `${result} mostly on aim.`;
  if (byLuck > DOMINANT * byAim) return `${result} mostly on luck.`;
  return `${result} on aim and luck alike.`;
}

function soloInWords({ game, players }: Review, narrator: Narrator, player: Player): string {
  const { shots, shotAccount } = players[player];
  const name = narrator.name(player);
  if (game.winner === player && game.reason === "fleet-sunk")
    return `${name} sank the fleet in ${plural(shots, "shot")}, where density needs about ${Math.round(shotAccount.start)}.`;
  return `The game ${game.winner ? "ended" : "is unfinished"} after ${plural(shots, "shot")}, with ships afloat.`;
}

/** In a duel the shares are points of win chance, and add up to its whole change. Alone, they are shots. */
export function accountOf(
  review: Review,
  narrator: Narrator,
  player: Player,
): { caption: string; shares: Share[] } | null {
  const { players, game } = review;
  const { shots, chanceAccount, shotAccount } = players[player];
  if (shots === 0) return null;
  const whose = (each: Player): string => narrator.whose(each, true);
  if (!chanceAccount) {
    const aim = Math.round(shotAccount.aim);
    const luck = Math.round(shotAccount.aim + shotAccount.luck) - aim;
    return {
      caption: "Shots saved or lost",
      shares: sharesOf([`${whose(player)} aim`, "Luck"], [aim, luck], 10),
    };
  }
  const { start, ownAim, enemySlips, luck, end } = pointsOf(review, player);
  const hasCheat = cheats(game.players.p1.agent) || cheats(game.players.p2.agent);
  const luckLabel = hasCheat ? "Luck and peeking" : game.studied ? "Luck and habits" : "Luck";
  const labels = [`${whose(player)} aim`, `${whose(enemyOf(player))} slips`, luckLabel];
  return {
    caption: `Win chance from ${start}% to ${end}%${review.calibrated ? "" : " (rough)"}`,
    shares: sharesOf(labels, [ownAim, enemySlips, luck], 50),
  };
}

function sharesOf(labels: readonly string[], values: readonly number[], fullBar: number): Share[] {
  const scale = Math.max(fullBar, ...values.map(Math.abs));
  return values.map((value, index) => ({
    label: labels[index],
    size: value / scale,
    figure: value > 0 ? `+${value}` : `${value}`,
  }));
}

/** The whole points of win chance that the page shows. The verdict reads the same ones, so the two always agree. */
function pointsOf(
  { players, game }: Review,
  player: Player,
): Record<"start" | "ownAim" | "enemySlips" | "luck" | "end", number> {
  const [own, enemy] = [player, enemyOf(player)].map((each) => players[each].chanceAccount as Account);
  const last = own.start + own.aim + own.luck - enemy.aim - enemy.luck;
  // While both fleets are afloat, a chance is never rounded to 0% or 100%.
  const shown = game.reason === "fleet-sunk" ? last : clamp(last, 0.01, 0.99);
  const [start, ownAim, enemySlips, end] = [own.start, own.aim, -enemy.aim, shown].map((chance) =>
    Math.round(100 * chance),
  );
  return { start, ownAim, enemySlips, luck: end - start - ownAim - enemySlips, end };
}
