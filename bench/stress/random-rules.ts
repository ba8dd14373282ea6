import { assertFleetFits } from "../../src/game/board/placement.ts";
import type { Rules } from "../../src/game/events.ts";
import { pick, type RandomSource } from "../../src/game/random-source.ts";
import { refusalFrom } from "../../src/game/refusal.ts";
import { CHOICES, type RuleField } from "../../src/game/rule-fields.ts";
import { changedRules, PRESETS } from "../../src/game/rules.ts";
import { isSalvo } from "../../src/game/turns.ts";

export type Scale = "small" | "crowded" | "large";

/** The longest side, and the most of the board that ships cover. */
const SCALES: Record<Scale, { side: number; cover: number }> = {
  small: { side: 7, cover: 0.3 },
  crowded: { side: 7, cover: 1 },
  large: { side: 50, cover: 0.1 },
};

/** Rules under which a game can be played, with every option left to chance. */
export function randomRules(scale: Scale, random: RandomSource): Rules {
  const { side, cover } = SCALES[scale];
  for (;;) {
    const [rows, columns] = [2 + random.below(side - 1), 2 + random.below(side - 1)];
    const longest = 1 + random.below(Math.max(rows, columns));
    const fleet: number[] = [];
    let room = Math.ceil(rows * columns * cover * (0.4 + 0.6 * random.fraction()));
    while (room > 0 && fleet.length < 100) {
      const size = 1 + random.below(Math.min(longest, room));
      fleet.push(size);
      room -= size;
    }
    const turns = pick(CHOICES.turns, random);
    const rules = changedRules(PRESETS.classic, {
      rows,
      columns,
      fleet,
      gap: pick(CHOICES.gap, random),
      close: random.below(2) === 0,
      announce: pick(CHOICES.announce, random),
      turns,
      shots: isSalvo({ turns }) && random.below(2) === 0 ? 1 + random.below(2 * side) : undefined,
    } satisfies Record<RuleField, unknown>);
    if (!refusalFrom(() => assertFleetFits(rules))) return rules;
  }
}
