import type { Player } from "../core/events.ts";
import type { Table } from "../play/table.ts";
import type { Controls, GameUi } from "./game-ui.ts";

/** The person's terminal, held for as long as a command runs. */
export interface Display {
  game(table: Table, you: Player, controls: Controls): GameUi;
  close(): void;
}
