import type { Ship } from "../core/events.ts";
import { quote, Refusal } from "../core/refusal.ts";
import { shipAt } from "../core/ship.ts";
import { type Board, parseSquare } from "../core/square.ts";

/** Reads where a ship goes, typed as `A1 h` or `b 7 vertical`. A submarine needs no direction. */
export function parseShip(typed: string, size: number, board: Board): Ship | Refusal {
  const [, place, direction] = /^(.*[\s\d,])(h|v|horizontal|vertical)$/i.exec(typed.trim()) ?? [];
  const square = parseSquare(place?.replace(/,\s*$/, "") ?? typed, board);
  if (square instanceof Refusal && square.code === "off-board") return square;
  if (square instanceof Refusal || (!direction && size > 1)) {
    return new Refusal(
      "not-a-square",
      `${quote(typed.trim())} is no position: give the top or left end and h or v, as in A1 h`,
    );
  }
  return shipAt(size, square, direction?.toLowerCase().startsWith("v") ? "vertical" : "horizontal");
}
