import { relative } from "node:path";
import { enemyOf } from "../core/events.ts";
import { playGame, type Seats } from "../play/referee.ts";
import type { Display } from "../ui/display.ts";
import type { Sequel } from "../ui/game-ui.ts";
import { person } from "../ui/person.ts";
import { warn } from "../ui/text/output.ts";
import { openDisplay } from "./display.ts";
import { type Match, newMatch } from "./match.ts";
import { agentNamed } from "./opponent.ts";

export interface SessionFlags {
  readonly plain?: boolean;
  readonly place?: boolean;
}

/** A person's sitting: one game, and as many rematches as are wanted. */
export async function sitDown(first: Match, flags: SessionFlags): Promise<void> {
  let match = first;
  const display = await openDisplay(flags.plain);
  // However the process ends, this comes after the terminal is restored.
  process.on("exit", () => warn(farewell(match, flags)));
  // In line mode Ctrl-C arrives as a signal, and it is a quit like any other.
  process.prependListener("SIGINT", () => process.exit(0));
  try {
    for (;;) {
      const sequel = await playOne(display, match, flags);
      if (sequel.wish === "quit") return;
      const { rules, first } = match.table.state;
      const opponent = sequel.opponent ? await agentNamed(sequel.opponent) : match.opponent;
      match = newMatch({ rules, first: first === match.you ? "p1" : "p2" }, opponent);
    }
  } finally {
    display.close();
  }
}

async function playOne(
  display: Display,
  { file, table, you, opponent }: Match,
  flags: SessionFlags,
): Promise<Sequel> {
  const ui = display.game(table, you, {
    leave: () => table.close(),
    resign: () => table.record({ type: "game.won", player: enemyOf(you), reason: "resigned" }),
  });
  await playGame(table, { [you]: person(ui, table, you, !!flags.place), [enemyOf(you)]: opponent } as Seats);
  file.close();
  return table.state.winner ? ui.conclude() : { wish: "quit" };
}

function farewell({ file, table, you }: Match, flags: SessionFlags): string {
  const path = shellPath(file.path);
  if (table.state.winner) return `The game is saved in ${path}`;
  return `The game is saved. To go on: battle resume ${path}${flags.place && !table.state.sides[you].placed ? " --place" : ""}`;
}

/** A path as one would type it. */
export function shellPath(path: string): string {
  const near = relative(".", path);
  const shortest = near.startsWith("..") || near.startsWith("-") ? path : near;
  if (/^[\w./:@+-]+$/.test(shortest)) return shortest;
  return process.platform === "win32" ? `"${shortest}"` : `'${shortest.replaceAll("'", "'\\''")}'`;
}
