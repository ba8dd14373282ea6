import { cellOf, formatSquare, type Square, squareAt, squareOf } from "../game/board/square.ts";
import {
  type AgentKind,
  type Answer,
  enemyOf,
  type GameEvent,
  type Knowledge,
  type Player,
  type Rules,
  type Seat,
  type Ship,
  type Shot,
  type SquareName,
} from "../game/events.ts";
import { type RandomSource, randomFor } from "../game/random-source.ts";
import { PRESETS } from "../game/rules.ts";
import type { Agent, MaybePromise } from "./agent.ts";

/** All that an honest player knows of the enemy's waters. */
export interface View {
  readonly rules: Rules;
  readonly enemy: Seat;
  /** By cell: 1 where this player has fired, answered or not. */
  readonly fired: Uint8Array;
  readonly answers: readonly Answer[];
  /** Fired in this salvo and not yet answered. */
  readonly pending: readonly SquareName[];
  /** Where the enemy has fired, in order. */
  readonly incoming: readonly SquareName[];
  /** What earlier games showed of the enemy, if the log has it. */
  readonly knowledge?: Knowledge;
}

/** A way of playing. It gets a view and nothing else, so it cannot cheat. */
export interface ComputerStrategy {
  aim(view: View, random: RandomSource): MaybePromise<Square>;
  /** Left out, the referee places the fleet at random. */
  place?(view: View, random: RandomSource): Ship[];
  /** Sees the last view of each game. */
  learn?(view: View): void;
}

/** Plays a strategy, keeping its view up to date from the events. */
export class Computer implements Agent {
  readonly seat: Seat;
  private you: Player = "p2";
  private seed = 0;
  private knowledge?: Knowledge;
  private view = firstView(PRESETS.classic, { name: "", agent: "human" });

  constructor(
    kind: AgentKind,
    private readonly strategy: ComputerStrategy,
  ) {
    this.seat = { name: kind, agent: kind };
  }

  sit(you: Player, seed: number, knowledge?: Knowledge): void {
    this.you = you;
    this.seed = seed;
    this.knowledge = knowledge;
  }

  see(event: GameEvent): void {
    const { view, you } = this;
    switch (event.type) {
      case "game.started":
        this.view = { ...firstView(event.rules, event.players[enemyOf(you)]), knowledge: this.knowledge };
        break;
      case "shot.fired":
        (event.player === you ? view.pending : view.incoming).push(event.square);
        if (event.player === you) view.fired[cellOf(squareOf(event.square), view.rules)] = 1;
        break;
      case "shot.answered":
        if (event.player === you) break;
        view.pending.shift();
        view.answers.push(event);
        break;
      case "game.won":
        // After a forfeit too, so that giving up a lost game does not stop the winner from learning.
        if (view.answers.length > 0 && event.cause !== "impossible") this.strategy.learn?.(view);
        break;
      case "fleet.placed":
      case "turn.started":
      case "player.joined":
      case "hint.taken":
      case "shot.undone":
      case "fleet.revealed":
        break;
      default:
        event satisfies never;
    }
  }

  place(random: RandomSource): Ship[] | "random" {
    return this.strategy.place?.(this.view, random) ?? "random";
  }

  aim(): MaybePromise<Shot> {
    // Seeded by the shot's number, so that a resumed game goes on as it would have.
    const random = randomFor(this.seed, this.view.answers.length + this.view.pending.length);
    const shotAt = (square: Square): Shot => ({ square: formatSquare(square) });
    const aimed = this.strategy.aim(this.view, random);
    return aimed instanceof Promise ? aimed.then(shotAt) : shotAt(aimed);
  }
}

function firstView(
  rules: Rules,
  enemy: Seat,
): View & { answers: Answer[]; pending: SquareName[]; incoming: SquareName[] } {
  return {
    rules,
    enemy,
    fired: new Uint8Array(rules.rows * rules.columns),
    answers: [],
    pending: [],
    incoming: [],
  };
}

/** Whether a square may still be shot at. */
export function isOpen({ fired, rules }: View, square: Square): boolean {
  return fired[cellOf(square, rules)] === 0;
}

/** Any open square, all equally likely. */
export function blindShot(view: View, random: RandomSource): Square {
  for (;;) {
    const square = squareAt(random.below(view.rules.rows * view.rules.columns), view.rules);
    if (isOpen(view, square)) return square;
  }
}
