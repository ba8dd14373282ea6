import { freeze } from "immer";
import { formatSquare, parseSquare } from "../game/board/square.ts";
import type { Action } from "../game/decider.ts";
import type { Due } from "../game/due.ts";
import { answersTo, type GameEvent, PLAYERS, type Player, type Ship } from "../game/events.ts";
import { Refusal } from "../game/refusal.ts";
import { type GameState, type Maps, mapsOf } from "../game/state.ts";
import { taskQueue } from "../game/tasks.ts";
import { type Odds, oddsFrom } from "../odds/odds.ts";
import type { Referee } from "../referee/referee.ts";

/** A game as one player knows it. */
export interface PlayerView extends Maps {
  readonly events: readonly GameEvent[];
  readonly state: GameState;
}

/**
 * A command resolves once its events, and the opponent's reply, are in the store. It rejects with a `Refusal` that
 * changes nothing. `player` is needed only to hold two people to their turns: it is otherwise the person who is due.
 */
export interface LibraryGame {
  /** The whole log, with both fleets. */
  readonly events: readonly GameEvent[];
  readonly state: GameState;
  view(player: Player): PlayerView;
  place(ships: readonly Ship[] | "random", player?: Player): Promise<void>;
  fire(square: string, player?: Player): Promise<void>;
  /** The odds of each square. The log notes it. */
  hint(player?: Player): Promise<Odds>;
  resign(player?: Player): Promise<void>;
  /** Tells of each later event, in order, once the store has it. Returns a function that stops it. */
  subscribe(subscriber: (event: GameEvent) => void): () => void;
}

/** Wraps a refereed game for the library's users. Resolves when a person is due, or the game is over. */
export async function gameOf(referee: Referee): Promise<LibraryGame> {
  const { game, seats } = referee;
  const people = PLAYERS.filter((player) => "placesByHand" in (seats[player] ?? {}));
  const thrown: unknown[] = [];
  const queue = taskQueue();

  /** Commands are taken in the order given, awaited or not. */
  function command(
    due: Due["type"],
    named: Player | undefined,
    action: (player: Player) => Action,
  ): Promise<Player> {
    return queue(async () => {
      const player = named ?? people.find((person) => referee.awaits(person, due)) ?? people[0];
      if (!people.includes(player))
        throw new Refusal("wrong-player", `${player ?? "either seat"} is not played by a person`);
      await referee.perform({ ...action(player), player });
      await referee.playOn();
      if (thrown.length > 0) throw thrown.splice(0)[0];
      return player;
    });
  }

  for (const event of game.events) freeze(event, true);
  game.subscribe((event) => freeze(event, true));
  await referee.playOn();
  return {
    get events() {
      return [...game.events];
    },
    get state() {
      return game.state;
    },
    view(player) {
      if (!PLAYERS.includes(player)) throw new Refusal("usage", 'a view is of "p1" or of "p2"');
      const { events, state } = game.viewOf(player);
      return { events: events.map((event) => freeze(event)), state, ...mapsOf(state, player) };
    },
    async place(ships, named) {
      await command("fleet.placed", named, (player) => ({
        type: "place",
        ships: ships === "random" ? referee.drawFleet(player) : (structuredClone(ships || []) as Ship[]),
      }));
    },
    async fire(typed, named) {
      const square = formatSquare(parseSquare(String(typed), game.state.rules));
      await command("shot.fired", named, () => ({ type: "fire", shot: { square } }));
    },
    async hint(named) {
      const player = await command("shot.fired", named, () => ({ type: "hint" }));
      return oddsFrom(game.state.rules, answersTo(game.events, player));
    },
    async resign(named) {
      await command("shot.fired", named, () => ({ type: "resign" }));
    },
    subscribe: (subscriber) =>
      game.subscribe((event) => {
        try {
          subscriber(event);
        } catch (error) {
          // The game and the other subscribers go on, and the command's caller gets the error.
          thrown.push(error);
        }
      }),
  };
}
