import type { Direction, Rules, Ship } from "../events.ts";
import { Refusal } from "../refusal.ts";
import { largestFirst } from "../rules.ts";
import { type Board, formatSquare, isOnBoard, type Square, squareOf } from "./square.ts";

const NAMES = ["submarine", "destroyer", "cruiser", "battleship", "aircraft carrier"];

export function shipName(size: number): string {
  return NAMES[size - 1] ?? `ship of ${size}`;
}

export function shipAt(size: number, square: Square, direction: Direction): Ship {
  return { size, square: formatSquare(square), direction: size === 1 ? "horizontal" : direction };
}

export function formatShip({ size, square, direction }: Ship): string {
  return `${size},${square},${direction}`;
}

/** The same text for the same fleet, in whatever order its ships come. */
export function formatFleet(ships: readonly Ship[]): string {
  return ships.map(formatShip).sort().join(";");
}

export function squaresOf({ size, square, direction }: Ship): Square[] {
  const { row, column } = squareOf(square);
  const squares: Square[] = [];
  for (let step = 0; step < size; step++) {
    squares.push(direction === "horizontal" ? { row, column: column + step } : { row: row + step, column });
  }
  return squares;
}

/** The top left and bottom right squares. */
function endsOf({ size, square, direction }: Ship): [Square, Square] {
  const head = squareOf(square);
  const { row, column } = head;
  return [
    head,
    direction === "horizontal" ? { row, column: column + size - 1 } : { row: row + size - 1, column },
  ];
}

export function liesOn(ship: Ship, board: Board): boolean {
  return endsOf(ship).every((end) => isOnBoard(end, board));
}

/** Whether two squares, this many rows and columns apart, are too near to hold different ships. */
export function tooNear(rows: number, columns: number, gap: Rules["gap"]): boolean {
  switch (gap) {
    case "none":
      return rows + columns === 0;
    case "sides":
      return rows + columns <= 1;
    case "all":
      return rows <= 1 && columns <= 1;
  }
}

/** Refuses a ship that is off the board, or too near one of the others. */
export function assertLegalShip(ship: Ship, others: readonly Ship[], rules: Rules): void {
  if (!liesOn(ship, rules)) throw new Refusal("off-board", `${theShip(ship)} runs off the board`);
  const [head, tail] = endsOf(ship);
  for (const other of others) {
    const [otherHead, otherTail] = endsOf(other);
    const rows = Math.max(0, head.row - otherTail.row, otherHead.row - tail.row);
    const columns = Math.max(0, head.column - otherTail.column, otherHead.column - tail.column);
    if (rows + columns === 0)
      throw new Refusal("ships-overlap", `${theShip(ship)} overlaps ${theShip(other)}`);
    if (tooNear(rows, columns, rules.gap)) {
      throw new Refusal(
        "ships-touch",
        `${theShip(ship)} touches ${theShip(other)}, which these rules forbid`,
      );
    }
  }
}

export function assertLegalFleet(ships: readonly Ship[], rules: Rules): void {
  const given = largestFirst(ships.map(({ size }) => size)).join();
  const wanted = largestFirst(rules.fleet).join();
  if (given !== wanted)
    throw new Refusal("wrong-fleet", `the ships are of sizes ${given}, but the rules ask for ${wanted}`);
  for (const [index, ship] of ships.entries()) assertLegalShip(ship, ships.slice(0, index), rules);
}

function theShip({ size, square }: Ship): string {
  return `the ${shipName(size)} at ${square}`;
}
