/** What the game screen says around the maps. */

import { fleetInWords } from "../../app/maps/scene.ts";
import type { BoardsView } from "../../app/play/game-view.ts";
import type { ListedMove } from "../../app/play/moves.ts";
import { clipped, flowed, type Line, padded, STYLE, spread, textOf, wrapped } from "../../app/words/line.ts";
import type { Layout } from "./layout.ts";
import type { Pane, Rect } from "./pane.ts";
import { resultCard } from "./result-card.ts";
import { banner, fleetLine, labelled, paintedLegend } from "./widgets.ts";

const MOST_MOVE_ROWS = 10;
/** Enough for a shot that sinks the aircraft carrier. */
const MOVE_WIDTH = 35;
const NARROWEST_BOX = 34;

export function gamePanel(view: BoardsView, layout: Layout): Pane[] {
  return layout.beside ? column(view, layout.rest) : underneath(view, layout);
}

/** Beside the maps, everything is in one column. */
function column(view: BoardsView, rest: Rect): Pane[] {
  const { rules, maps: scene, names, race, result } = view;
  const head: Line[] = [
    banner(view.rulesTitle),
    [[view.against, STYLE.faint]],
    ...scene
      .slice(race ? 1 : 0)
      .flatMap((waters): Line[] => [
        [[names[waters.owner], STYLE.strong], ` ${fleetInWords(waters)}`],
        fleetLine(waters, rest.width),
      ]),
    [],
  ];
  if (result) {
    const below = { ...rest, top: rest.top + head.length, height: rest.height - head.length };
    return [{ ...rest, lines: head }, resultCard(result, view.messages, below)];
  }
  const foot = [
    [],
    ...flowed(paintedLegend(rules.close), rest.width),
    [],
    ...messageLines(view, rest.width, 4),
  ];
  const room = Math.max(0, rest.height - head.length - foot.length);
  const moves = view.moves
    .slice(Math.max(0, view.moves.length - room))
    .map((move): Line => [...padded(clipped([names[move.by]], 8), 9), ...moveLine(move)]);
  const lines = [...head, ...moves, ...new Array<Line>(room - moves.length).fill([]), ...foot];
  return [{ ...rest, lines: lines.slice(-rest.height) }];
}

/** Under each map goes its owner's box, with that player's fleet and shots. */
function underneath(view: BoardsView, { rest, maps }: Layout): Pane[] {
  const { rules, maps: scene, names, race, result } = view;
  const half = Math.floor(rest.width / 2) - 1;
  const places: readonly Pick<Rect, "left" | "width">[] =
    maps[0].width >= NARROWEST_BOX
      ? maps
      : [rest.left, rest.left + rest.width - half].map((left) => ({ left, width: half }));
  const wide = { ...rest, left: places[0].left, width: places[1].left + places[1].width - places[0].left };
  const title = spread(
    banner(race ? view.against : `${view.rulesTitle}, ${view.against}`),
    view.series ? [[view.series, STYLE.faint]] : [],
    wide.width,
  );
  const top = { ...wide, top: 0, height: 1, lines: [title] };
  if (result) return [top, resultCard(result, view.messages, wide)];

  const foot = [
    ...messageLines(view, wide.width, 2),
    ...flowed(paintedLegend(rules.close), wide.width),
  ].slice(0, rest.height);
  const height = Math.min(rest.height - foot.length, MOST_MOVE_ROWS + 3);
  const boxes = scene.map((waters, index): Pane => {
    const { left, width } = places[index];
    // No one shoots at the person's fleet in a daily game.
    const fleet = race && waters.side === "own" ? [] : [fleetLine(waters, width - 4)];
    const lines = [
      ...fleet,
      ...moveColumns(
        view.moves.filter(({ by }) => by === waters.owner),
        height - 2 - fleet.length,
        width - 4,
      ),
    ];
    const owned = labelled(names[waters.owner], fleetInWords(waters), width - 6);
    return {
      left,
      top: rest.top,
      width,
      height,
      label: fleet.length > 0 ? owned.map(textOf).join("") : "Your shots",
      lines: lines.map((line) => [" ", ...line]),
    };
  });
  return [top, ...boxes, { ...wide, top: rest.top + height, height: foot.length, lines: foot }];
}

/** A player's latest shots, numbered and in order, in as many columns as fit. */
function moveColumns(moves: readonly ListedMove[], rows: number, width: number): Line[] {
  const columns = Math.max(1, Math.floor(width / MOVE_WIDTH));
  const first = Math.max(0, moves.length - rows * columns);
  const numbered = (index: number): Line =>
    moves[index] ? [[`${String(index + 1).padStart(3)} `, STYLE.faint], ...moveLine(moves[index])] : [];
  return Array.from({ length: Math.max(0, rows) }, (_, row) =>
    Array.from({ length: columns }, (_, each) => numbered(first + each * rows + row)).flatMap((move, each) =>
      each < columns - 1 ? padded(move, MOVE_WIDTH) : move,
    ),
  );
}

function moveLine({ square, text, style }: ListedMove): Line {
  return [`${square.padEnd(3)} `, [text, style]];
}

/** Never fewer than `least` rows, so that the screen does not jump from one message to the next. */
function messageLines({ messages }: BoardsView, width: number, least: number): Line[] {
  const lines = messages.flatMap(({ text, style }) => wrapped(text, width, style));
  return [...lines, ...new Array<Line>(Math.max(0, least - lines.length)).fill([])];
}
