import microdiff from "microdiff";
import { formatSquare } from "../game/board/square.ts";
import type { GameState, Side } from "../game/state.ts";

export interface Change {
  readonly path: string;
  readonly before?: string;
  readonly after: string;
}

/** What one event changed in the state, with the maps' changes by square. */
export function changesBetween(before: GameState, after: GameState): Change[] {
  if (before.seq < 0)
    return (["rules", "players", "first"] as const).map((path) => ({ path, after: shown(after[path]) }));
  return microdiff(comparable(before), comparable(after), { cyclesFix: false }).flatMap(
    (change): Change[] => {
      const steps = change.path.filter((step) => step !== "sides");
      const was = "oldValue" in change ? change.oldValue : undefined;
      const is = "value" in change ? change.value : undefined;
      if (steps[1] !== "radar")
        return [
          { path: steps.join("."), before: was === undefined ? undefined : shown(was), after: shown(is) },
        ];
      return [...String(is)].flatMap((tile, column) =>
        tile === was[column]
          ? []
          : [
              {
                path: `${steps[0]}.radar ${formatSquare({ row: Number(steps[2]), column })}`,
                before: was[column],
                after: tile,
              },
            ],
      );
    },
  );
}

/** Leaves out the seq, which always changes, and the grids, which never do and are large. */
function comparable({ seq, phase, sides, ...rest }: GameState): object {
  const side = ({ ocean, ...fields }: Side): object => ({
    ocean: ocean && { ships: ocean.ships },
    ...fields,
  });
  return { phase, sides: { p1: side(sides.p1), p2: side(sides.p2) }, ...rest };
}

function shown(value: unknown): string {
  if (value === undefined || value === null) return "none";
  return typeof value === "string" ? value : JSON.stringify(value);
}
