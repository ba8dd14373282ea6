/** What each value of `announce` means. */
import type { Announce, Result, Ship, SunkShip } from "./events.ts";

/** How much of a ship an answer tells. */
export type Detail = "nothing" | "size" | "position";

const DETAILS: Readonly<Record<Announce, Readonly<Record<"hit" | "sunk", Detail>>>> = {
  sunk: { hit: "nothing", sunk: "nothing" },
  size: { hit: "nothing", sunk: "size" },
  position: { hit: "nothing", sunk: "position" },
  hit: { hit: "size", sunk: "size" },
};

const SHIP_FIELDS: Readonly<Record<Detail, (ship: Ship) => SunkShip | undefined>> = {
  nothing: () => undefined,
  size: ({ size }) => ({ size }),
  position: ({ size, square, direction }) => ({ size, square, direction }),
};

/** How much of the ship an answer with this result must tell. */
export function detailDue(announce: Announce, result: Result): Detail {
  return result === "hit" || result === "sunk" ? DETAILS[announce][result] : "nothing";
}

/** The `ship` field of a true answer. */
export function announced(announce: Announce, result: Result, ship: Ship): SunkShip | undefined {
  return SHIP_FIELDS[detailDue(announce, result)](ship);
}
