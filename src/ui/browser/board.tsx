/** One player's waters in the page: a title, the fleet's damage, and a board to zoom, walk and choose on. */
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { fleetInWords, type Waters } from "../../app/maps/scene.ts";
import { formatSquare, type Square, squareOf } from "../../game/board/square.ts";
import type { Tile } from "../../game/board/tiles.ts";
import type { Rules, SquareName } from "../../game/events.ts";
import { clamp } from "../../game/numbers.ts";
import type { Drawing } from "../board.ts";
import { NAME_OF } from "./artwork.tsx";
import { Button } from "./controls.tsx";
import { type Drawn, Picture, Pointers } from "./picture.tsx";
import { SquareTable } from "./square-table.tsx";
import { useZoom } from "./zoom.ts";

export interface BoardProps
  extends Drawn,
    Drawing,
    Partial<Pick<Waters, "fleet" | "afloat" | "side" | "clock">> {
  readonly title: string;
  /** It stands in place of the title. */
  readonly heading?: ComponentChildren;
  readonly rules: Pick<Rules, "rows" | "columns" | "close">;
  /** A square to keep in sight. By default the latest shot. */
  readonly inSight?: SquareName;
  /** Whether it takes the focus when its screen opens. */
  readonly takesFocus?: boolean;
  /** Further classes, for the style sheet. */
  readonly kind?: string;
  onChoose?(square: SquareName, byTouch: boolean): void;
  /** They lie over the picture, and scroll with it. */
  readonly children?: ComponentChildren;
}

export const ARROWS: Readonly<Record<string, Square>> = {
  ArrowUp: { row: -1, column: 0 },
  ArrowDown: { row: 1, column: 0 },
  ArrowLeft: { row: 0, column: -1 },
  ArrowRight: { row: 0, column: 1 },
};
const ZOOM_STEP = 1.5;

export function Board(props: BoardProps): JSX.Element {
  const { title, rules, marked, inSight = marked.at(-1), onChoose, fleet, afloat, side, kind, clock } = props;
  const { rows, columns } = rules;
  const scroller = useRef<HTMLDivElement>(null);
  const byTouch = useRef(false);
  const zoom = useZoom(scroller, rules);
  const within = ({ row, column }: Square): Square => ({
    row: clamp(row, 0, rows - 1),
    column: clamp(column, 0, columns - 1),
  });
  const [walkedTo, walkTo] = useState(squareOf(inSight ?? "A1"));
  const cursor = within(walkedTo);
  const cellAt = (name: SquareName): HTMLElement | null | undefined =>
    scroller.current?.querySelector(`[data-square="${name}"]`);
  const nameIn = ({ target }: Event): SquareName | undefined => (target as HTMLElement).dataset.square;

  useEffect(() => {
    const cell = zoom.isNeeded && inSight && cellAt(inSight);
    if (cell) scrollToShow(scroller.current as HTMLElement, cell);
  }, [inSight, zoom.fit]);

  const zoomBy = (factor: number): void =>
    zoom.by(factor, (inSight && cellAt(inSight)?.getBoundingClientRect()) || undefined);
  const click = (event: MouseEvent): void => {
    const name = nameIn(event);
    if (name) walkTo(squareOf(name));
    if (name) onChoose?.(name, byTouch.current);
    byTouch.current = false;
  };
  const press = (event: KeyboardEvent): void => {
    const name = nameIn(event);
    if (!name || event.altKey || event.ctrlKey || event.metaKey) return;
    const { row, column } = squareOf(name);
    const step = { ...ARROWS, Home: { row: 0, column: -columns }, End: { row: 0, column: columns } }[
      event.key
    ];
    if (step) {
      const next = within({ row: row + step.row, column: column + step.column });
      walkTo(next);
      cellAt(formatSquare(next))?.focus();
    } else if (onChoose && (event.key === "Enter" || event.key === " ")) onChoose(name, false);
    else return;
    event.preventDefault();
    event.stopPropagation();
  };

  return (
    <section class={["waters", side, kind, onChoose && "live"].filter(Boolean).join(" ")}>
      <header>
        {props.heading ?? <h2>{title}</h2>}
        {fleet && afloat !== undefined && <FleetStrip {...{ fleet, afloat }} />}
        {clock && (
          <b role="timer" class={`clock${clock.isRunning ? " running" : ""}${clock.isLow ? " low" : ""}`}>
            {clock.text}
          </b>
        )}
        {zoom.isNeeded && (
          <span class="zoom">
            <Button icon="minus" name={`Zoom out of ${title}`} onClick={() => zoomBy(1 / ZOOM_STEP)} />
            <Button icon="plus" name={`Zoom in on ${title}`} onClick={() => zoomBy(ZOOM_STEP)} />
          </span>
        )}
      </header>
      <div class="room">
        {/* biome-ignore lint/a11y/noStaticElementInteractions: it listens on behalf of its cells */}
        <div
          class="scroller"
          ref={scroller}
          style={{ "--rows": rows, "--columns": columns, "--zoom": zoom.size && `${zoom.size}px` }}
          data-dense={(zoom.size ?? Number.POSITIVE_INFINITY) < 15 || undefined}
          data-focus={props.takesFocus || undefined}
          onPointerDown={({ pointerType }) => {
            byTouch.current = pointerType === "touch";
          }}
          onClick={click}
          onKeyDown={press}
        >
          <div class="sheet">
            <svg viewBox={`0 0 ${columns} ${rows}`} aria-hidden="true">
              <Picture {...props} />
            </svg>
            <SquareTable {...props} close={rules.close} cursor={cursor} />
            <svg viewBox={`0 0 ${columns} ${rows}`} aria-hidden="true">
              <Pointers {...props} />
            </svg>
            {props.children}
          </div>
        </div>
      </div>
    </section>
  );
}

/** Scrolls the board alone, where `scrollIntoView` would move the page as well. A near square gets a margin, and a far one the middle. */
function scrollToShow(scroller: HTMLElement, cell: HTMLElement): void {
  const [room, { x, y, width }] = [scroller.getBoundingClientRect(), cell.getBoundingClientRect()];
  const offset = (at: number, length: number): number => {
    const beyond = at - clamp(at, 2 * width, length - 2 * width);
    return Math.abs(beyond) > 3 * width ? at - length / 2 : beyond;
  };
  scroller.scrollBy(offset(x - room.x, room.width), offset(y - room.y, room.height));
}

/** More squares than this do not fit in a line, and are only counted. */
const LONGEST_STRIP = 36;

function FleetStrip(waters: Pick<Waters, "fleet" | "afloat">): JSX.Element {
  const words = fleetInWords(waters);
  if (waters.fleet.join("").length > LONGEST_STRIP) return <span class="fleet">{words}</span>;
  return (
    <span class="fleet" role="img" aria-label={words} title={words}>
      {waters.fleet.map((ship, index) => (
        <span key={index}>
          {[...ship].map((tile, part) => (
            <i key={part} class={NAME_OF[tile as Tile]} />
          ))}
        </span>
      ))}
    </span>
  );
}

interface PairProps {
  readonly boards: readonly BoardProps[];
  /** The one that is large, on a screen with room for only one. */
  readonly large?: number;
  onSwap?(index: number): void;
}

/** Two boards, side by side or one large and one small, as the style sheet finds room. */
export function Pair({ boards, large, onSwap }: PairProps): JSX.Element {
  return (
    <>
      {boards.map((board, index) => (
        <div
          key={index}
          class={`place ${index === 0 ? "left" : "right"} ${index === large ? "large" : "small"}`}
        >
          <Board {...board} />
          {index !== large && onSwap && (
            <button
              type="button"
              class="swap"
              aria-label={`Enlarge ${board.title}`}
              onClick={() => onSwap(index)}
            />
          )}
        </div>
      ))}
    </>
  );
}
