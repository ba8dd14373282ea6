import fc from "fast-check";
import { assertFleetFits } from "../../src/game/board/placement.ts";
import { refusalFrom } from "../../src/game/refusal.ts";
import { CHOICES } from "../../src/game/rule-fields.ts";
import { changedRules, fleetSquares, PRESETS } from "../../src/game/rules.ts";
import { isSalvo } from "../../src/game/turns.ts";

export const RULE_ARBITRARIES = {
  rows: fc.integer({ min: 2, max: 7 }),
  columns: fc.integer({ min: 2, max: 7 }),
  fleet: fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: 4 }),
  gap: fc.constantFrom(...CHOICES.gap),
  close: fc.boolean(),
  announce: fc.constantFrom(...CHOICES.announce),
  turns: fc.constantFrom(...CHOICES.turns),
  shots: fc.option(fc.integer({ min: 1, max: 6 }), { nil: undefined, freq: 2 }),
};

/** Small rule sets of every kind whose fleet fits with room to spare, so that games are quick. */
export const playableRules = fc
  .record(RULE_ARBITRARIES)
  .map((fields) => changedRules(PRESETS.classic, isSalvo(fields) ? fields : { ...fields, shots: undefined }))
  .filter(
    (rules) =>
      2 * fleetSquares(rules) <= rules.rows * rules.columns && !refusalFrom(() => assertFleetFits(rules)),
  );

export const seeds = fc.nat();
export const players = fc.constantFrom("p1", "p2");
export const quickOpponents = fc.constantFrom("random", "level-2", "level-3", "level-5");

/** The arguments of `playOut`. */
export const games = fc.tuple(playableRules, quickOpponents, quickOpponents, seeds, players);
