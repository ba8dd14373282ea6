/** How much of a result was aim, and how much luck, in words. */

import type { Account, Review } from "../../coach/review.ts";
import { enemyOf, type Player } from "../../game/events.ts";
import { sum } from "../../game/numbers.ts";
import { percent, plural } from "../../game/text.ts";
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
/** In hits passed up: the least difference between two sides that shows in their aim. */
const CLEAR_EDGE = 0.5;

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
  const { own, enemy, luck, end } = chancesOf(review, player);
  const name = narrator.name(player);
  const odds = `${narrator.whose(player)} chance of winning at ${percent(Math.min(0.99, Math.max(0.01, end)))}`;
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
  // Both as the winner had them.
  const [byAim, byLuck] = [own.aim - enemy.aim, luck].map((gain) => (hasWon ? gain : -gain));
  // A forecast's error counts as aim too, so the grades have to agree before aim is named.
  const edge = hitsPassedUp(review, enemyOf(winner)) - hitsPassedUp(review, winner);
  if (edge < CLEAR_EDGE && byLuck <= DOMINANT * byAim)
    return `${result}, and not for ${hasWon ? "better" : "worse"} aim.`;
  if (byAim > DOMINANT * byLuck)
    return byLuck < -0.1
      ? `${result} on aim, in spite of ${hasWon ? "bad" : "good"} luck.`
      : `${result} mostly on aim.`;
  const loserAimedBetter = byAim < -0.1 && edge < -CLEAR_EDGE;
  if (byLuck > DOMINANT * byAim)
    return loserAimedBetter
      ? `${result} on luck, in spite of ${hasWon ? "worse" : "better"} aim.`
      : `${result} mostly on luck.`;
  return `${result} on aim and luck alike.`;
}

function hitsPassedUp({ shots }: Review, player: Player): number {
  return sum(
    shots.filter((shot) => shot.player === player).map(({ chance, bestChance }) => bestChance - chance),
  );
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
  if (!chanceAccount)
    return {
      caption: "Shots saved or lost",
      shares: sharesOf([`${whose(player)} aim`, "Luck"], [shotAccount.aim, shotAccount.luck], 10),
    };
  const { own, enemy, luck, end } = chancesOf(review, player);
  const hasCheat = cheats(game.players.p1.agent) || cheats(game.players.p2.agent);
  const luckLabel = hasCheat ? "Luck and peeking" : game.studied ? "Luck and habits" : "Luck";
  return {
    caption: `Win chance from ${percent(own.start)} to ${percent(Math.abs(end))}${review.calibrated ? "" : " (rough)"}`,
    shares: sharesOf(
      [`${whose(player)} aim`, `${whose(enemyOf(player))} ${enemy.aim < 0 ? "slips" : "aim"}`, luckLabel],
      [own.aim, -enemy.aim, luck].map((gain) => 100 * gain),
      50,
      Math.round(100 * end) - Math.round(100 * own.start),
    ),
  };
}

/** The largest share takes up the rounding, so that the figures add up. */
function sharesOf(
  labels: string[],
  values: number[],
  fullBar: number,
  total = Math.round(sum(values)),
): Share[] {
  const largest = Math.max(...values.map(Math.abs));
  const whole = values.map(Math.round);
  whole[values.map(Math.abs).indexOf(largest)] += total - sum(whole);
  return whole.map((value, index) => ({
    label: labels[index],
    size: values[index] / Math.max(fullBar, largest),
    figure: value > 0 ? `+${value}` : `${value}`,
  }));
}

function chancesOf(
  { players }: Review,
  player: Player,
): { own: Account; enemy: Account; luck: number; end: number } {
  const [own, enemy] = [player, enemyOf(player)].map((each) => players[each].chanceAccount as Account);
  const luck = own.luck - enemy.luck;
  return { own, enemy, luck, end: own.start + own.aim - enemy.aim + luck };
}
