import { freeze } from "immer";
import { formatSquare, parseSquare } from "../game/board/square.ts";
import type { GameEvent, Rules, Seat, Ship } from "../game/events.ts";
import type { GameState } from "../game/state.ts";
import { asSolo } from "../game/turns.ts";
import { seenBy } from "../game/view.ts";
import { type Observation, observationOf } from "../players/observation.ts";
import { LiveGame, opening, type Store } from "../referee/live-game.ts";
import { Referee } from "../referee/referee.ts";
import type { ComputerPlayer } from "./players.ts";
import { startedAgent } from "./start.ts";

export interface ObservedSetup {
  readonly rules: Rules;
  /** Without one, it is a solo game. */
  readonly opponent?: ComputerPlayer;
  readonly seed: number;
  /** The caller's name in the log. */
  readonly name: string;
  readonly note?: string;
  readonly store?: Store;
}

/** In a solo game, the seat of the fleet. */
const TARGET: Seat = { name: "referee", agent: "random" };

/** A game in which a model or a learning agent plays p1, one call at a time. Both fleets are placed for it. */
export class ObservedGame {
  /** The log as p1 sees it. It has no times, so the same seed and shots give the same events. */
  readonly events: GameEvent[] = [];

  private constructor(private readonly referee: Referee) {
    const see = (event: GameEvent): void => {
      const { at, ...seen } = seenBy(event, "p1");
      this.events.push(freeze(seen, true));
    };
    referee.game.events.forEach(see);
    referee.game.subscribe(see);
  }

  static async start({ rules, opponent, seed, name, note, store }: ObservedSetup): Promise<ObservedGame> {
    const agent = opponent === undefined ? undefined : await startedAgent(opponent);
    const events = opening({
      rules: agent ? rules : asSolo(rules),
      players: { p1: { name, agent: "bot" }, p2: agent?.seat ?? TARGET },
      first: "p1",
      seed,
      ...(note && { note }),
    });
    await store?.append(events);
    const caller = { placesByHand: false };
    const game = new ObservedGame(
      new Referee(new LiveGame(events, store), { p1: caller, p2: agent ?? caller }),
    );
    await game.referee.playOn();
    return game;
  }

  /** It holds both fleets. */
  get state(): GameState {
    return this.referee.game.state;
  }

  /** False once it is won, or once its store has failed. */
  get isInPlay(): boolean {
    return !this.state.winner && !this.referee.game.closed;
  }

  get observation(): Observation {
    return observationOf(this.state, this.events, "p1");
  }

  get enemyFleet(): Ship[] {
    const ships = this.state.sides.p2.ocean?.ships ?? [];
    return ships.map(({ size, square, direction }) => ({ size, square, direction }));
  }

  /** Takes a square in any spelling. Resolves once the opponent has replied. */
  async fire(typed: string): Promise<void> {
    const square = formatSquare(parseSquare(typed, this.state.rules));
    await this.referee.perform({ type: "fire", player: "p1", shot: { square } });
    await this.referee.playOn();
  }

  resign(): Promise<void> {
    return this.referee.perform({ type: "resign", player: "p1" });
  }
}
