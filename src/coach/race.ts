/** The chance of winning, from the shots that each side still needs and the rules of turns. */
import type { Rules } from "../game/events.ts";
import { clamp } from "../game/numbers.ts";
import { isSalvo, shootsAgain, shotsPerTurn } from "../game/turns.ts";
import type { Outlook } from "./outlook.ts";

/** A chance stays this far from 0 and 1 until a fleet is sunk. */
const NEAREST = 0.001;
/** A race of salvos is run for each pair of this many equally likely lengths. */
const QUANTILES = 12;

/** The chance of the side that shoots next. `shotsLeft` is for a salvo that is partly answered. */
export function chanceOfMover(rules: Rules, mover: Outlook, other: Outlook, shotsLeft?: number): number {
  if (mover.ships === 0 || other.ships === 0) return Number(mover.ships === 0);
  const chance = isSalvo(rules)
    ? chanceInSalvos(rules, mover, other, shotsLeft)
    : // Where a hit earns another shot, only misses use up turns.
      chanceOfNoMore(mover.misses, other.misses, shootsAgain(rules, true) ? 0 : other.hits - mover.hits);
  return clamp(chance, NEAREST, 1 - NEAREST);
}

/** The chance that one count is at most the other plus a lead. */
function chanceOfNoMore(own: Float64Array, other: Float64Array, lead: number): number {
  let [chance, reached, next] = [0, 0, 0];
  for (let count = 0; count < other.length; count++) {
    for (; next <= count + lead && next < own.length; next++) reached += own[next];
    chance += other[count] * reached;
  }
  return chance;
}

function chanceInSalvos(rules: Rules, mover: Outlook, other: Outlook, shotsLeft?: number): number {
  // Most ships sink early, and the last takes long. Each that sinks may cost its owner a shot.
  const salvoAgainst = ({ ships }: Outlook, left: number, needed: number): number =>
    shotsPerTurn(rules, Math.ceil(ships * (left / needed) ** 1.3));
  const others = quantilesOf(other);
  let wins = 0;
  for (const own of quantilesOf(mover)) {
    for (const theirs of others) {
      let [ownLeft, theirsLeft] = [own - (shotsLeft ?? shotsPerTurn(rules, other.ships)), theirs];
      while (ownLeft > 0) {
        theirsLeft -= salvoAgainst(mover, ownLeft, own);
        if (theirsLeft <= 0) break;
        ownLeft -= salvoAgainst(other, theirsLeft, theirs);
      }
      if (ownLeft <= 0) wins++;
    }
  }
  return wins / QUANTILES ** 2;
}

function quantilesOf({ hits, misses }: Outlook): number[] {
  let [count, reached] = [0, misses[0]];
  return Array.from({ length: QUANTILES }, (_, index) => {
    while (reached < (index + 0.5) / QUANTILES) reached += misses[++count];
    return hits + count;
  });
}
