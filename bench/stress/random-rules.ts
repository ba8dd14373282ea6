import { type Chance, pick } from "../../src/core/chance.ts";
import type { Rules } from "../../src/core/events.ts";
import { whyNoFleet } from "../../src/core/placement.ts";

export type Scale = "small" | "crowded" | "large";

/** The longest side, and the most of the board that ships cover. */
const SCALES: Record<Scale, { side: number; cover: number }> = {
  small: { side: 7, cover: 0.3 },
  crowded: { side: 7, cover: 1 },
  large: { side: 50, cover: 0.1 },
};

/** Rules under which a game can be played, with every option left to chance. */
export function randomRules(scale: Scale, chance: Chance): Rules {
  const { side, cover } = SCALES[scale];
  for (;;) {
    const [rows, columns] = [2 + chance.below(side - 1), 2 + chance.below(side - 1)];
    const longest = 1 + chance.below(Math.max(rows, columns));
    const fleet: number[] = [];
    let room = Math.ceil(rows * columns * cover * (0.4 + 0.6 * chance.fraction()));
    while (room > 0 && fleet.length < 100) {
      const size = 1 + chance.below(Math.min(longest, room));
      fleet.push(size);
      room -= size;
    }
    const rules: Rules = {
      rows,
      columns,
      fleet,
      gap: pick(["none", "sides", "all"], chance),
      close: chance.below(2) === 0,
      announce: pick(["sunk", "size", "position"], chance),
      turns: pick(["alternate", "again", "salvo", "solo"], chance),
    };
    if (!whyNoFleet(rules)) return rules;
  }
}
