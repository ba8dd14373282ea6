import type { Provenance } from "../../app/replay/standing.ts";
import type { GameEvent } from "../../game/events.ts";
import type { Viewer } from "../../game/view.ts";

/** The id of the element that holds it, as JSON. */
export const EMBEDDED_ID = "embedded";

/** Data that is written into a copy of the page, such as an exported game. */
export interface Embedded {
  /** An exported game. The page is then only its viewer, and stores nothing. */
  readonly replay?: Provenance & { readonly events: readonly GameEvent[]; readonly viewer: Viewer };
  /** In a contest's site: the entrants whose pages lead here, with those pages. Back goes to the one in `#from=`. */
  readonly backUrls?: readonly (readonly [entrant: string, url: string])[];
  /** A file to open, once for each `key`. Its bytes are in base 64. */
  readonly file?: { readonly name: string; readonly bytes: string; readonly key: string };
  /** The server has the files of `install.ts` too. */
  readonly isInstallable?: boolean;
  /** The page comes from a club, at its root or at `games/ID` below it. */
  readonly isClub?: boolean;
  /** The page comes from a host, whose socket opens to this. */
  readonly hostKey?: string;
}
