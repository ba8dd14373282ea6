/** The club's tables. Times are milliseconds since 1970, and yes or no is 1 or 0, which both databases can hold. */
import type { Kysely } from "kysely";
import type { ClubGameStatus, Player } from "../../game/events.ts";
import type { MemberRating } from "../ratings.ts";

export interface Tables {
  /** It has one row. */
  club: { id: number; invite: string; aliveAt: number; downtime: number };
  /** A player who was removed has no `nameKey`. */
  players: { id: string; name: string; nameKey: string | null; isBot: number };
  /** A token lasts. A device code expires, and is exchanged for a token. */
  tokens: { hash: string; player: string; expiresAt: number | null };
  ratings: MemberRating & { player: string };
  /** What changes only with a game's status. */
  games: {
    id: string;
    status: ClubGameStatus;
    p1: string;
    p2: string | null;
    listed: number;
    /** `GameSettings`, as JSON. */
    settings: string;
    winner: Player | null;
    rematchOf: string | null;
    changedAt: number;
  };
  /** What changes with each move. It is kept beside the log, so that lists and timeouts need no fold. */
  progress: {
    game: string;
    /** The length of the log. */
    next: number;
    /** Such as "p1" or "p1,p2". */
    waitingFor: string;
    movedAt: number;
    /** The club's total downtime at `movedAt`. */
    downtime: number;
    /** When the server must end the wait, as the time less the club's total downtime. */
    deadline: number | null;
  };
  /** The logs. A row holds one move with its consequences as JSON Lines, and `seq` is that of the first. */
  appends: { game: string; seq: number; moveKey: string | null; events: string };
}

/** A game, or a challenge. */
export type GameRow = Tables["games"] & Omit<Tables["progress"], "game">;

/** News for the other processes of a club. Without a game, anything may have changed. */
export interface ChangeNotice {
  readonly game?: string;
  readonly players?: readonly string[];
  /** A move changes the lobby of its two players. A new status changes everyone's. */
  readonly isNewStatus?: boolean;
}

/** One kind of database. */
export interface ClubDatabase {
  readonly db: Kysely<Tables>;
  /** For people to read, so without a password. */
  readonly name: string;
  /** Tells the other processes, once this transaction is committed. */
  notify(transaction: Kysely<Tables>, notices: readonly ChangeNotice[]): Promise<void>;
  listen(listener: (notice: ChangeNotice) => void): Promise<void>;
  close(): Promise<void>;
}

/** Waits for any other transaction that has taken this lock. SQLite has one writer at a time anyway. */
export async function lockClub(transaction: Kysely<Tables>): Promise<void> {
  await transaction.updateTable("club").set({ id: 1 }).execute();
}
