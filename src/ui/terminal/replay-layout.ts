import { hasHeat } from "../../app/replay/bot-heat.ts";
import type { ReplayView } from "../../app/replay/replay-view.ts";
import { type Room, roomForStderr } from "../../app/replay/stderr-lines.ts";
import { textWidth } from "../../app/words/line.ts";
import { isSolo } from "../../game/turns.ts";
import { type Layout, layOut, type RequiredRoom } from "./layout.ts";
import type { PaneSize, Rect } from "./pane.ts";

/** The timeline, the status and two headings. */
const PANEL_ROWS = 5;

export interface ReplayLayout extends Layout {
  readonly hasMaps: boolean;
  readonly oneMap: boolean;
  /** What the details are to be given, for a bot's standard error. */
  readonly room?: Room;
}

/** The machine's panes, where they are open, stand beside all the rest or in the place of the maps. */
export function replayLayout(size: PaneSize, view: ReplayView, machine?: Rect): ReplayLayout {
  if (!machine || machine.top === 0)
    return withMaps({ ...size, width: machine ? machine.left - 1 : size.width }, view);
  const top = machine.top + machine.height;
  const rest = { left: machine.left + 1, top, width: machine.width - 2, height: size.height - top - 1 };
  return { ...withMaps(size, view), rest, hasMaps: false, beside: false, room: undefined };
}

/** A solo game needs one map. So does a bot's printed grid, on a screen where two would leave it no room. */
function withMaps(size: PaneSize, { timeline, step, showsHeat }: ReplayView): ReplayLayout {
  const { rules } = step.state;
  const needsTwo = showsHeat && hasHeat(timeline);
  const laidOut = (needs: RequiredRoom, oneMap: boolean, room?: Room): ReplayLayout => ({
    ...layOut(size, rules, needs, oneMap ? 1 : 2),
    hasMaps: true,
    oneMap,
    room,
  });
  const usual = {
    rowsBelow: Math.max(9, Math.floor(size.height / 3)),
    columnsBeside: Math.max(26, Math.floor(size.width / 4)),
  };
  const oneMap = isSolo(rules) && !needsTwo;
  const beside = { rowsBelow: size.height, columnsBeside: Math.max(40, Math.floor(size.width * 0.4)) };
  const plain = laidOut(oneMap && size.width >= 70 ? beside : usual, oneMap);
  const room = showsHeat ? roomForStderr(timeline, textWidth) : undefined;
  if (!room) return plain;

  const roomy = {
    rowsBelow: Math.max(usual.rowsBelow, room.rows + PANEL_ROWS),
    columnsBeside: Math.max(beside.columnsBeside, room.columns),
  };
  const isWhole = ({ grid }: Layout, narrowest: number): boolean =>
    grid.scale.width >= narrowest && grid.window.rows === rules.rows && grid.window.columns === rules.columns;
  const same = laidOut(roomy, oneMap, room);
  if (isWhole(same, Math.min(3, plain.grid.scale.width))) return same;
  const single = laidOut(roomy, true, room);
  return !needsTwo && isWhole(single, 1) ? single : { ...plain, room };
}
