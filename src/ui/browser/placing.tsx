/** Placing a fleet by dragging, by keys or by shuffling. */
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Arrangement } from "../../app/play/arrangement.ts";
import { rulesInWords, rulesTitle } from "../../app/words/words.ts";
import { fleetMap } from "../../game/board/ocean.ts";
import { shipName } from "../../game/board/ship.ts";
import { formatSquare, isOnBoard, type Square, squareOf } from "../../game/board/square.ts";
import type { Ship, SquareName } from "../../game/events.ts";
import { sentence } from "../../game/text.ts";
import { ARROWS, Board } from "./board.tsx";
import { Button, Say } from "./controls.tsx";
import { useRedraw } from "./hooks.ts";
import { Screen } from "./screen.tsx";

interface BoardProps {
  readonly fleet: Arrangement;
  readonly title: string;
  onChange(): void;
}

export function PlacingBoard({ fleet, title, onChange }: BoardProps): JSX.Element {
  const { rules, ships, held, clashes, clash } = fleet;
  /** Where the ship was gripped, counted from its head, and whether it has moved since. */
  const drag = useRef<{ grip: Square; hasMoved: boolean; wasHeld: boolean; under?: SquareName } | undefined>(
    undefined,
  );
  const change = (act: () => void): void => {
    act();
    onChange();
  };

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
    drag.current = {
      grip,
      under: formatSquare(squareUnder(event)),
      hasMoved: false,
      wasHeld: index === fleet.held,
    };
    change(() => fleet.take(index));
  };
  const move = (event: PointerEvent): void => {
    if (!drag.current || event.buttons === 0) return;
    const before = fleet.ships[fleet.held].square;
    fleet.moveTo(less(squareUnder(event), drag.current.grip));
    if (fleet.ships[fleet.held].square === before) return;
    drag.current.hasMoved = true;
    // A board that scrolls follows the pointer.
    drag.current.under = isOnBoard(squareUnder(event), rules) ? formatSquare(squareUnder(event)) : undefined;
    onChange();
  };
  // Space and Enter click too.
  const click = (index: number): void => {
    const { hasMoved = false, wasHeld = true } = drag.current ?? {};
    drag.current = undefined;
    fleet.take(index);
    if (wasHeld && !hasMoved) change(() => fleet.turn());
  };
  const press = (event: KeyboardEvent): void => {
    const { key } = event;
    drag.current = undefined;
    if (event.altKey || event.ctrlKey || event.metaKey || !(ARROWS[key] || key === "r" || key === "s"))
      return;
    event.preventDefault();
    change(() => (ARROWS[key] ? fleet.moveBy(ARROWS[key]) : key === "r" ? fleet.turn() : fleet.shuffle()));
  };

  return (
    <div class="placing">
      <Board
        {...{ title, rules, ships }}
        tiles={fleetMap(ships, rules)}
        marked={[]}
        inSight={drag.current?.under ?? ships[held].square}
        looks={ships.map((_, index) => (clashes[index] ? "clash" : index === held ? "held" : undefined))}
        onChoose={(square) => change(() => fleet.moveTo(squareOf(square)))}
      >
        <fieldset class="handles" aria-label="Ships: the arrows move one, and Space turns it">
          {ships.map((ship, index) => (
            <button
              key={index}
              type="button"
              style={boxOf(ship)}
              aria-label={shipInWords(ship)}
              aria-current={index === held}
              onFocus={() => change(() => fleet.take(index))}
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
            text={clash ? sentence(clash.message) : "Drag a ship to move it, and tap it to turn it."}
            tone={clash ? "bad" : "faint"}
          />
          <span class="unseen">{shipInWords(ships[held])}</span>
        </div>
        <Button icon="turn" name="Turn the ship" onClick={() => change(() => fleet.turn())} />
        <Button icon="shuffle" onClick={() => change(() => fleet.shuffle())}>
          Shuffle
        </Button>
      </div>
    </div>
  );
}

function shipInWords({ size, square, direction }: Ship): string {
  return `${shipName(size)} at ${square}, ${direction === "horizontal" ? "across" : "down"}`;
}

function boxOf({ size, square, direction }: Ship): Record<string, string> {
  const { row, column } = squareOf(square);
  const [high, wide] = direction === "horizontal" ? [1, size] : [size, 1];
  return { gridArea: `${row + 1} / ${column + 1} / span ${high} / span ${wide}` };
}

interface ScreenProps extends Omit<BoardProps, "onChange"> {
  readonly subtitle: string;
  onReady(ships: Ship[]): void;
  onBack(): void;
}

export function PlacingScreen({ fleet, title, subtitle, onReady, onBack }: ScreenProps): JSX.Element {
  const redraw = useRedraw();
  return (
    <Screen title="Place your fleet" layout="single" {...{ subtitle, onBack }}>
      <PlacingBoard {...{ fleet, title }} onChange={redraw} />
      <div class="panel">
        <Button
          kind="primary"
          takesFocus
          pausesFor="placing"
          isOff={!!fleet.clash}
          onClick={() => onReady(fleet.ships)}
        >
          Ready
        </Button>
        <Say text={`${rulesTitle(fleet.rules)}. ${rulesInWords(fleet.rules)}`} tone="faint" />
      </div>
    </Screen>
  );
}
