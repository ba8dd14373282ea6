import type { Player } from "../../game/events.ts";
import type { Agent } from "../../players/agent.ts";
import type { Referee } from "../../referee/referee.ts";
import type { Display } from "../display.ts";
import type { Terms } from "../play/play-presenter.ts";

/** A game with its seats filled and its log open. */
export interface Match {
  readonly referee: Referee;
  /** This machine's seat, or the first of two. */
  readonly you: Player;
  /** Who plays at this keyboard: no one, if a program plays this side of a network game. */
  readonly people: readonly Player[];
  readonly path: string;
  /** Those that going on with it needs again. */
  readonly flags: Pick<SeatFlags, "as" | "place" | "memory">;
  readonly opponent?: Agent;
  readonly terms?: Terms;
  /** What the person should know about where the game goes on. */
  readonly notice?: string;
  /** Sets it going. `tell` is for news of the connection. */
  start(tell: (news: string) => void): void;
  /** Once it is won or left: waits for whatever is still owed, and closes the log. Throws whatever stopped the game. */
  finish(): Promise<void>;
  /** The next game between the same two, or how the wait for it was given up. */
  rematch(display: Pick<Display, "waitFor">): Promise<Match | "back" | "quit">;
  /** Lets the bot or the other machine go. */
  dismiss(): Promise<void>;
}

export interface SeatFlags {
  readonly as?: Player;
  /** The person in a new log, and the second of two at one keyboard. */
  readonly name?: string;
  readonly friend?: string;
  readonly opponent?: string;
  /** The opponent for any game that a bot has played. */
  readonly bot?: string;
  /** The program that plays this side of a network game. */
  readonly agent?: string;
  readonly timeout?: number;
  readonly place?: boolean;
  /** False keeps the expert from studying the person's saved games. */
  readonly memory?: boolean;
  /** A fork of an unfinished game keeps its real fleets and seed. */
  readonly all?: boolean;
  readonly save?: string;
}
