import { answerShot, oceanOf, shipIndexAt } from "../../src/game/board/ocean.ts";
import { plot } from "../../src/game/board/radar.ts";
import { assertLegalShip, shipAt } from "../../src/game/board/ship.ts";
import { allSquares, squareOf } from "../../src/game/board/square.ts";
import { openWater } from "../../src/game/board/tiles.ts";
import { refusalFrom } from "../../src/game/refusal.ts";
import { playableRules } from "./arbitraries.ts";

/** Rule sets with few enough fleets to list. */
export const tractableRules = playableRules.filter(
  ({ rows, columns, fleet }) => (2 * rows * columns) ** fleet.length < 40_000,
);

/** Every legal fleet that gives these answers, by the rule book alone. */
export function fleetsThatGive(answers, rules) {
  // Most places are refused, and the stack traces of the refusals would take most of the time.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    const places = rules.fleet.toSorted().map((size) => placesOf(size, rules));
    return [...fleetsFrom(places, rules)].filter((ships) => gives(ships, answers, rules));
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

const placesOf = (size, rules) =>
  (size > 1 ? ["horizontal", "vertical"] : ["horizontal"])
    .flatMap((direction) => allSquares(rules).map((square) => shipAt(size, square, direction)))
    .filter((ship) => !refusalFrom(() => assertLegalShip(ship, [], rules)));

/** Ships of one size are placed in order, so that no fleet comes twice. */
function* fleetsFrom([places, ...later], rules, ships = [], from = 0) {
  if (!places) return yield ships;
  for (let index = places[0].size === ships.at(-1)?.size ? from : 0; index < places.length; index++) {
    if (!refusalFrom(() => assertLegalShip(places[index], ships, rules)))
      yield* fleetsFrom(later, rules, [...ships, places[index]], index + 1);
  }
}

function gives(ships, answers, rules) {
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
