import type { GameEvent } from "../game/events.ts";
import { viewOf } from "../game/view.ts";
import { formatLog } from "../log/format.ts";
import { type FileStore, openLog } from "../node.ts";
import { onDisk, replaceWhole } from "../platform/node/files.ts";

/**
 * A new log file that holds only p1's view, because an assistant may have other tools that read files.
 * The whole log takes its place when the game is won or the store is closed.
 */
export function concealedLog(path: string): FileStore {
  const file = openLog(path);
  const events: GameEvent[] = [];
  let isConcealing = false;
  const close = (): void => {
    file.close();
    if (isConcealing) onDisk("write", path, () => replaceWhole(path, formatLog(events)));
    isConcealing = false;
  };
  return {
    events,
    async append(more) {
      await file.append(viewOf(more, "p1"));
      events.push(...more);
      isConcealing = true;
      if (more.some(({ type }) => type === "game.won")) close();
    },
    close,
  };
}
