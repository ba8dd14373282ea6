import { answerShot, oceanOf, shipIndexAt } from "../../src/game/board/ocean.ts";
import { squareOf } from "../../src/game/board/square.ts";
import { commitTo } from "../../src/game/commitment.ts";
import { evolve, INITIAL_STATE } from "../../src/game/decider.ts";
import { dueOf } from "../../src/game/due.ts";
import { type Draft, enemyOf, type GameEvent, type Player, type Rules } from "../../src/game/events.ts";
import { Refusal } from "../../src/game/refusal.ts";
import { mapsOf } from "../../src/game/state.ts";
import { formatLog } from "../../src/log/format.ts";
import { validateEvent } from "../../src/log/validate.ts";
import { fleet, smallRules } from "./rules.ts";

export const SALT = "0123456789abcdef0123456789abcdef";

export interface Scene extends Partial<Rules> {
  /** Fleets as `fleet` reads them. p1's is by default the same as p2's, and the rules ask for their sizes. */
  p1?: string;
  p2?: string;
  first?: Player;
  hidden?: Player[];
  committed?: Player[];
  /** Who p2 is. */
  opponent?: string;
}

/** A game with both fleets placed: `given({ p2: "A1-A2", turns: "solo" }).shoot("A1 A2")`. */
export function given(scene: Scene = {}): LogBuilder {
  return started(scene).place("p1").place("p2");
}

export function onPaper(scene: Scene = {}): LogBuilder {
  return given({ turns: "solo", hidden: ["p1", "p2"], opponent: "human", ...scene });
}

/** A game of only its first event. */
export function started(scene: Scene = {}): LogBuilder {
  return new LogBuilder(scene);
}

/** Writes a log move by move, without times. Whatever adds an illegal event throws its refusal. */
export class LogBuilder {
  readonly events: GameEvent[] = [];
  state = INITIAL_STATE;
  private readonly fleets;
  private readonly hidden;
  private readonly committed;

  constructor({
    p2 = "A1-A3 C1-C2",
    p1 = p2,
    first = "p1",
    hidden = [],
    committed = [],
    opponent = "random",
    ...rules
  }: Scene) {
    this.fleets = { p1: fleet(p1), p2: fleet(p2) };
    this.hidden = hidden;
    this.committed = committed;
    this.add({
      type: "game.started",
      format: 1,
      rules: smallRules({ fleet: this.fleets.p2.map(({ size }) => size), ...rules }),
      players: { p1: { name: "Blue", agent: "human" }, p2: { name: "Red", agent: opponent } },
      first,
    });
  }

  get text() {
    return formatLog(this.events);
  }

  /** Every answer so far, without `seq`, `type` and `player`. */
  get answers() {
    return this.events
      .filter((event) => event.type === "shot.answered")
      .map(({ seq, type, player, ...answer }) => answer);
  }

  /** Whose each turn was. */
  get turns() {
    return this.events.filter((event) => event.type === "turn.started").map(({ player }) => player);
  }

  maps(player: Player) {
    return mapsOf(this.state, player);
  }

  add(...drafts: Draft[]) {
    for (const draft of drafts) {
      const event = validateEvent({ seq: this.events.length, ...draft });
      this.state = evolve(this.state, event);
      this.events.push(event);
    }
    return this;
  }

  /** Adds the event, or returns why not. */
  offer(draft: Draft): Refusal | undefined {
    try {
      this.add(draft);
      return undefined;
    } catch (error) {
      if (error instanceof Refusal) return error;
      throw error;
    }
  }

  place(player: Player) {
    const ships = this.fleets[player];
    return this.add({
      type: "fleet.placed",
      player,
      ...(!this.hidden.includes(player) && { ships }),
      ...(this.committed.includes(player) && { commitment: commitTo(ships, SALT) }),
    });
  }

  /** Opens the turn that is due, if one is. */
  turn() {
    const due = dueOf(this.state);
    return due.type === "turn.started" ? this.add(due) : this;
  }

  /** Whoever is to shoot fires at these squares, and gets no answer yet. */
  fire(squares: string) {
    for (const square of squares.split(" ")) {
      this.turn().add({ type: "shot.fired", player: this.state.turn?.player as Player, square });
    }
    return this;
  }

  /** Gives the true answers that are due, also for a hidden fleet. */
  answer() {
    for (let due = dueOf(this.state); due.type === "shot.answered"; due = dueOf(this.state)) {
      const { rules, sides } = this.state;
      const answered = this.events.filter((event) => event.type === "shot.answered");
      const { player, square } = due;
      const ocean = oceanOf(this.fleets[player], rules);
      const hitsOn = (index: number) =>
        answered.filter(
          (event) => event.player === player && shipIndexAt(ocean, squareOf(event.square)) === index,
        ).length;
      const ships = ocean.ships.map((ship, index) => ({ ...ship, hits: hitsOn(index) }));
      this.add({ ...due, ...answerShot({ ...ocean, ships }, sides[enemyOf(player)].radar, square, rules) });
    }
    return this;
  }

  /** Plays these shots in order, each for whoever is to shoot, with their turns, true answers and the win. */
  shoot(squares: string) {
    for (const square of squares.split(" ")) this.fire(square).answer();
    const due = dueOf(this.state);
    return due.type === "game.won" && due.reason === "fleet-sunk" ? this.add(due) : this;
  }

  /** Fires one shot, which the defender answers as told, true or not. */
  claim(square: string, result: string, more = {}) {
    const player = enemyOf(this.fire(square).state.turn?.player as Player);
    return this.add({ type: "shot.answered", player, square, result, ...more } as Draft);
  }

  undo() {
    return this.turn().add({ type: "shot.undone", player: "p1", square: this.state.claims.at(-1).square });
  }

  resign(loser: Player) {
    return this.add({ type: "game.won", player: enemyOf(loser), reason: "resigned" });
  }

  /** Reveals a player's true fleet, or another one. */
  reveal(player: Player, ships?: string) {
    return this.add({
      type: "fleet.revealed",
      player,
      ships: ships ? fleet(ships) : this.fleets[player],
      salt: SALT,
    });
  }
}
