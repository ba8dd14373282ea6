/** Logs on their way out of the browser. */
import type { GameEvent } from "../../game/events.ts";
import { formatLog } from "../../log/format.ts";
import type { SavedGames } from "./saved-games.ts";

/** Long enough for a browser to ask where the file should go. */
const DOWNLOAD_MS = 60_000;

export function download(name: string, events: readonly GameEvent[]): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([formatLog(events)], { type: "application/jsonl" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
}

export async function downloadSaved(games: SavedGames, file: string): Promise<void> {
  download(file, (await games.read(file)).events);
}
