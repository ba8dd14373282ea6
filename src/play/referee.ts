import type { Agent, Eventually } from "../agents/agent.ts";
import { chanceFor, drawSeed } from "../core/chance.ts";
import { type Due, dueIn } from "../core/due.ts";
import { type Draft, enemyOf, type GameEvent, PLAYERS, type Player } from "../core/events.ts";
import { answerShot } from "../core/ocean.ts";
import { randomFleet } from "../core/placement.ts";
import { seenBy } from "../core/view.ts";
import type { Table } from "./table.ts";

export type Seats = Readonly<Record<Player, Agent>>;

/** The one loop: plays the game on a table until it is over or the table closes. */
export async function playGame(table: Table, seats: Seats): Promise<void> {
  const seed = seedOf(table.events);
  const leaving = PLAYERS.map((player) => seat(table, seats[player], player, seed));
  try {
    for (let due = dueIn(table.state); due.type !== "nothing" && !table.closed; due = dueIn(table.state)) {
      const move = nextMove(table, seats, due, seed);
      for (const draft of move instanceof Promise ? await unlessOver(table, move) : move) table.record(draft);
    }
  } finally {
    for (const leave of leaving) leave();
  }
}

/** A log without a seed still resumes the same way every time. */
function seedOf([start]: readonly GameEvent[]): number {
  return (
    (start.type === "game.started" ? start.seed : undefined) ?? drawSeed(chanceFor(JSON.stringify(start)))
  );
}

function seat(table: Table, agent: Agent, player: Player, seed: number): () => void {
  const show = (event: GameEvent): void => agent.see(seenBy(event, player));
  agent.sit(player, drawSeed(chanceFor(seed, player, "agent")));
  agent.spy?.(() => table.state.sides[enemyOf(player)].ocean);
  table.events.forEach(show);
  return table.watch(show);
}

function nextMove(table: Table, seats: Seats, due: Due, seed: number): Eventually<Draft[]> {
  const { rules, sides } = table.state;
  switch (due.type) {
    case "fleet.placed":
      // Everyone is asked before any fleet is logged, as the bot protocol promises.
      return Promise.all(
        due.players.map(async (player): Promise<Draft> => {
          const ships = await seats[player].place();
          return {
            type: "fleet.placed",
            player,
            ships: ships === "random" ? randomFleet(rules, chanceFor(seed, player, "fleet")) : ships,
          };
        }),
      );
    case "turn.started":
      return [{ type: "turn.started", player: due.player }];
    case "shot.fired": {
      const shot = seats[due.player].aim();
      const fired = (aimed: Awaited<typeof shot>): Draft[] => [
        { type: "shot.fired", player: due.player, ...aimed },
      ];
      return shot instanceof Promise ? shot.then(fired) : fired(shot);
    }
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
      return [{ type: "game.won", player: due.player, reason: due.reason }];
    default:
      throw new Error(`the referee cannot supply ${due.type}`);
  }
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
