/** Who sits in which seat when a game starts or goes on. */

import { enemyOf, PLAYERS, type Player, type Seat } from "../game/events.ts";
import { Refusal } from "../game/refusal.ts";
import type { Game } from "../game/state.ts";

export const PERSON: Seat = { name: "Player", agent: "human" };

/** The same text for two spellings of one name. */
export function nameKey(name: string): string {
  return name.trim().normalize().toLowerCase();
}

export function personNamed(name?: string): Seat {
  return { ...PERSON, name: name || PERSON.name };
}

/** Two people get different names, or the stats would count them as one. */
export function twoPeople(first?: string, second?: string): Game["players"] {
  const [one, other] = [first || "Player 1", second || "Player 2"];
  return { p1: personNamed(one), p2: personNamed(nameKey(one) === nameKey(other) ? `${other} 2` : other) };
}

export interface SeatChoice {
  readonly as?: Player;
  /** The opponent by name, if it is not to be taken from the log. */
  readonly opponent?: string;
  /** The bot to use if a bot played. A log stores a bot's name, not its command. */
  readonly bot?: string;
}

/** The seat that the person takes. */
export function personIn({ players }: Pick<Game, "players">, { as }: SeatChoice = {}): Player {
  return as ?? (players.p1.agent !== "human" && players.p2.agent === "human" ? "p2" : "p1");
}

export function opponentIn(game: Game, choice: SeatChoice): string {
  const { agent } = game.players[enemyOf(personIn(game, choice))];
  return choice.opponent ?? (agent === "bot" ? (choice.bot ?? agent) : agent);
}

export function hiddenFleetIn({ sides }: Game): Player | undefined {
  return PLAYERS.find((player) => sides[player].placed && !sides[player].ocean);
}

export function assertCanPlayOn(game: Game, choice: SeatChoice): void {
  if (game.winner)
    throw new Refusal(
      "game-over",
      'the game is over: "battle replay" steps through it, and can fork it earlier',
    );
  const hidden = hiddenFleetIn(game);
  if (hidden)
    throw new Refusal(
      "hidden-fleet",
      `${hidden}'s fleet is hidden from this log, so no one could answer the shots`,
    );
  const agent = opponentIn(game, choice);
  if (choice.opponent || (agent !== "bot" && agent !== "remote")) return;
  throw new Refusal(
    "usage",
    `the opponent (${agent}) is not built in, and a log never holds a command: name one with --opponent`,
  );
}

/** A bot is known only by its name, and anyone else by what it is. */
export function isSamePlayer(logged: Seat, seat: Seat): boolean {
  return seat.agent === logged.agent && (seat.agent !== "bot" || seat.name === logged.name);
}

/** Who sits where from now on. A seat whose player stays the same keeps its entry. */
export function reseated({ players }: Game, seats: Readonly<Partial<Record<Player, Seat>>>): Game["players"] {
  const at = (player: Player, seat = seats[player]): Seat =>
    !seat || isSamePlayer(players[player], seat) ? players[player] : seat;
  return { p1: at("p1"), p2: at("p2") };
}
