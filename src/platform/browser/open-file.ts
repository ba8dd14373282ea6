/** Logs that are opened in the page, or dropped on it. */

import { Refusal, refusalFrom } from "../../game/refusal.ts";
import { isOnPaper } from "../../game/state.ts";
import { assertNotTooLarge } from "../../log/decode.ts";
import { formatFault, formatIgnoredFault, parseUpToDamage } from "../../log/parse.ts";
import { assertCanPlayOn } from "../../referee/seating.ts";
import type { Place } from "./address.ts";
import { seatsFor } from "./browser-platform.ts";
import type { SavedGames } from "./saved-games.ts";

/** Adds a file's log to the saved games, unless it is there already. Throws a `Refusal` if the file holds no game. */
export async function importFile(games: SavedGames, file: File): Promise<{ place: Place; warning?: string }> {
  const { name } = file;
  assertNotTooLarge(name, file.size);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Refusal("unreadable", `cannot read ${name}: it is a folder, or has been moved`);
  });
  const { events, state, fault } = parseUpToDamage(name, new Uint8Array(bytes));
  const damage = fault && fault.code !== "torn" ? formatFault(name, fault) : undefined;
  const warning = fault && !damage ? formatIgnoredFault(name, fault) : undefined;
  const obstacle =
    damage ??
    (isOnPaper(state) ? undefined : refusalFrom(() => assertCanPlayOn(state, seatsFor(state)))?.message);
  const { row } = await games.import(events, `${name.replace(/\.jsonl?$/i, "")}.jsonl`, { damage, obstacle });
  const isOver = row.obstacle || row.win;
  return {
    place: isOver ? { replay: row.file, at: String(state.seq) } : { game: row.file },
    warning:
      row.events > events.length ? `This browser has a later copy of ${name}, and opened that.` : warning,
  };
}

export function onDrop(open: (file: File) => void): void {
  addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    open(file);
  });
}
