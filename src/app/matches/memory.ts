/** The expert's memory of a person, which is their saved games. */

import { isSeatOf, type Person } from "../../coach/people.ts";
import { assertLegalFleet } from "../../game/board/ship.ts";
import {
  answersTo,
  enemyOf,
  type GameEvent,
  type GameStarted,
  type Knowledge,
  PLAYERS,
  type Player,
  type Rules,
  type Ship,
} from "../../game/events.ts";
import { clamp } from "../../game/numbers.ts";
import { refusalFrom } from "../../game/refusal.ts";
import { placingKey } from "../../game/rule-fields.ts";
import { isSolo } from "../../game/turns.ts";
import { wayNamed } from "../../players/learning/hiding.ts";
import { OpponentModel, type PastGame } from "../../players/learning/opponent-model.ts";
import { isTooLargeToWeigh } from "../../players/rough-shot.ts";
import type { Platform } from "../platform.ts";

/** So that a game starts quickly, it studies the latest games that come to this many squares, within these limits. */
const STUDIED = { squares: 6_000, least: 5, most: 30 };

/** What the expert knows of a person, under rules that allow the same fleets. Nothing, before their first game. */
export async function knowledgeOfPerson(
  platform: Pick<Platform, "savedLogs">,
  rules: Rules,
  person: Person,
): Promise<Knowledge | undefined> {
  if (isTooLargeToWeigh(rules)) return undefined;
  // A fork repeats its parent's fleets, and in a solo game no one shoots at the person's.
  const isWanted = (start: GameStarted): boolean =>
    placingKey(start.rules) === placingKey(rules) &&
    !start.forkedFrom &&
    !isSolo(start.rules) &&
    !!seatOf(person, start);
  const most = clamp(STUDIED.squares / (rules.rows * rules.columns), STUDIED.least, STUDIED.most);
  const games: PastGame[] = [];
  for await (const events of platform.savedLogs(isWanted)) {
    const game = pastGame(events, person);
    if (game && games.unshift(game) >= most) break;
  }
  if (games.length === 0) return undefined;
  const model = new OpponentModel(rules, true);
  for (const game of games) model.learn(game);
  return model.knowledge();
}

export function memoryNotice({ games }: Knowledge): string {
  return `Expert has studied where you placed and shot in your last ${games === 1 ? "game" : `${games} games`}.`;
}

function seatOf(person: Person, { players }: GameStarted): Player | undefined {
  const people = PLAYERS.filter((player) => players[player].agent === "human");
  // In a game of two people at one keyboard, only the name identifies the person.
  const known = people.length > 1 ? { name: person.name } : person;
  return people.find((player) => isSeatOf(players[player], known));
}

/** Only a finished game: the fleet of one that can still be resumed is a secret. */
function pastGame(events: readonly GameEvent[], person: Person): PastGame | undefined {
  const start = events[0] as GameStarted;
  const { rules, knowledge } = start;
  const them = seatOf(person, start) as Player;
  const fleetOf = (player: Player): Ship[] | undefined =>
    events
      .flatMap((event) => ("ships" in event && event.ships && event.player === player ? [event.ships] : []))
      .find((ships) => !refusalFrom(() => assertLegalFleet(ships, rules)));
  const [theirs, ours] = [them, enemyOf(them)].map(fleetOf);
  if (!theirs || !events.some(({ type }) => type === "game.won")) return undefined;
  return {
    rules,
    answers: answersTo(events, enemyOf(them)),
    incoming: answersTo(events, them).map(({ square }) => square),
    theirs,
    ours: knowledge && ours && { way: wayNamed(knowledge.hiding), ships: ours },
  };
}
