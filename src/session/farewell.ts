import type { Person } from "../engine/referee.ts";
import { dueIn } from "../log/due.ts";
import { shellPath } from "../ui/text/shell-path.ts";
import type { Match } from "./match.ts";

/** The way back to a game that has been left. */
export function farewell({ referee, you, path }: Match): string {
  const { state } = referee.game;
  if (dueIn(state).type === "nothing")
    return `The game is saved. To step through it: battle replay ${shellPath(path)}`;
  const toPlace = (referee.seats[you] as Person).placesByHand && !state.sides[you].placed;
  return `The game is saved. To go on: battle resume ${shellPath(path)}${toPlace ? " --place" : ""}`;
}
