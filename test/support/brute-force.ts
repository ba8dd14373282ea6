import { answerShot, oceanOf, shipIndexAt } from "../../src/core/ocean.ts";
import { plot } from "../../src/core/radar.ts";
import { shipAt, whyNotShip } from "../../src/core/ship.ts";
import { allSquares, squareOf } from "../../src/core/square.ts";
import { openWater } from "../../src/core/tiles.ts";
import { playableRules } from "./arbitraries.ts";

/** Rule sets with few enough fleets to list. */
export const tractableRules = playableRules.filter(
  ({ rows, columns, fleet }) => (2 * rows * columns) ** fleet.length < 40_000,
);

/** Every legal fleet, by the rule book alone. */
export function* allFleets(rules, ships = [], from = 0) {
  const sizes = rules.fleet.toSorted();
  if (ships.length === sizes.length) return yield ships;
  const size = sizes[ships.length];
  const directions = size > 1 ? ["horizontal", "vertical"] : ["horizontal"];
  const places = directions.flatMap((direction) =>
    allSquares(rules).map((square) => shipAt(size, square, direction)),
  );
  for (let index = size === ships.at(-1)?.size ? from : 0; index < places.length; index++) {
    if (!whyNotShip(places[index], ships, rules))
      yield* allFleets(rules, [...ships, places[index]], index + 1);
  }
}

export function gives(ships, answers, rules) {
  const ocean = oceanOf(ships, rules);
  let radar = openWater(rules);
  return answers.every((answer) => {
    const truth = answerShot(ocean, radar, answer.square, rules);
    const ship = ocean.ships[shipIndexAt(ocean, squareOf(answer.square))];
    if (ship) ship.hits++;
    radar = plot(radar, truth, false);
    return ["result", "ship", "cleared"].every(
      (field) => JSON.stringify(truth[field]) === JSON.stringify(answer[field]),
    );
  });
}
