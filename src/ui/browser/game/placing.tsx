/** Placing a fleet by dragging, by keys or by shuffling. */
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { ArrangementView, Rearrangement } from "../../../app/play/arrangement.ts";
import { formatSquare, isOnBoard, type Square, squareOf } from "../../../game/board/square.ts";
import type { Ship, SquareName } from "../../../game/events.ts";
import { ARROWS, Board } from "../board.tsx";
import { Button, Say } from "../controls.tsx";

interface Props {
  readonly fleet: ArrangementView;
  readonly title: string;
  arrange(change: Rearrangement): void;
}

interface Drag {
  /** Where the ship was gripped, counted from its head. */
  readonly grip: Square;
  readonly from: SquareName;
  under?: SquareName;
  hasMoved?: boolean;
}

export function PlacingBoard({ fleet, title, arrange }: Props): JSX.Element {
  const { rules, ships, tiles, held, labels, clashing, clash } = fleet;
  const drag = useRef<Drag | undefined>(undefined);

  const squareUnder = ({ currentTarget, clientX, clientY }: PointerEvent): Square => {
    const { x, y, width } = ((currentTarget as Element).parentElement as Element).getBoundingClientRect();
    const size = width / rules.columns;
    return { row: Math.floor((clientY - y) / size), column: Math.floor((clientX - x) / size) };
  };
  const less = (one: Square, other: Square): Square => ({
    row: one.row - other.row,
    column: one.column - other.column,
  });
  const grab = (event: PointerEvent, index: number): void => {
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    const grip = less(squareUnder(event), squareOf(ships[index].square));
    drag.current = { grip, from: formatSquare(squareUnder(event)) };
    arrange({ type: "take", index });
  };
  const move = (event: PointerEvent): void => {
    const [dragged, square] = [drag.current, squareUnder(event)];
    if (!dragged || event.buttons === 0 || (!dragged.hasMoved && formatSquare(square) === dragged.from))
      return;
    dragged.hasMoved = true;
    // A board that scrolls follows the pointer.
    dragged.under = isOnBoard(square, rules) ? formatSquare(square) : undefined;
    arrange({ type: "moveTo", square: less(square, dragged.grip) });
  };
  // Space and Enter click too.
  const click = (index: number): void => {
    arrange({ type: "take", index });
    if (!drag.current?.hasMoved) arrange({ type: "turn" });
    drag.current = undefined;
  };
  const press = (event: KeyboardEvent): void => {
    const { key } = event;
    drag.current = undefined;
    if (event.altKey || event.ctrlKey || event.metaKey || !(ARROWS[key] || key === "r" || key === "s"))
      return;
    event.preventDefault();
    arrange(
      ARROWS[key] ? { type: "moveBy", square: ARROWS[key] } : { type: key === "r" ? "turn" : "shuffle" },
    );
  };

  return (
    <div class="placing">
      <Board
        {...{ title, rules, ships, tiles }}
        marked={[]}
        inSight={drag.current?.under ?? ships[held].square}
        looks={ships.map((_, index) => (clashing[index] ? "clash" : index === held ? "held" : undefined))}
        onChoose={(square) => arrange({ type: "moveTo", square: squareOf(square) })}
      >
        <fieldset class="handles" aria-label="Ships: the arrows move one, and Space turns it">
          {ships.map((ship, index) => (
            <button
              key={index}
              type="button"
              style={boxOf(ship)}
              aria-label={labels[index]}
              aria-current={index === held}
              onFocus={() => arrange({ type: "take", index })}
              onPointerDown={(event) => grab(event, index)}
              onPointerMove={move}
              onClick={() => click(index)}
              onKeyDown={press}
            />
          ))}
        </fieldset>
      </Board>
      <div class="under">
        <div role="status">
          <Say
            text={clash ?? "Drag a ship to move it, and tap it to turn it."}
            tone={clash ? "bad" : "faint"}
          />
          <span class="unseen">{labels[held]}</span>
        </div>
        <Button icon="turn" name="Turn the ship" onClick={() => arrange({ type: "turn" })} />
        <Button icon="shuffle" onClick={() => arrange({ type: "shuffle" })}>
          Shuffle
        </Button>
      </div>
    </div>
  );
}

function boxOf({ size, square, direction }: Ship): Record<string, string> {
  const { row, column } = squareOf(square);
  const [high, wide] = direction === "horizontal" ? [1, size] : [size, 1];
  return { gridArea: `${row + 1} / ${column + 1} / span ${high} / span ${wide}` };
}
