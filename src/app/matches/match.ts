import type { DailyChallenge } from "../../coach/daily.ts";
import type { Player, SquareName } from "../../game/events.ts";
import type { Agent } from "../../players/agent.ts";
import type { LiveGame } from "../../referee/live-game.ts";
import type { OpenLog } from "../../referee/open-log.ts";
import type { Referee } from "../../referee/referee.ts";

/** A game with its seats filled and its log open. */
export interface Match {
  readonly referee: Referee;
  /** This machine's seat, or the first of two. */
  readonly you: Player;
  /** Who plays at this keyboard: no one, if a program plays this side of a network game. */
  readonly people: readonly Player[];
  readonly path: string;
  /** The flags that are needed again to resume it. */
  readonly flags: Pick<SeatFlags, "as" | "place" | "memory">;
  readonly opponent?: Agent;
  readonly extras?: MatchExtras;
  /** What the person should know about where the game goes on. */
  readonly notice?: string;
  /** In a fork that tries a shot again, what the coach said about that shot. */
  readonly lesson?: string;
  /** Starts play. `tell` gets messages about the connection, where an empty one withdraws the last, and `onChange` is called when `extras` may have changed. */
  start(tell: (news: string) => void, onChange?: () => void): void;
  /** Call it once the game is won or left. It waits for any fleet to be revealed, and closes the log. Throws whatever stopped the game. */
  finish(): Promise<void>;
  /** The next game between the same two. Throws a `Refusal` if the other side has left. */
  rematch(signal: AbortSignal): Promise<Match>;
  /** Stops the bot, or disconnects from the other machine. */
  dismiss(): Promise<void>;
}

/** Games won by each seat, in a run of rematches. */
export type Series = Readonly<Record<Player, number>>;

/** What only a daily game, a network game or a club's game has. */
export interface MatchExtras {
  /** The score before this game, as the host has it. */
  readonly series?: Series;
  readonly daily?: DailyChallenge;
  readonly club?: ClubExtras;
  allowsHints?(): boolean;
  offersRematch?(): boolean;
  /** The end screen may be shown, but the other machine is still waited for. */
  isRevealLate?(): boolean;
  /** The other machine has been out of reach for longer than a reconnection takes. */
  isEnemyAway?(): boolean;
}

/** The ways to end a club's game without playing it out or resigning. */
export type ClubEnding = "callOff" | "claim";

export interface ClubExtras {
  readonly link: string;
  /** As in "5 min + 3 s, rated". */
  readonly about: string;
  /** Milliseconds on the running clock since the last event. */
  waited(): number;
  /** Those that the log does not show yet. */
  waitingShots(): readonly SquareName[];
  /** The one that is possible now. */
  ending(): ClubEnding | undefined;
  /** Asks the club. A refusal comes as news. */
  end(ending: ClubEnding): void;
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

/** A game on paper with its log open. */
export interface PaperGame {
  readonly live: LiveGame;
  readonly log: OpenLog;
  /** What the person should know about where the game goes on. */
  readonly greeting?: string;
}
