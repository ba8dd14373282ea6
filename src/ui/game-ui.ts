import type { Opponent } from "../agents/roster.ts";
import type { Ship } from "../core/events.ts";
import type { Hint } from "./hint.ts";

/** What a person wants once a game is over. */
export type Sequel =
  { readonly wish: "quit" | "replay" } | { readonly wish: "rematch"; readonly opponent?: Opponent };

/** What a person can do that is not a shot. */
export interface Controls {
  resign(): void;
  leave(): void;
}

/** A person's side of one game, on the full screen or in line mode. */
export interface GameUi {
  /** What the person asked for on leaving a game before its end. */
  readonly parting?: Sequel;
  /** Lets the person arrange a fleet. `draw` gives a fresh random one. */
  arrange(draw: () => Ship[]): Promise<Ship[]>;
  /** The next thing typed or clicked as a shot. */
  nextOrder(): Promise<string>;
  advise(message: string): void;
  /** News of the connection, which stays in sight until the other side moves. */
  announce(news: string): void;
  showHint(hint: Hint): void;
  /** Shows how the game ended, and asks what next. */
  conclude(): Promise<Sequel>;
}
