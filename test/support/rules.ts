import { shipAt } from "../../src/game/board/ship.ts";
import { squareOf } from "../../src/game/board/square.ts";
import type { Rules, Ship } from "../../src/game/events.ts";

/** A 4x5 board with a cruiser and a destroyer, otherwise as classic, but for the changes. */
export function smallRules(changes: Partial<Rules> = {}): Rules {
  return {
    rows: 4,
    columns: 5,
    fleet: [3, 2],
    gap: "none",
    close: false,
    announce: "size",
    turns: "alternate",
    ...changes,
  };
}

/** Ships by their ends: `fleet("A1-A3 C1-D1 D5")`. */
export function fleet(text: string): Ship[] {
  return text.split(" ").map((ends) => {
    const [head, tail = head] = ends.split("-").map(squareOf);
    const size = 1 + tail.row - head.row + tail.column - head.column;
    return shipAt(size, head, tail.row > head.row ? "vertical" : "horizontal");
  });
}
