import type { Player } from "../core/events.ts";
import type { Table } from "../play/table.ts";
import type { Debugger } from "../replay/debugger.ts";
import type { Controls, GameUi } from "./game-ui.ts";
import type { Line } from "./line.ts";

export interface Menu {
  readonly title: string;
  readonly items: readonly Line[];
  readonly chosen?: number;
  /** The keys that choose. A click counts as Enter. */
  readonly hints: readonly (readonly [key: string, action: string])[];
}

export interface Choice {
  readonly index: number;
  readonly key: string;
}

/** The person's terminal, held for as long as a command runs. */
export interface Display {
  game(table: Table, you: Player, controls: Controls): GameUi;
  /** Shows a debugger until it ends. */
  replay(session: Debugger): Promise<"closed" | "forked" | "interrupted">;
  /** Only the full screen has menus. Resolves to nothing when the menu is closed. */
  pick?(menu: Menu): Promise<Choice | undefined>;
  close(): void;
}
