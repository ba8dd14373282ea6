import { type Board, formatSquare, parseSquare } from "../game/board/square.ts";
import { asRefusal } from "../game/refusal.ts";
import { isRecord } from "./validate.ts";

const WRITTEN_SQUARE = /^[A-Z]{1,2}[1-9]\d?$/;

/**
 * Respells, in place, the squares of an event or a bot's reply as logs write them.
 * A square off the board is refused. Whatever is not a square at all is left for the schema to refuse.
 */
export function normalise(value: unknown, board: Board): void {
  if (!isRecord(value)) return;
  const respelt = (name: unknown): unknown => {
    if (typeof name !== "string" || WRITTEN_SQUARE.test(name)) return name;
    try {
      return formatSquare(parseSquare(name, board));
    } catch (error) {
      if (asRefusal(error).code === "off-board") throw error;
      return name;
    }
  };
  for (const holder of [value, value.ship, ...(Array.isArray(value.ships) ? value.ships : [])]) {
    if (!isRecord(holder) || holder.square === undefined) continue;
    holder.square = respelt(holder.square);
    if (holder.size === 1 && holder.direction === "vertical") holder.direction = "horizontal";
  }
  if (Array.isArray(value.cleared)) value.cleared = value.cleared.map(respelt);
}
