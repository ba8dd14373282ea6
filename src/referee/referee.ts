import { randomFleet } from "../game/board/placement.ts";
import { assertLegalFleet } from "../game/board/ship.ts";
import { automaticCommand, type Command } from "../game/decider.ts";
import { type Due, dueOf } from "../game/due.ts";
import {
  enemyOf,
  type GameEvent,
  type GameStarted,
  PLAYERS,
  type Player,
  type Rules,
  type Salt,
  type Ship,
  type Shot,
} from "../game/events.ts";
import { assertLegalShot } from "../game/legality.ts";
import { drawSeed, type RandomSource, randomFor } from "../game/random-source.ts";
import { refusalFrom } from "../game/refusal.ts";
import { seenBy } from "../game/view.ts";
import { type Agent, Forfeit, type MaybePromise } from "../players/agent.ts";
import type { LiveGame } from "./live-game.ts";
import { secureRandom } from "./secure-random.ts";

/** A person, whose commands the referee waits for. */
export interface HumanPlayer {
  /** If false, the referee draws a random fleet. */
  readonly placesByHand: boolean;
}

/** A seat with no entry is played on another machine. */
export type Seats = Readonly<Partial<Record<Player, Agent | HumanPlayer>>>;

/** What a referee needs when only one of the seats is on this machine. */
export interface Link {
  /** For a program's aim. The log of a network game has no seed. */
  readonly seed: number;
  readonly salt: Salt;
  /** Whether this side has to supply what is due now, or to wait. */
  isOurs(due: Due): boolean;
  /** Gets one of this side's commands into the log. */
  perform(command: Command): Promise<void>;
}

export interface Conditions {
  /** Logs each shot's thinking time. */
  readonly timed?: boolean;
  /** A note to add to each shot that a program fires. */
  readonly note?: string;
  readonly link?: Link;
  /** Fleets that the referee deals, so that no one is asked for one. */
  readonly fleets?: Readonly<Partial<Record<Player, Ship[]>>>;
}

/** The only game loop. It makes the moves of the rules and of programs, and is idle while a person or another machine is due. */
export class Referee {
  private readonly seed: number;
  private readonly fleets: Partial<Record<Player, Ship[]>>;
  private readonly fleetSources: Partial<Record<Player, RandomSource>> = {};
  private readonly idleListeners: (() => void)[] = [];
  private running?: Promise<void>;
  /** Ends the wait for a program's move. */
  private stopWaiting = (): void => {};

  constructor(
    readonly game: LiveGame,
    readonly seats: Seats,
    private readonly conditions: Conditions = {},
  ) {
    const { start } = game;
    this.seed = conditions.link?.seed ?? seedOf(start);
    this.fleets = { ...conditions.fleets };
    for (const player of PLAYERS) this.seat(player);
    // Stop waiting for a program's move if someone resigns or leaves meanwhile.
    game.subscribe(({ type }) => type === "game.won" && this.stopWaiting());
    game.whenClosed
      .catch(() => {})
      .then(() => {
        this.stopWaiting();
        this.notifyIdle();
      });
  }

  /** Resolves when the referee is idle. Any failure on the way closes the game. */
  playOn(): Promise<void> {
    this.running ??= Promise.resolve().then(() => this.run());
    return this.running;
  }

  /** Records a person's command with what follows from it by the rules. The referee then plays on. */
  async perform(command: Command): Promise<void> {
    // Every program is asked for its fleet before any is logged, as the bot protocol promises.
    if (command.type === "place") await this.playOn();
    await this.submit(command);
    this.playOn().catch(() => {});
  }

  /** Whether the game now waits for this from the player, who is on this machine. */
  awaits(player: Player, type: Due["type"]): boolean {
    const due = dueOf(this.game.state);
    if (this.game.closed || due.type !== type || this.conditions.link?.isOurs(due) === false) return false;
    return "players" in due ? due.players.includes(player) : "player" in due && due.player === player;
  }

  onIdle(listener: () => void): void {
    this.idleListeners.push(listener);
  }

  placesByHand(player: Player): boolean {
    const seat = this.seats[player];
    return seat !== undefined && "placesByHand" in seat && seat.placesByHand;
  }

  drawFleet(player: Player): Ship[] {
    return randomFleet(this.game.state.rules, this.fleetRandom(player));
  }

  private async run(): Promise<void> {
    const { game } = this;
    try {
      while (!game.closed) {
        const { winner } = game.state;
        const next = this.next(dueOf(game.state));
        if (!next) return;
        const command = next instanceof Promise ? await this.unlessOver(next) : next;
        try {
          if (command) await this.submit(command);
        } catch (error) {
          // If someone resigned just before this move, its refusal is expected.
          if (game.closed || game.state.winner === winner) throw error;
        }
      }
    } catch (error) {
      if (game.closed) return await game.whenClosed;
      game.close(error);
      throw error;
    } finally {
      this.running = undefined;
      this.notifyIdle();
    }
  }

  private notifyIdle(): void {
    for (const listener of this.idleListeners) listener();
  }

  private submit(command: Command): Promise<void> {
    const { link } = this.conditions;
    if (!link) return this.game.perform(command, automaticCommand);
    return link.perform(command.type === "place" ? { ...command, salt: link.salt } : command);
  }

  /** The next command, or undefined if someone else must give it. If a promise resolves to undefined, check again what is due. */
  private next(due: Due): MaybePromise<Command | undefined> {
    const { link } = this.conditions;
    if (due.type === "nothing" || link?.isOurs(due) === false) return undefined;
    switch (due.type) {
      case "fleet.placed":
        return this.nextFleet(due.players.filter((player) => this.seats[player]));
      case "shot.fired":
        return this.nextShot(due.player);
      case "fleet.revealed": {
        const player = due.players.find((each) => this.seats[each]);
        return link && player && { type: "reveal", player, salt: link.salt };
      }
      case "game.started":
      case "turn.started":
      case "shot.answered":
      case "game.won":
        return automaticCommand(this.game.state);
      default:
        return due satisfies never;
    }
  }

  /** Programs are asked first, then people place, and then the fleets that the referee holds are logged. */
  private nextFleet(players: readonly Player[]): MaybePromise<Command | undefined> {
    const lacking = players.filter((player) => !this.fleets[player]);
    // The first to move is asked first, so that if both bots fail to place, the same seat does not always win.
    const { first } = this.game.state;
    const unasked = [first, enemyOf(first)].find(
      (player) => lacking.includes(player) && !this.placesByHand(player),
    );
    if (unasked) return this.askForFleet(unasked).catch((error) => forfeitOf(unasked, error));
    const [player] = players;
    return lacking.length > 0 ? undefined : { type: "place", player, ships: this.fleets[player] };
  }

  private async askForFleet(player: Player): Promise<undefined> {
    const ships = (await this.agentAt(player)?.place(this.fleetRandom(player))) ?? "random";
    if (ships !== "random") this.checkMove(player, () => assertLegalFleet(ships, this.game.state.rules));
    this.fleets[player] = ships === "random" ? this.drawFleet(player) : ships;
  }

  private nextShot(player: Player): MaybePromise<Command> | undefined {
    const start = this.conditions.timed ? performance.now() : undefined;
    const fire = (aimed: Shot): Command => {
      this.checkMove(player, () => assertLegalShot(this.game.state, player, aimed.square));
      const ms = start !== undefined && { ms: Math.round(1000 * (performance.now() - start)) / 1000 };
      const { note } = this.conditions;
      return {
        type: "fire",
        player,
        shot: { ...aimed, ...ms, ...(note && { note: `${note} ${aimed.note ?? ""}`.trim() }) },
      };
    };
    const shot = this.agentAt(player)?.aim();
    return shot instanceof Promise
      ? shot.then(fire).catch((error) => forfeitOf(player, error))
      : shot && fire(shot);
  }

  private unlessOver(move: Promise<Command | undefined>): Promise<Command | undefined> {
    return new Promise((resolve, reject) => {
      this.stopWaiting = () => resolve(undefined);
      move.then(resolve, reject);
    });
  }

  private seat(player: Player): void {
    const { game } = this;
    const agent = this.agentAt(player);
    if (!agent) return;
    const show = (event: GameEvent): void => agent.see(seenBy(event, player));
    agent.sit(player, agentSeedOf(this.seed, player), game.start.knowledge);
    agent.spy?.(() => game.state.sides[enemyOf(player)].ocean);
    game.events.forEach(show);
    game.subscribe(show);
  }

  private agentAt(player: Player): Agent | undefined {
    const seat = this.seats[player];
    return seat && "aim" in seat ? seat : undefined;
  }

  /** In a network game, the other side must not be able to work a fleet out from a seed. */
  private fleetRandom(player: Player): RandomSource {
    this.fleetSources[player] ??= this.conditions.link ? secureRandom : fleetSourceOf(this.seed, player);
    return this.fleetSources[player];
  }

  /** An illegal move is a forfeit from a bot. From anyone else it is a bug, and closes the game. */
  private checkMove(player: Player, check: () => void): void {
    const refusal = refusalFrom(check);
    if (refusal) throw this.agentAt(player)?.blame?.(refusal.message) ?? refusal;
  }
}

/** A log without a seed still resumes the same way every time. */
export function seedOf(start: GameStarted): number {
  return start.seed ?? drawSeed(randomFor(JSON.stringify(start)));
}

export function agentSeedOf(seed: number, player: Player): number {
  return drawSeed(randomFor(seed, player, "agent"));
}

export function fleetSourceOf(seed: number, player: Player): RandomSource {
  return randomFor(seed, player, "fleet");
}

/** The fleet of a player who leaves the placing to the referee. */
export function drawnFleet(rules: Rules, seed: number, player: Player): Ship[] {
  return randomFleet(rules, fleetSourceOf(seed, player));
}

function forfeitOf(player: Player, error: unknown): Command {
  if (!(error instanceof Forfeit)) throw error;
  return { type: "forfeit", player, cause: error.cause, note: error.message };
}
