/** A quick way to aim, for rules with too many placements to weigh without a pause. It only looks along rows and columns. */

import { type Square, squareAt } from "../game/board/square.ts";
import type { Rules } from "../game/events.ts";
import { sum } from "../game/numbers.ts";
import type { RandomSource } from "../game/random-source.ts";
import { evidenceOf } from "../odds/evidence.ts";
import { blindShot, type View } from "./strategy.ts";

/** Ships of 1 to 8 on 50x50 are just within this. */
const MOST_WORK = 170_000;
/** What a square is worth beside hits. Open water is worth less than 1. */
const WORTH = { inLine: 100, besideClose: 10, besideHit: 2 };

export function isTooLargeToWeigh({ rows, columns, fleet, close }: Rules): boolean {
  const sizes = [...new Set(fleet)];
  const placementsOf = (size: number): number =>
    rows * Math.max(0, columns - size + 1) + columns * Math.max(0, rows - size + 1);
  // Each shot goes over the squares of every placement, and tries every size against each square of one whole fleet.
  const work = sum(sizes.map((size) => size * placementsOf(size))) + (sum(fleet) * sum(sizes)) / 10;
  // Under `close` each ship also leaves `?`s to explain.
  return work * (close ? 2 + fleet.length / 10 : 1) > MOST_WORK;
}

/** Goes on along a line of hits, or else beside a lone hit or a `?`, or else into the middle of the longest open runs. */
export function roughShot(view: View, random: RandomSource): Square {
  const { rules, fired } = view;
  const { rows, columns } = rules;
  const { water, hitAt, sinkings, needs } = evidenceOf(rules, view.answers);
  const lines = [
    ...Array.from({ length: rows }, (_, row) => ({ first: row * columns, step: 1, length: columns })),
    ...Array.from({ length: columns }, (_, first) => ({ first, step: columns, length: rows })),
  ];
  const scores = new Float64Array(rows * columns);
  const inLine = new Uint8Array(scores.length);
  const lone: { cell: number; ends: number[] }[] = [];
  for (const { first, step, length } of lines) {
    const kindAt = (index: number): number => {
      const cell = first + index * step;
      return hitAt[cell] ? 2 : water[cell] || fired[cell] ? 1 : 0;
    };
    for (let start = 0, end = 1; start < length; start = end++) {
      while (end < length && kindAt(end) === kindAt(start)) end++;
      const run = Array.from({ length: end - start }, (_, index) => first + (start + index) * step);
      if (kindAt(start) === 0)
        for (const [index, cell] of run.entries())
          scores[cell] += ((index + 1) * (run.length - index)) / scores.length / 2;
      if (kindAt(start) !== 2) continue;
      const ends = [start - 1, end]
        .filter((index) => index >= 0 && index < length)
        .map((index) => first + index * step);
      const isSunk = run.some((cell) => sinkings.has(cell));
      if (run.length > 1 || isSunk) for (const cell of run) inLine[cell] = 1;
      else lone.push({ cell: run[0], ends });
      if (run.length > 1 && !isSunk) for (const cell of ends) scores[cell] += WORTH.inLine * run.length;
    }
  }
  for (const { cell, ends } of lone)
    if (!inLine[cell]) for (const end of ends) scores[end] += WORTH.besideHit;
  for (const need of needs) for (const cell of need) scores[cell] += WORTH.besideClose / need.length;

  let [best, top] = [-1, 0];
  for (let cell = 0; cell < scores.length; cell++) {
    const score = water[cell] || fired[cell] ? 0 : scores[cell] * (1 + random.fraction() / 1000);
    if (score > top) [best, top] = [cell, score];
  }
  return best < 0 ? blindShot(view, random) : squareAt(best, rules);
}
