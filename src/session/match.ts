import type { Agent } from "../agents/agent.ts";
import type { Player } from "../core/events.ts";
import type { Referee } from "../engine/referee.ts";

/** A game with its seats filled and its log open. */
export interface Match {
  readonly referee: Referee;
  readonly you: Player;
  readonly path: string;
  /** The program that a rematch is against. */
  readonly opponent?: Agent;
  /** Sets it going. `tell` is for news of the connection, or of where the game goes on. */
  start(tell: (news: string) => void): void;
  /** Once it is won or left: waits for whatever is still owed, and closes the log. Throws whatever stopped the game. */
  finish(): Promise<void>;
}

export interface SeatFlags {
  readonly as?: Player;
  readonly opponent?: string;
  /** The program that plays this side of a network game. */
  readonly agent?: string;
  readonly timeout?: number;
  readonly place?: boolean;
  readonly save?: string;
}
