/** The events that lead from one screen to another. The app chart in `machines/app.ts` takes them. */

import type { Ship } from "../game/events.ts";
import type { Match, PaperGame } from "./matches/match.ts";
import type { ForkRequest, OpenedReplay } from "./replay/replay.ts";

export interface NewGame {
  readonly type: "new";
  readonly kind: string;
  readonly answers: Readonly<Record<string, string>>;
  /** Whether people place their own fleets. */
  readonly place: boolean;
  /** The fleet that was arranged before the game began. */
  readonly fleet?: Ship[];
}

/** A request for a game, whose log has yet to be opened. */
export type GameRequest =
  | NewGame
  | { readonly type: "resume"; readonly file: string }
  | { readonly type: "daily" }
  | ForkRequest
  /** A new game under the latest game's rules. */
  | { readonly type: "playAgainst"; readonly opponent: string };

export interface MatchOpened {
  readonly type: "play";
  readonly match: Match;
  readonly fleet?: Ship[];
}

export interface PaperOpened {
  readonly type: "advise";
  readonly paper: PaperGame;
}

/** Something to do or see in a club. `ClubSteps` has a method for each. */
export interface ClubStep {
  readonly type: "club";
  readonly step:
    | ("signUp" | "useDevice" | "newDevice" | "invite")
    | ("form" | "challenge" | "accept" | "callOff" | "rematch")
    | ("open" | "download" | "finished");
  /** The club's address. By default the club that is open. */
  readonly url?: string;
  /** A game's id, or the code of a device link. */
  readonly id?: string;
  readonly answers?: Readonly<Record<string, string>>;
  readonly notice?: string;
}

export type Navigation =
  | ClubStep
  | GameRequest
  | MatchOpened
  | PaperOpened
  /** A command opens its own debugger, since its flags say how. */
  | { readonly type: "replay"; readonly file: string; readonly opened?: OpenedReplay }
  /** A notice says why the person is back there. */
  | { readonly type: "home" | "back"; readonly notice?: string }
  | { readonly type: "choose"; readonly kind: string }
  /** The list starts on `file`. */
  | { readonly type: "browse"; readonly file?: string }
  | { readonly type: "friend" | "stats" | "train" | "quit" }
  | { readonly type: "fail"; readonly error: unknown };
