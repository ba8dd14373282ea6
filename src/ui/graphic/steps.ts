import type { Grade } from "../../coach/grades.ts";
import { enemyOf, isHit, type Ship } from "../../core/events.ts";
import { formatShip } from "../../core/ship.ts";
import type { Tile } from "../../core/tiles.ts";
import type { Viewer } from "../../core/view.ts";
import { type Moment, shotAt } from "../../replay/timeline.ts";
import { gradeInWords } from "../odds-words.ts";
import { fleetInWords, sceneOf, type Waters } from "../scene.ts";
import { Narrator } from "../words.ts";
import { SYMBOL_OF } from "./artwork.ts";
import { marksPath } from "./board.ts";

/** What the page needs to show one move. It is only told what changes, and knows no rules. */
export interface Step {
  readonly seq: number;
  readonly text: string;
  readonly remarks: readonly string[];
  readonly struck: boolean;
  readonly maps: readonly {
    readonly caption: string;
    readonly marks: string;
    readonly changes: readonly (readonly [cell: number, before: string, after: string])[];
  }[];
}

export interface Film {
  readonly steps: readonly Step[];
  /** For each map, its ships and the step from which each is known. */
  readonly ships: readonly Map<string, { readonly ship: Ship; readonly from: number }>[];
}

/** A log as the page's steps, with a shot and its answer as one. */
export function filmOf(timeline: readonly Moment[], viewer: Viewer, grades: readonly Grade[]): Film {
  const narrator = new Narrator(timeline[0].state);
  const steps: Step[] = [];
  const ships: Film["ships"] = [new Map(), new Map()];
  const gradeAt = new Map(grades.map((grade) => [grade.seq, grade]));
  let before = sceneOf(timeline[0].state, viewer);

  for (const { event, state } of timeline) {
    const folded = event.type === "shot.fired" || (event.type === "turn.started" && !event.note);
    if (folded && event.seq < timeline.length - 1) continue;
    const answered = event.type === "shot.answered";
    const shot = shotAt(timeline, event.seq);
    const grade = shot && gradeAt.get(shot.seq);
    const scene = sceneOf(state, viewer);
    for (const [index, waters] of scene.entries()) {
      for (const ship of waters.ships)
        if (!ships[index].has(formatShip(ship)))
          ships[index].set(formatShip(ship), { ship, from: steps.length });
    }
    steps.push({
      seq: event.seq,
      text: answered ? narrator.exchange(enemyOf(event.player), event) : narrator.event(event),
      remarks: [
        ...(grade ? [gradeInWords(grade)] : []),
        ...[...new Set([shot, event])].flatMap((source) => source?.note ?? []),
      ],
      struck: answered && isHit(event),
      maps: scene.map((waters, index) => ({
        caption: `${waters.title}: ${fleetInWords(waters)}`,
        marks: marksPath(waters.marked),
        changes: changesOf(before[index], waters),
      })),
    });
    before = scene;
  }
  return { steps, ships };
}

function changesOf(before: Waters, after: Waters): Step["maps"][number]["changes"] {
  return after.tiles.flatMap((row, index) => {
    const old = before.tiles[index];
    if (old === row) return [];
    return [...row].flatMap((tile, column) =>
      tile === old[column]
        ? []
        : [[index * row.length + column, SYMBOL_OF[old[column] as Tile], SYMBOL_OF[tile as Tile]] as const],
    );
  });
}
