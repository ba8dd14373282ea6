import { answerShot, oceanOf, shipIndexAt } from "../game/board/ocean.ts";
import { plot } from "../game/board/radar.ts";
import { cellOf, formatSquare, type Square } from "../game/board/square.ts";
import { openWater } from "../game/board/tiles.ts";
import type { Answer, Rules, Ship } from "../game/events.ts";
import type { RandomSource } from "../game/random-source.ts";
import type { View } from "../players/strategy.ts";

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
  const fired = new Uint8Array(rules.rows * rules.columns);
  const view: View = {
    rules,
    enemy: { name: "", agent: "random" },
    fired,
    answers,
    pending: [],
    incoming: [],
  };
  let radar = openWater(rules);
  while (ocean.ships.some(({ hits, size }) => hits < size)) {
    const square = aim(view, random);
    const answer = answerShot(ocean, radar, formatSquare(square), rules);
    const struck = ocean.ships[shipIndexAt(ocean, square)];
    if (struck) struck.hits++;
    fired[cellOf(square, rules)] = 1;
    radar = plot(radar, answer, false);
    answers.push(answer);
    yield answer;
  }
}
