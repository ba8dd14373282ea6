/** Why a report was refused, in a player's terms. The proof is elsewhere: this only picks the plainest cause. */

import { shipName, tooNear } from "../game/board/ship.ts";
import { squareOf } from "../game/board/square.ts";
import { TILE, tileAt } from "../game/board/tiles.ts";
import { type Answer, isHit, type Result } from "../game/events.ts";
import { choiceInWords, eitherOf } from "./answer-words.ts";
import { type Position, sinkingsIn } from "./position.ts";
import { marksBeside, possibleAnswers, wrecksAt } from "./possible.ts";
import type { SquareReport } from "./reports.ts";
import { STRUCK } from "./tokens.ts";

export function whyImpossible(position: Position, report: SquareReport): string {
  const { square, results = STRUCK } = report;
  const instead = possibleAnswers(position, { square });
  if (instead.length === 0) return "no fleet could give the earlier answers: undo back to the slip";
  const cause = STRUCK.includes(results[0])
    ? (whyNoShip(position, report) ?? whyNotThatShip(position, report) ?? whyNotAsTold(report, instead))
    : whyNotWater(position, results[0], instead);
  const choices = instead.map((answer) => choiceInWords(position, answer));
  return `${square} cannot be that: ${cause}. It could be ${eitherOf(choices)}, unless an earlier answer is wrong`;
}

function whyNotWater({ rules }: Position, result: Result, instead: readonly Answer[]): string {
  if (result === "close" && !rules.close) return 'these rules have no "close", which --close adds';
  if (instead.every(isHit)) return "every fleet that fits the answers has a ship there";
  return result === "close"
    ? "no unhit ship square can be beside it"
    : "every fleet that fits the answers has an unhit ship square beside it";
}

/** What keeps any ship off the square. */
function whyNoShip({ rules, answers, radar }: Position, { square }: SquareReport): string | undefined {
  if (sinkingsIn(answers).length === rules.fleet.length) return "the whole fleet is sunk";
  const here = squareOf(square);
  for (const answer of answers) {
    const there = squareOf(answer.square);
    const [rows, columns] = [Math.abs(there.row - here.row), Math.abs(there.column - here.column)];
    const tile = tileAt(radar, there);
    if (tile === TILE.sunk && tooNear(rows, columns, rules.gap))
      return `it touches the wreck at ${answer.square}, which these rules forbid`;
    if (tile === TILE.hit && rows > 0 && columns > 0 && tooNear(rows, columns, rules.gap))
      return `it touches a corner of the hit at ${answer.square}, which these rules forbid`;
    if (rules.close && tile === TILE.miss && rows + columns === 1)
      return `${answer.square} beside it is water that is not close`;
  }
  return undefined;
}

function whyNotThatShip(position: Position, report: SquareReport): string | undefined {
  const { rules, answers } = position;
  const { square, results, size, shipSquares, direction, cleared } = report;
  const sinks = results?.[0] === "sunk";
  const stray = cleared?.find((mark) => !marksBeside(position, square).includes(mark));
  if (stray) return `${stray} is not a ${TILE.close} beside it`;
  const afloat = [...new Set(rules.fleet)].filter(
    (each) =>
      rules.fleet.filter((other) => other === each).length >
      sinkingsIn(answers).filter(({ ship }) => ship?.size === each).length,
  );
  if (size !== undefined && !rules.fleet.includes(size)) return `the fleet has no ship of ${size}`;
  if (size !== undefined && !afloat.includes(size)) return `no ${shipName(size)} is afloat`;
  if (size === 1 && !results?.includes("sunk")) return "a ship of 1 sinks at its first hit";
  if (sinks && size !== undefined && wrecksAt(position, square, size).length === 0)
    return `there is no line of ${size} hits through it`;
  if (sinks && afloat.every((each) => wrecksAt(position, square, each).length === 0))
    return "no line of hits through it is as long as a ship that is afloat";
  const holdsElsewhere =
    (shipSquares || direction) && possibleAnswers(position, { square, results, size }).length > 0;
  return holdsElsewhere ? "the ship that sank cannot lie just there" : undefined;
}

function whyNotAsTold({ results = STRUCK, size, cleared }: SquareReport, instead: readonly Answer[]): string {
  if (!instead.some(isHit)) return "no fleet that fits the answers has room for a ship there";
  if (!instead.some(({ result }) => results.includes(result)))
    return results[0] === "hit"
      ? "a hit there would sink a ship"
      : "the other hits and the ships afloat would not all fit if a ship sank there";
  if (cleared) return `no fleet that fits the answers clears just those ${TILE.close} marks`;
  return `no fleet that fits the answers has ${size ? `the ${shipName(size)}` : "such a ship"} there`;
}
