import type { WorkScope } from "../../machines/app.ts";
import type { Display } from "./display.ts";
import type { SeatFlags } from "./matches/match.ts";
import type { Platform } from "./platform.ts";

export interface Session {
  readonly platform: Platform;
  readonly display: Display;
  /** Those of the command that hold for every game of the session. */
  readonly flags: SeatFlags;
}

/** What a screen's work is given. */
export interface Scope extends Session, WorkScope {}
