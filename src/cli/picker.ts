import type { SavedGame } from "../log/saved.ts";
import type { Line } from "../ui/line.ts";
import { openDebugger } from "./debugging.ts";
import { run as resume } from "./resume.ts";
import { Session } from "./session.ts";

/** The saved games as a menu. Closing a replay comes back to it. */
export async function pickGame(games: readonly SavedGame[], items: readonly Line[]): Promise<void> {
  const hints = [
    ["Enter", "resume, or replay if over"],
    ["d", "replay"],
  ] as const;
  let unfinished: string | undefined;
  await Session.run({}, async (session) => {
    for (let index = 0; ; ) {
      const choice = await session.display.pick?.({ title: "Saved games", items, hints, chosen: index });
      if (!choice) return;
      index = choice.index;
      const { file, win, obstacle } = games[index];
      if (choice.key === "enter" && !obstacle && !win) unfinished = file;
      if (unfinished || !(await session.replay(await openDebugger(file, {})))) return;
    }
  });
  if (unfinished) await resume(unfinished, {});
}
