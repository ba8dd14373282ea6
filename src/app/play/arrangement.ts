/** A fleet that is being placed. It starts at random, and one ship at a time is selected. */

import { fleetMap } from "../../game/board/ocean.ts";
import { assertLegalShip, shipAt, shipName, squaresOf } from "../../game/board/ship.ts";
import { formatSquare, type Square, squareOf } from "../../game/board/square.ts";
import type { Tiles } from "../../game/board/tiles.ts";
import type { Rules, Ship } from "../../game/events.ts";
import { clamp } from "../../game/numbers.ts";
import { refusalFrom } from "../../game/refusal.ts";
import { placingKey } from "../../game/rule-fields.ts";
import { sentence } from "../../game/text.ts";
import { parseJson } from "../../log/records.ts";
import type { Settings } from "../platform.ts";

export interface Arrangement {
  /** Identifies it among the saved drafts. */
  readonly key: string;
  readonly rules: Rules;
  readonly ships: Ship[];
  readonly held: number;
}

export type Rearrangement =
  | { readonly type: "shuffle" | "turn" }
  | { readonly type: "take"; readonly index: number }
  /** A click selects a ship, turns the selected ship, or moves the selected ship to the clicked water. */
  | { readonly type: "moveTo" | "moveBy" | "click"; readonly square: Square };

export interface ArrangementView extends Pick<Arrangement, "rules" | "ships" | "held"> {
  readonly tiles: Tiles;
  /** As in "destroyer at A1, across". */
  readonly labels: readonly string[];
  /** For each ship, whether it lies where it may not. */
  readonly clashing: readonly boolean[];
  /** Why the fleet cannot be placed as it is. */
  readonly clash?: string;
}

const MOST_KEPT = 8;

/** The fleet that was last arranged for this purpose under these rules, or else a new one. */
export function arrangementFor(
  purpose: string,
  rules: Rules,
  draw: () => Ship[],
  drafts: Settings,
): Arrangement {
  const key = `${purpose} ${placingKey(rules)}`;
  const kept = parseJson(keptIn(drafts).find(([other]) => other === key)?.[1] ?? "");
  return keep({ key, rules, ships: Array.isArray(kept) ? kept : draw(), held: 0 }, drafts);
}

export function rearranged(
  fleet: Arrangement,
  change: Rearrangement,
  draw: () => Ship[],
  drafts: Settings,
): Arrangement {
  return keep(change.type === "shuffle" ? { ...fleet, ships: draw() } : changed(fleet, change), drafts);
}

/** Once a fleet is placed, the next starts afresh. */
export function forgetArrangement({ key }: Arrangement, drafts: Settings): void {
  save(
    keptIn(drafts).filter(([other]) => other !== key),
    drafts,
  );
}

export function arrangementView({ rules, ships, held }: Arrangement): ArrangementView {
  const clashes = ships.map((ship, index) =>
    refusalFrom(() => assertLegalShip(ship, ships.toSpliced(index, 1), rules)),
  );
  const clash = clashes[held] ?? clashes.find(Boolean);
  return {
    ...{ rules, ships, held },
    tiles: fleetMap(ships, rules),
    labels: ships.map(
      ({ size, square, direction }) =>
        `${shipName(size)} at ${square}, ${direction === "horizontal" ? "across" : "down"}`,
    ),
    clashing: clashes.map(Boolean),
    clash: clash && sentence(clash.message),
  };
}

function changed(fleet: Arrangement, change: Rearrangement): Arrangement {
  const { ships, held } = fleet;
  const head = squareOf(ships[held].square);
  if (change.type === "take") return { ...fleet, held: (change.index + ships.length) % ships.length };
  if (!("square" in change))
    return moved(fleet, head, ships[held].direction === "horizontal" ? "vertical" : "horizontal");
  const { type, square } = change;
  if (type === "moveBy")
    return moved(fleet, { row: head.row + square.row, column: head.column + square.column });
  const index = ships.findIndex((ship) => squaresOf(ship).map(formatSquare).includes(formatSquare(square)));
  if (type === "moveTo" || index < 0) return moved(fleet, square);
  return changed(fleet, index === held ? { type: "turn" } : { type: "take", index });
}

/** The ship stays on the board, but may pass over others. */
function moved(
  fleet: Arrangement,
  { row, column }: Square,
  direction = fleet.ships[fleet.held].direction,
): Arrangement {
  const { rules, ships, held } = fleet;
  const { size } = ships[held];
  const lastRow = rules.rows - (direction === "vertical" ? size : 1);
  const lastColumn = rules.columns - (direction === "horizontal" ? size : 1);
  if (lastRow < 0 || lastColumn < 0) return fleet;
  const head = { row: clamp(row, 0, lastRow), column: clamp(column, 0, lastColumn) };
  return { ...fleet, ships: ships.with(held, shipAt(size, head, direction)) };
}

type Kept = readonly [key: string, ships: string];

function keep(fleet: Arrangement, drafts: Settings): Arrangement {
  const others = keptIn(drafts).filter(([key]) => key !== fleet.key);
  save([[fleet.key, JSON.stringify(fleet.ships)], ...others.slice(0, MOST_KEPT - 1)], drafts);
  return fleet;
}

/** The latest first, one to a line. */
function keptIn(drafts: Settings): Kept[] {
  const { arranging, arranged = "" } = drafts.load();
  return arranging ? arranging.split("\n").map((key, index) => [key, arranged.split("\n")[index]]) : [];
}

function save(kept: readonly Kept[], drafts: Settings): void {
  drafts.save({
    arranging: kept.map(([key]) => key).join("\n"),
    arranged: kept.map(([, ships]) => ships).join("\n"),
  });
}
