/** The answers that a square could get. */
import { announced } from "../game/announce.ts";
import { isLocated } from "../game/board/radar.ts";
import { shipAt, squaresOf } from "../game/board/ship.ts";
import { besideOf, formatSquare, squareOf } from "../game/board/square.ts";
import { TILE, tileAt } from "../game/board/tiles.ts";
import { type Answer, isHit, type Ship, type SquareName } from "../game/events.ts";
import { countExactly } from "../odds/exact.ts";
import { hasFleet } from "../odds/fleet-search.ts";
import { QUICK } from "../odds/odds.ts";
import { Puzzle } from "../odds/puzzle.ts";
import type { Position } from "./position.ts";
import { namesOnlySquare, type SquareReport } from "./reports.ts";
import { STRUCK } from "./tokens.ts";

/** Each answer, as the rules would log it, that agrees with the report and is not proved impossible. */
export function possibleAnswers(position: Position, report: SquareReport): Answer[] {
  const found = new Map<string, Answer>();
  for (const full of fullAnswers(position, report.square)) {
    const answer = asLogged(position, full);
    const key = JSON.stringify(answer);
    if (!found.has(key) && agrees(full, report) && couldBeTrue(position, full)) found.set(key, answer);
  }
  return [...found.values()];
}

/** With every detail, told or not, so that one which the rules do not log can still be checked. */
function fullAnswers(position: Position, square: SquareName): Answer[] {
  const { rules } = position;
  const sizes = [...new Set(rules.fleet)].sort((a, b) => a - b);
  const strikes: Answer[] = [
    ...sizes.filter((size) => size > 1).map((size): Answer => ({ square, result: "hit", ship: { size } })),
    ...sizes
      .flatMap((size) => wrecksAt(position, square, size))
      .map((ship): Answer => ({ square, result: "sunk", ship })),
  ];
  const clearings: SquareName[][] = [[]];
  for (const mark of marksBeside(position, square))
    clearings.push(...clearings.map((others) => [...others, mark]));
  return [
    { square, result: "miss" },
    ...(rules.close ? [{ square, result: "close" } as const] : []),
    ...strikes.flatMap((strike) =>
      clearings.map((cleared) => (cleared.length > 0 ? { ...strike, cleared } : strike)),
    ),
  ];
}

/** The ships of a size that a hit here would finish. */
export function wrecksAt({ radar }: Position, name: SquareName, size: number): Ship[] {
  const { row, column } = squareOf(name);
  const ships: Ship[] = [];
  for (let back = size - 1; back >= 0; back--) {
    if (column >= back) ships.push(shipAt(size, { row, column: column - back }, "horizontal"));
    if (row >= back && size > 1) ships.push(shipAt(size, { row: row - back, column }, "vertical"));
  }
  return ships.filter((ship) =>
    squaresOf(ship).every((part) => formatSquare(part) === name || tileAt(radar, part) === TILE.hit),
  );
}

/** The `?` marks that a hit here might clear. */
export function marksBeside({ rules, radar }: Position, square: SquareName): SquareName[] {
  return besideOf(squareOf(square), rules)
    .filter((beside) => tileAt(radar, beside) === TILE.close)
    .map(formatSquare);
}

function asLogged({ rules }: Position, { ship, ...answer }: Answer): Answer {
  // A hit's ship has no position, and no rule tells one.
  const told = ship && isHit(answer) && announced(rules.announce, answer.result, ship as Ship);
  return told ? { ...answer, ship: told } : answer;
}

function agrees({ result, ship, cleared = [] }: Answer, report: SquareReport): boolean {
  if (namesOnlySquare(report)) return true;
  return (
    (report.results ?? STRUCK).includes(result) &&
    (report.size === undefined || report.size === ship?.size) &&
    (!report.cleared || [...new Set(report.cleared)].sort().join() === cleared.toSorted().join()) &&
    (!(report.shipSquares || report.direction) || (!!ship && isLocated(ship) && isPlacedAsTold(ship, report)))
  );
}

function isPlacedAsTold(ship: Ship, { shipSquares = [], direction }: SquareReport): boolean {
  const parts = squaresOf(ship).map(formatSquare);
  const ends = shipSquares.length > 1 ? [parts[0], parts[parts.length - 1]] : [];
  return (
    shipSquares.every((square) => parts.includes(square)) &&
    ends.every((end) => shipSquares.includes(end)) &&
    (!direction ||
      ship.size === 1 ||
      (direction === ship.direction && (shipSquares.length !== 1 || shipSquares[0] === parts[0])))
  );
}

/** False only if the answers are proven impossible. If both the search and the count give up, they are accepted. */
function couldBeTrue({ rules, answers }: Position, answer: Answer): boolean {
  const puzzle = new Puzzle(rules, [...answers, answer]);
  return hasFleet(puzzle) ?? countExactly(puzzle, QUICK.counting)?.layouts !== 0n;
}
