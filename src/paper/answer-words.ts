import { isLocated } from "../game/board/radar.ts";
import { shipName, squaresOf } from "../game/board/ship.ts";
import { formatSquare } from "../game/board/square.ts";
import { type Answer, isHit } from "../game/events.ts";
import type { Position } from "./position.ts";
import { marksBeside } from "./possible.ts";

/** An answer in words that can be typed back. */
export function answerInWords({ result, ship, cleared }: Answer): string {
  const parts = ship && isLocated(ship) && ship.size > 1 ? squaresOf(ship).map(formatSquare) : [];
  const ends = parts.length > 0 ? ` ${parts[0]}-${parts.at(-1)}` : "";
  return `${result}${ship ? ` ${shipName(ship.size)}` : ""}${ends}${cleared ? ` cleared ${cleared.join(" ")}` : ""}`;
}

/** The same, told apart from every other answer that its square could get. */
export function choiceInWords(position: Position, answer: Answer): string {
  const keepsMarks = isHit(answer) && !answer.cleared && marksBeside(position, answer.square).length > 0;
  return answerInWords(answer) + (keepsMarks ? " cleared none" : "");
}

const MOST_LISTED = 8;

export function eitherOf(choices: readonly string[]): string {
  const quoted = choices.slice(0, MOST_LISTED).map((choice) => `"${choice}"`);
  const last = choices.length > MOST_LISTED ? `${choices.length - MOST_LISTED} more` : quoted.pop();
  return quoted.length > 0 ? `${quoted.join(", ")} or ${last}` : (last ?? "");
}
