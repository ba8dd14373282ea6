import { type Answer, isHit, type Rules } from "../core/events.ts";
import { besideOf, cellOf, squareOf } from "../core/square.ts";

/** What a list of answers says about each square, by cell number. */
export interface Evidence {
  /** Known to hold no ship. */
  readonly water: Uint8Array;
  /** Which answer, counted from 1, hit each square; 0 for none. */
  readonly hitAt: Uint16Array;
  /** The size of the ship on each square, where an answer told it; otherwise 0. */
  readonly sizeAt: Uint8Array;
  readonly sinkings: ReadonlyMap<number, Answer>;
  /** Sets of squares of which at least one holds a ship: each hit, and the squares beside each standing `?`. */
  readonly needs: readonly (readonly number[])[];
}

export function evidenceOf(rules: Rules, answers: readonly Answer[]): Evidence {
  const water = new Uint8Array(rules.rows * rules.columns);
  const hitAt = new Uint16Array(water.length);
  const sizeAt = new Uint8Array(water.length);
  const sinkings = new Map<number, Answer>();
  const needs: number[][] = [];
  for (const [index, answer] of answers.entries()) {
    const cell = cellOf(squareOf(answer.square), rules);
    if (answer.result === "sunk") sinkings.set(cell, answer);
    if (!isHit(answer)) water[cell] = 1;
    else {
      hitAt[cell] = index + 1;
      sizeAt[cell] = answer.ship?.size ?? 0;
      needs.push([cell]);
    }
  }
  if (rules.close) needs.push(...readCloseness(rules, answers, water, hitAt));
  return { water, hitAt, sizeAt, sinkings, needs };
}

/** Marks the water that `miss` and `cleared` prove. Answers that contradict each other give a need that nothing can meet. */
function readCloseness(
  rules: Rules,
  answers: readonly Answer[],
  water: Uint8Array,
  hitAt: Uint16Array,
): number[][] {
  const clearings = answers.flatMap(
    ({ cleared }, index) => cleared?.map((name) => [name, index + 1] as const) ?? [],
  );
  const clearedAt = new Map(clearings);
  const needs: number[][] = [];
  let explained = 0;
  for (const [index, answer] of answers.entries()) {
    if (isHit(answer)) continue;
    const beside = besideOf(squareOf(answer.square), rules).map((square) => cellOf(square, rules));
    const unhit = beside.filter((cell) => hitAt[cell] === 0);
    const lastHit = Math.max(...beside.map((cell) => hitAt[cell]));
    const cleared = clearedAt.get(answer.square);
    if (answer.result === "close" && cleared === undefined) needs.push(unhit);
    else {
      for (const cell of unhit) water[cell] = 1;
      if (answer.result === "miss" && lastHit > index) needs.push([]);
      if (answer.result === "close" && cleared === lastHit && lastHit > index) explained++;
    }
  }
  return explained === clearings.length ? needs : [[]];
}
