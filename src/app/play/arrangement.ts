import { shipAt, squaresOf, whyNotShip } from "../../game/board/ship.ts";
import { type Square, squareOf } from "../../game/board/square.ts";
import type { Rules, Ship } from "../../game/events.ts";
import { clamp } from "../../game/numbers.ts";
import type { Refusal } from "../../game/refusal.ts";

/** A fleet that is being placed: it starts at random, and one ship at a time is in hand. */
export class Arrangement {
  ships: Ship[] = [];
  held = 0;

  constructor(
    readonly rules: Rules,
    private readonly drawFleet: () => Ship[],
    ships = drawFleet(),
    private readonly onChange?: (ships: readonly Ship[]) => void,
  ) {
    this.lay(ships);
  }

  /** For each ship, why it may not lie where it does. */
  get clashes(): (Refusal | undefined)[] {
    return this.ships.map((ship, index) => whyNotShip(ship, this.ships.toSpliced(index, 1), this.rules));
  }

  /** The clash to tell of, if there is any. */
  get clash(): Refusal | undefined {
    const { clashes } = this;
    return clashes[this.held] ?? clashes.find(Boolean);
  }

  /** The index of the ship on a square, or -1. */
  shipOn({ row, column }: Square): number {
    return this.ships.findIndex((ship) =>
      squaresOf(ship).some((part) => part.row === row && part.column === column),
    );
  }

  shuffle(): void {
    this.lay(this.drawFleet());
  }

  take(index: number): void {
    this.held = index;
  }

  takeNext(step: 1 | -1): void {
    this.held = (this.held + this.ships.length + step) % this.ships.length;
  }

  moveBy({ row, column }: Square): void {
    const head = squareOf(this.ships[this.held].square);
    this.moveTo({ row: head.row + row, column: head.column + column });
  }

  turn(): void {
    const { square, direction } = this.ships[this.held];
    this.moveTo(squareOf(square), direction === "horizontal" ? "vertical" : "horizontal");
  }

  /** The ship stays on the board, but may pass over others. */
  moveTo({ row, column }: Square, direction = this.ships[this.held].direction): void {
    const { size } = this.ships[this.held];
    const lastRow = this.rules.rows - (direction === "vertical" ? size : 1);
    const lastColumn = this.rules.columns - (direction === "horizontal" ? size : 1);
    if (lastRow < 0 || lastColumn < 0) return;
    const head = { row: clamp(row, 0, lastRow), column: clamp(column, 0, lastColumn) };
    this.lay(this.ships.with(this.held, shipAt(size, head, direction)));
  }

  private lay(ships: Ship[]): void {
    this.ships = ships;
    this.onChange?.(ships);
  }
}
