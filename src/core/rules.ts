import { freeze } from "immer";
import type { Rules } from "./events.ts";
import { sum } from "./numbers.ts";
import { Refusal } from "./refusal.ts";

const CLASSIC: Rules = {
  name: "classic",
  rows: 10,
  columns: 10,
  fleet: [5, 4, 3, 2, 2, 1, 1],
  gap: "none",
  close: false,
  announce: "size",
  turns: "alternate",
};

export const PRESETS = freeze(
  {
    classic: CLASSIC,
    close: {
      ...CLASSIC,
      name: "close",
      rows: 20,
      columns: 20,
      fleet: [3, 3, 3, 3, 3],
      close: true,
      announce: "position",
    },
    hasbro: { ...CLASSIC, name: "hasbro", fleet: [5, 4, 3, 3, 2] },
    russian: {
      ...CLASSIC,
      name: "russian",
      fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1],
      gap: "all",
      announce: "position",
      turns: "again",
    },
  } satisfies Record<string, Rules>,
  true,
);

export type Preset = keyof typeof PRESETS;

export function isPreset(name: string): name is Preset {
  return Object.hasOwn(PRESETS, name);
}

export function fleetSquares({ fleet }: Pick<Rules, "fleet">): number {
  return sum(fleet);
}

export function largestFirst(sizes: readonly number[]): number[] {
  return sizes.toSorted((a, b) => b - a);
}

/** What plain arithmetic can say against a rule set. A fleet that passes may still not fit. */
export function whyUnplayable(rules: Rules): Refusal | undefined {
  const { rows, columns, fleet } = rules;
  const longest = Math.max(...fleet);
  const refuse = (reason: string): Refusal =>
    new Refusal("bad-rules", `the fleet cannot fit on a ${rows}x${columns} board: ${reason}`);
  if (longest > Math.max(rows, columns)) return refuse(`a ship of ${longest} is too long`);
  if (fleetSquares(rules) > rows * columns) return refuse(`it covers ${fleetSquares(rules)} squares`);
  return undefined;
}
