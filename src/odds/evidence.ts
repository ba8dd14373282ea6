import { type Board, cellOf, squareOf } from "../game/board/square.ts";
import { type Answer, isHit, type Rules, type SquareName } from "../game/events.ts";
import { type ByRule, entriesFor } from "../game/rule-fields.ts";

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
  /** The squares of the standing `?`s, oldest first. */
  readonly standing: readonly number[];
  /** For each square that is water because of an answer beside it, that answer's square. */
  readonly waterBeside: ReadonlyMap<number, number>;
}

type Findings = Evidence & {
  readonly needs: (readonly number[])[];
  readonly standing: number[];
  readonly waterBeside: Map<number, number>;
};
type Reader = (findings: Findings, answers: readonly Answer[], rules: Rules) => void;

/** Honoured by `Placements` and `Puzzle.place`, whatever the answers are. */
const IN_PLACEMENTS = null;
/** Changes nothing in where ships can lie, or in what an answer means. */
const TELLS_NOTHING = null;

/** What each rule adds to plain hits, misses and sinkings. Odds that left a rule out would still say "exact". */
const READERS: ByRule<Reader | null> = {
  rows: IN_PLACEMENTS,
  columns: IN_PLACEMENTS,
  fleet: IN_PLACEMENTS,
  gap: { none: IN_PLACEMENTS, sides: IN_PLACEMENTS, all: IN_PLACEMENTS },
  close: readCloseness,
  announce: { sunk: TELLS_NOTHING, size: readShips, position: readShips, hit: readShips },
  turns: { alternate: TELLS_NOTHING, again: TELLS_NOTHING, salvo: TELLS_NOTHING, solo: TELLS_NOTHING },
  shots: TELLS_NOTHING,
};

export function evidenceOf(rules: Rules, answers: readonly Answer[]): Evidence {
  const water = new Uint8Array(rules.rows * rules.columns);
  const hitAt = new Uint16Array(water.length);
  const sinkings = new Map<number, Answer>();
  const needs: (readonly number[])[] = [];
  for (let index = 0; index < answers.length; index++) {
    const answer = answers[index];
    const cell = cellOf(squareOf(answer.square), rules);
    if (answer.result === "sunk") sinkings.set(cell, answer);
    if (!isHit(answer)) water[cell] = 1;
    else {
      hitAt[cell] = index + 1;
      needs.push([cell]);
    }
  }
  const sizeAt = new Uint8Array(water.length);
  const findings: Findings = { water, hitAt, sizeAt, sinkings, needs, standing: [], waterBeside: new Map() };
  for (const read of entriesFor(READERS, rules)) read(findings, answers, rules);
  return findings;
}

/** A told position stays on its answer, in `sinkings`. */
function readShips({ sizeAt }: Findings, answers: readonly Answer[], rules: Rules): void {
  for (const { square, ship } of answers) if (ship) sizeAt[cellOf(squareOf(square), rules)] = ship.size;
}

/** Marks the water that `miss` and `cleared` prove. Answers that contradict each other give a need that nothing can meet. */
function readCloseness(findings: Findings, answers: readonly Answer[], rules: Rules): void {
  if (!rules.close) return;
  const { water, hitAt, needs, standing, waterBeside } = findings;
  const clearedAt = new Map<SquareName, number>();
  let unexplained = 0;
  answers.forEach(({ cleared = [] }, index) => {
    for (const name of cleared) clearedAt.set(name, index + 1);
    unexplained += cleared.length;
  });
  answers.forEach((answer, index) => {
    if (isHit(answer)) return;
    const own = cellOf(squareOf(answer.square), rules);
    const beside = cellsBeside(own, rules);
    const unhit = beside.filter((cell) => hitAt[cell] === 0);
    const lastHit = beside.reduce((latest, cell) => Math.max(latest, hitAt[cell]), 0);
    const cleared = clearedAt.get(answer.square);
    if (answer.result === "close" && cleared === undefined) {
      needs.push(unhit);
      standing.push(own);
      return;
    }
    for (const cell of unhit) {
      water[cell] = 1;
      waterBeside.set(cell, own);
    }
    if (answer.result === "miss" && lastHit > index) needs.push([]);
    if (answer.result === "close" && cleared === lastHit && lastHit > index) unexplained--;
  });
  if (unexplained !== 0) needs.push([]);
}

/** The cells north, west, east and south. */
export function cellsBeside(cell: number, { rows, columns }: Board): number[] {
  const beside: number[] = [];
  if (cell >= columns) beside.push(cell - columns);
  if (cell % columns > 0) beside.push(cell - 1);
  if (cell % columns < columns - 1) beside.push(cell + 1);
  if (cell < (rows - 1) * columns) beside.push(cell + columns);
  return beside;
}
