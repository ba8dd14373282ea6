import { answerShot, oceanOf, shipIndexAt } from "../game/board/ocean.ts";
import { plot } from "../game/board/radar.ts";
import { cellOf, formatSquare, type Square, squareOf } from "../game/board/square.ts";
import { openWater } from "../game/board/tiles.ts";
import type { Answer, Rules, Ship, SquareName } from "../game/events.ts";
import type { RandomSource } from "../game/random-source.ts";
import type { View } from "../players/strategy.ts";

/** What a strategy sees of a position that belongs to no live game. */
export function viewOf(rules: Rules, answers: readonly Answer[], pending: readonly SquareName[] = []): View {
  const fired = new Uint8Array(rules.rows * rules.columns);
  for (const square of [...answers.map((answer) => answer.square), ...pending])
    fired[cellOf(squareOf(square), rules)] = 1;
  return { rules, enemy: { name: "", agent: "random" }, fired, answers, pending, incoming: [] };
}

/** The answers that a way of aiming gets from a fleet, until it is sunk. It is a trial, so nothing is logged. */
export function* shootAt(
  rules: Rules,
  fleet: readonly Ship[],
  aim: (view: View, random: RandomSource) => Square,
  random: RandomSource,
): Generator<Answer> {
  const { grid, ships: placed } = oceanOf(fleet, rules);
  const ocean = { grid, ships: placed.map((ship) => ({ ...ship })) };
  const answers: Answer[] = [];
  const view = viewOf(rules, answers);
  let radar = openWater(rules);
  while (ocean.ships.some(({ hits, size }) => hits < size)) {
    const square = aim(view, random);
    view.fired[cellOf(square, rules)] = 1;
    const answer = answerShot(ocean, radar, formatSquare(square), rules);
    const struck = ocean.ships[shipIndexAt(ocean, square)];
    if (struck) struck.hits++;
    radar = plot(radar, answer, false);
    answers.push(answer);
    yield answer;
  }
}
