/** The chart, the reasons and the state on the full screen. */
import type { MachineView } from "../../app/replay/machine-view.ts";
import { stateLine, whyLines } from "../../app/replay/machine-words.ts";
import { type Line, wrapped } from "../../app/words/line.ts";
import { chartLines } from "../chart-lines.ts";
import type { Pane, PaneSize, Rect } from "./pane.ts";
import { firstVisible, heading, listLines } from "./widgets.ts";

const CHART = { width: 80, height: 13 };
const WHY_ROWS = 11;
const LEAST_STATE_ROWS = 8;
/** What the timeline and the list need: beside the machine with the boards, or under it without them. */
const REST = { width: 60, height: 9 };

/** Where the machine goes: beside the rest on a wide screen, and otherwise in the place of the boards. */
export function machineArea({ width, height }: PaneSize): Rect {
  if (width >= CHART.width + REST.width)
    return { left: width - CHART.width, top: 0, width: CHART.width, height: height - 1 };
  const rows = Math.max(Math.min(CHART.height, height - 2), height - 2 - Math.max(REST.height, height >> 2));
  const shown = Math.min(width, CHART.width);
  return { left: (width - shown) >> 1, top: 1, width: shown, height: rows };
}

export interface MachinePanes {
  readonly panes: Pane[];
  readonly hasWhy: boolean;
  /** Where the state's rows are, for clicks. */
  readonly tree?: Rect & { readonly first: number };
}

/** All three where there is room, and otherwise the one that was asked for. `chosen` is a row of the state. */
export function machinePanes(view: MachineView, area: Rect, chosen: number): MachinePanes {
  const { pane, chart, why, state } = view;
  const width = area.width - 2;
  const hasAll = area.height >= CHART.height + WHY_ROWS + LEAST_STATE_ROWS;
  const indented = (lines: readonly Line[]): Line[] => lines.map((line) => [" ", ...line]);
  const titled = (title: string): Line[] => indented([heading(title, width)]);
  const lines: Line[] = [];
  if (hasAll || pane === "chart")
    lines.push(...titled("Chart"), ...chartLines(chart), ...indented(wrapped(chart.caption, width)));
  if (hasAll || pane === "why") {
    const reasons = why.flatMap((each, index) => [...(index > 0 ? [[]] : []), ...whyLines(each, width, 2)]);
    lines.push(...(hasAll ? [[]] : []), ...titled("Why"), ...indented(reasons));
  }
  if (!hasAll && pane !== "state") return { panes: [{ ...area, lines }], hasWhy: pane === "why" };

  // The tree starts on the same row at every event, so that it does not jump.
  const above = hasAll ? CHART.height + WHY_ROWS : 0;
  const tree = { ...area, top: area.top + above + 1, height: area.height - above - 1 };
  const rows = listLines(state.length, pane === "state" ? chosen : -1, tree.height, (index) =>
    stateLine(state[index]),
  );
  return {
    hasWhy: hasAll,
    tree: { ...tree, first: firstVisible(state.length, pane === "state" ? chosen : -1, tree.height) },
    panes: [
      { ...area, height: above, lines },
      { ...tree, top: tree.top - 1, height: tree.height + 1, lines: [...titled("State"), ...rows] },
    ],
  };
}
