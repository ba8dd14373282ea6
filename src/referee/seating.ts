/** Who goes on with a logged game, and in which log. */
import {
  enemyOf,
  type GameEvent,
  type GameStarted,
  PLAYERS,
  type Player,
  type Seat,
} from "../game/events.ts";
import { Refusal } from "../game/refusal.ts";
import type { Game } from "../game/state.ts";
import { seenBy } from "../game/view.ts";
import { revealIfHonest } from "../log/audit.ts";

export const PERSON: Seat = { name: "Player", agent: "human" };

/** The same text for two spellings of one name. */
export function nameKey(name: string): string {
  return name.trim().normalize().toLowerCase();
}

export function personNamed(name?: string): Seat {
  return { ...PERSON, name: name || PERSON.name };
}

/** Under one name, they would be one person in the stats. */
export function twoPeople(first?: string, second?: string): Game["players"] {
  const [one, other] = [first || "Player 1", second || "Player 2"];
  return { p1: personNamed(one), p2: personNamed(nameKey(one) === nameKey(other) ? `${other} 2` : other) };
}

export interface SeatChoice {
  readonly as?: Player;
  /** The opponent by name, if it is not to be taken from the log. */
  readonly opponent?: string;
  /** The opponent if the log names a bot, whose command it never holds. */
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

export function whyNotPlayOn(game: Game, choice: SeatChoice): Refusal | undefined {
  if (game.winner)
    return new Refusal(
      "game-over",
      'the game is over: "battle replay" steps through it, and can fork it earlier',
    );
  const hidden = hiddenFleetIn(game);
  if (hidden)
    return new Refusal(
      "hidden-fleet",
      `${hidden}'s fleet is hidden from this log, so no one could answer the shots`,
    );
  const agent = opponentIn(game, choice);
  if (choice.opponent || (agent !== "bot" && agent !== "remote")) return undefined;
  return new Refusal(
    "usage",
    `the opponent (${agent}) is not built in, and a log never holds a command: name one with --opponent`,
  );
}

/** A bot is known only by its name, and anyone else by what it is. */
export function isSamePlayer(logged: Seat, seat: Seat): boolean {
  return seat.agent === logged.agent && (seat.agent !== "bot" || seat.name === logged.name);
}

/** Who sits where from now on. A seat that does not change hands keeps its entry. */
export function reseated({ players }: Game, seats: Readonly<Partial<Record<Player, Seat>>>): Game["players"] {
  const at = (player: Player, seat = seats[player]): Seat =>
    !seat || isSamePlayer(players[player], seat) ? players[player] : seat;
  return { p1: at("p1"), p2: at("p2") };
}

/** The events that a fork keeps. It is played on one machine, so no fleet in it is committed to. */
export function keptByFork(events: readonly GameEvent[], seq: number): GameEvent[] {
  return revealIfHonest(events)
    .slice(0, seq + 1)
    .map((event) => {
      if (event.type !== "fleet.placed") return event;
      const { commitment, ...placed } = event;
      return placed;
    });
}

/** The opening of a new log, in which these players go on from the kept events of the log `file`. */
export function forkOf(kept: readonly GameEvent[], file: string, players: Game["players"]): GameEvent[] {
  const start = kept[0] as GameStarted;
  const { seed, daily, knowledge, note } = start;
  const seq = kept.length - 1;
  const changed = PLAYERS.filter((player) => !isSamePlayer(start.players[player], players[player]));
  const replaced = changed
    .filter((player) => kept.some((event) => event.type === "shot.fired" && event.player === player))
    .map((player) => ({ player, name: start.players[player].name, until: seq }));
  const inherited = (start.earlierPlayers ?? []).map((each) => ({
    ...each,
    until: Math.min(each.until, seq),
  }));
  const earlierPlayers = [...inherited, ...replaced];
  return kept.with(0, {
    ...seenBy(start, "onlooker"),
    players,
    ...(seed !== undefined && { seed }),
    ...(daily && { daily }),
    ...(note && { note }),
    // What the expert knew of a person is no one else's business, nor true of the other seat's fleet.
    ...(knowledge && changed.length === 0 && { knowledge }),
    ...(earlierPlayers.length > 0 && { earlierPlayers }),
    forkedFrom: { file, seq },
  });
}

/** A fork's `players` are those who play on. These sentences tell who fired before them. */
export function earlierPlayersIn(start?: GameStarted): string[] {
  return (start?.earlierPlayers ?? []).map(
    ({ name, player, until }) => `${name} played ${player} up to event ${until}.`,
  );
}
