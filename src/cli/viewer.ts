import { viewerInWords } from "../app/maps/scene.ts";
import type { Player } from "../game/events.ts";
import type { Game } from "../game/state.ts";
import { canBeSpoiled, safeViewer, type Viewer } from "../game/view.ts";
import { warn } from "../ui/text/output.ts";

export interface ViewFlags {
  readonly as?: Player;
  readonly all?: boolean;
}

/** Whose view a command shows. It warns if a fleet is hidden that the flags did not ask to hide. */
export function chosenViewer(latest: Game, { as, all }: ViewFlags): Viewer {
  const viewer = as ?? (all ? "all" : safeViewer(latest));
  if (!as && !all && canBeSpoiled(latest))
    warn(`The game is unfinished, so this is ${viewerInWords(viewer)}. --all shows both fleets.`);
  return viewer;
}

/** JSON in a file or a pipe is a whole copy of the log. On a screen it would spoil the game like any map. */
export function jsonViewer(latest: Game, flags: ViewFlags, isOnScreen = process.stdout.isTTY): Viewer {
  return isOnScreen && canBeSpoiled(latest) ? chosenViewer(latest, flags) : (flags.as ?? "all");
}
