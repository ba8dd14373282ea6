import type { Ocean } from "../game/board/ocean.ts";
import type { GameEvent, Knowledge, Player, Seat, Ship, Shot } from "../game/events.ts";
import type { RandomSource } from "../game/random-source.ts";

/** A bot's or a remote player's name is cut to this length. */
export const LONGEST_NAME = 60;

/** Built-in opponents decide at once, which spares the arena an `await` for every move. */
export type MaybePromise<Value> = Value | Promise<Value>;

/** A program that places a fleet and shoots. One agent may play many games, one after another. */
export interface Agent {
  readonly seat: Seat;
  /** Starts a game. The game's seed cannot be worked out from this `seed`. Only the expert reads `knowledge`. */
  sit(you: Player, seed: number, knowledge?: Knowledge): void;
  /** Each event of the agent's own view, the earlier ones of a resumed game included. */
  see(event: GameEvent): void;
  /** "random" leaves the placing to the referee. */
  place(random: RandomSource): MaybePromise<Ship[] | "random">;
  aim(): MaybePromise<Shot>;
  /** For an agent in another process: makes sure that it runs, before each game. */
  wake?(): Promise<void>;
  /** Makes the error that the referee throws for an illegal move. For a bot, that is a forfeit. */
  blame?(details: string): Error;
  close?(): Promise<void>;
  /** Only a cheat has this. The referee calls it with a way to look at the enemy's fleet. */
  spy?(enemyOcean: () => Ocean | null): void;
}

/** Thrown by an agent that has lost the game by its own fault. The message is the details. */
export class Forfeit extends Error {
  constructor(
    /** A short code for the log. */
    override readonly cause: "exit" | "timeout" | "flood" | "malformed" | "illegal",
    message: string,
  ) {
    super(message);
  }
}
