import { type Agent, type Eventually, Forfeit, type Shot } from "../agents/agent.ts";
import { chanceFor, drawSeed } from "../core/chance.ts";
import { type Due, dueIn } from "../core/due.ts";
import { type Draft, enemyOf, type GameEvent, PLAYERS, type Player, type Ship } from "../core/events.ts";
import { whyNotShot } from "../core/legality.ts";
import { answerShot } from "../core/ocean.ts";
import { randomFleet } from "../core/placement.ts";
import type { Refusal } from "../core/refusal.ts";
import { whyNotFleet } from "../core/ship.ts";
import { seenBy } from "../core/view.ts";
import type { Link } from "./link.ts";
import type { Table } from "./table.ts";

export type Seats = Readonly<Record<Player, Agent>>;

export interface Conditions {
  /** Logs each shot's thinking time. */
  readonly timed?: boolean;
  readonly link?: Link;
  /** Fleets that the referee deals, so that no one is asked for one. */
  readonly fleets?: Readonly<Record<Player, Ship[]>>;
}

const UNSINKABLE = {
  cause: "impossible",
  note: "no fleet could have given these answers and still be afloat",
};

/** The one loop: plays the game on a table until it is over or the table closes. */
export async function playGame(
  table: Table,
  seats: Partial<Seats>,
  conditions: Conditions = {},
): Promise<void> {
  const referee = new Referee(table, seats as Seats, conditions);
  const leaving = referee.present.map((player) => referee.seat(player));
  try {
    for (let due = dueIn(table.state); due.type !== "nothing" && !table.closed; due = dueIn(table.state)) {
      if (conditions.link && !conditions.link.isOurs(due)) {
        await table.changed();
        continue;
      }
      const move = referee.next(due);
      for (const draft of move instanceof Promise ? await unlessOver(table, move) : move) table.submit(draft);
    }
  } finally {
    for (const leave of leaving) leave();
  }
}

/** Turns what is due into events, by asking the agents or by the rules. */
class Referee {
  readonly present: readonly Player[];
  private readonly seed: number;

  constructor(
    private readonly table: Table,
    private readonly seats: Seats,
    private readonly conditions: Conditions,
  ) {
    const [start] = table.events;
    this.present = PLAYERS.filter((player) => seats[player]);
    // A log without a seed still resumes the same way every time.
    this.seed =
      conditions.link?.seed ??
      (start.type === "game.started" ? start.seed : undefined) ??
      drawSeed(chanceFor(JSON.stringify(start)));
  }

  /** Returns the way to get up again. */
  seat(player: Player): () => void {
    const { table } = this;
    const agent = this.seats[player];
    const show = (event: GameEvent): void => agent.see(seenBy(event, player));
    agent.sit(player, drawSeed(chanceFor(this.seed, player, "agent")));
    agent.spy?.(() => table.state.sides[enemyOf(player)].ocean);
    table.events.forEach(show);
    return table.watch(show);
  }

  next(due: Due): Eventually<Draft[]> {
    const { rules, sides } = this.table.state;
    switch (due.type) {
      case "fleet.placed":
        return this.fleets(due.players.filter((player) => this.present.includes(player)));
      case "turn.started":
        return [{ type: "turn.started", player: due.player }];
      case "shot.fired":
        return this.shot(due.player);
      case "shot.answered": {
        const { ocean } = sides[due.player];
        if (!ocean) throw new Error(`the referee cannot see ${due.player}'s fleet`);
        return [
          {
            type: "shot.answered",
            player: due.player,
            ...answerShot(ocean, sides[enemyOf(due.player)].radar, due.square, rules),
          },
        ];
      }
      case "game.won":
        return [
          {
            type: "game.won",
            player: due.player,
            reason: due.reason,
            ...(due.reason === "forfeit" && UNSINKABLE),
          },
        ];
      default:
        if (due.type === "fleet.revealed" && this.conditions.link) return [this.conditions.link.reveal()];
        throw new Error(`the referee cannot supply ${due.type}`);
    }
  }

  /** Everyone is asked before any fleet is logged, as the bot protocol promises. */
  private async fleets(players: readonly Player[]): Promise<Draft[]> {
    const drafts: Draft[] = [];
    for (const player of players) {
      const draft = await this.fleet(player).catch((error) => forfeitOf(player, error));
      if (draft.type === "game.won") return [draft];
      drafts.push(draft);
    }
    return drafts;
  }

  private async fleet(player: Player): Promise<Draft> {
    const { rules } = this.table.state;
    const chance = this.conditions.link?.chance ?? chanceFor(this.seed, player, "fleet");
    const ships = this.conditions.fleets?.[player] ?? (await this.seats[player].place(chance));
    if (ships === "random")
      return {
        type: "fleet.placed",
        player,
        ships: randomFleet(rules, chance),
      };
    this.insist(player, whyNotFleet(ships, rules));
    return { type: "fleet.placed", player, ships };
  }

  private shot(player: Player): Eventually<Draft[]> {
    const start = this.conditions.timed ? performance.now() : undefined;
    const fired = (shot: Shot): Draft[] => {
      this.insist(player, whyNotShot(this.table.state, player, shot.square));
      return [
        {
          type: "shot.fired",
          player,
          ...shot,
          ...(start !== undefined && { ms: Math.round(1000 * (performance.now() - start)) / 1000 }),
        },
      ];
    };
    const shot = this.seats[player].aim();
    return shot instanceof Promise
      ? shot.then(fired).catch((error) => [forfeitOf(player, error)])
      : fired(shot);
  }

  /** An illegal move is a forfeit from a bot. From anyone else it is a bug. */
  private insist(player: Player, refusal?: Refusal): void {
    if (refusal) throw this.seats[player].blame?.(refusal.message) ?? refusal;
  }
}

function forfeitOf(player: Player, error: unknown): Draft {
  if (!(error instanceof Forfeit)) throw error;
  return {
    type: "game.won",
    player: enemyOf(player),
    reason: "forfeit",
    cause: error.cause,
    note: error.message,
  };
}

/** A move that is being thought over lapses if someone resigns or leaves meanwhile. */
async function unlessOver(table: Table, move: Promise<Draft[]>): Promise<Draft[]> {
  const { winner } = table.state;
  for (;;) {
    const drafts = await Promise.race([move, table.changed()]);
    if (table.closed || table.state.winner !== winner) return [];
    if (drafts) return drafts;
  }
}
