import fc from "fast-check";
import { whyNoFleet } from "../../src/core/placement.ts";
import { fleetSquares } from "../../src/core/rules.ts";

/** Small rule sets of every kind whose fleet fits with room to spare, so that games are quick. */
export const playableRules = fc
  .record(
    {
      rows: fc.integer({ min: 2, max: 7 }),
      columns: fc.integer({ min: 2, max: 7 }),
      fleet: fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: 4 }),
      gap: fc.constantFrom("none", "sides", "all"),
      close: fc.boolean(),
      announce: fc.constantFrom("sunk", "size", "position", "hit"),
      turns: fc.constantFrom("alternate", "again", "salvo", "solo"),
    },
    { noNullPrototype: true },
  )
  .filter((rules) => 2 * fleetSquares(rules) <= rules.rows * rules.columns && !whyNoFleet(rules));

export const seeds = fc.nat();
export const players = fc.constantFrom("p1", "p2");
export const quickOpponents = fc.constantFrom("random", "level-2", "level-3", "level-5");

/** The arguments of `playOut`. */
export const games = fc.tuple(playableRules, quickOpponents, quickOpponents, seeds, players);
