/** Which games are whose, on a machine that several people use. */
import { enemyOf, type GameStarted, type Seat } from "../game/events.ts";
import { nameKey, PERSON } from "../referee/seating.ts";
import type { GameSummary, SideSummary } from "./summary.ts";

export interface Person {
  /** Without one, every game that one person played here counts. */
  readonly name?: string;
  /** Whether the games that were played without a name are this person's too. */
  readonly claimsUnnamed?: boolean;
}

/** One person's side of one game. */
export interface Played {
  readonly game: GameSummary;
  readonly side: SideSummary;
}

/** What a log calls someone who gave no name. */
const UNNAMED = [PERSON.name, "Host", "Guest"].map(nameKey);

export function givenName({ name }: Pick<Seat, "name">): string | undefined {
  return name.trim() === "" || UNNAMED.includes(nameKey(name)) ? undefined : name.trim();
}

/** `sharesKeyboard` is for a game between two people here, in which only a name tells who was who. */
export function isSeatOf(seat: Seat, { name, claimsUnnamed }: Person, sharesKeyboard = false): boolean {
  if (name === undefined) return !sharesKeyboard;
  const logged = givenName(seat);
  if (logged === undefined) return !!claimsUnnamed || givenName({ name }) === undefined;
  return nameKey(logged) === nameKey(name);
}

/** Whether a game is this person's to go on with. */
export function hasSeatIn({ players }: Pick<GameStarted, "players">, person: Person): boolean {
  return Object.values(players).some((seat) => seat.agent === "human" && isSeatOf(seat, person));
}

export function isPlayedBy({ game, side }: Played, person: Person): boolean {
  const sharesKeyboard = !game.isOnPaper && game.players[enemyOf(side.player)].agent === "human";
  return isSeatOf(game.players[side.player], person, sharesKeyboard);
}

/** Every person's side of every game, oldest first. A log without a time comes before the rest. */
export function inOrderOfPlay(games: readonly GameSummary[]): Played[] {
  return withoutCopies(games)
    .map((game) => ({ game, time: Date.parse(game.at ?? "") || 0 }))
    .sort((a, b) => a.time - b.time)
    .flatMap(({ game }) => game.sides.map((side) => ({ game, side })));
}

/** A game that is saved under several names counts once, by the copy that goes furthest. */
function withoutCopies(games: readonly GameSummary[]): GameSummary[] {
  const kept = new Map<string, GameSummary[]>();
  for (const game of games.toSorted((a, b) => b.moves.length - a.moves.length)) {
    const sameStart = kept.get(game.id) ?? [];
    if (!sameStart.some(({ moves }) => moves.startsWith(game.moves))) kept.set(game.id, [...sameStart, game]);
  }
  return games.filter((game) => kept.get(game.id)?.includes(game));
}
