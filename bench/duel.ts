/** Games with no log, schema or chart, for benchmarks that need many. An agent sees the events that a referee would show it. */

import { answerShot, oceanOf, shipIndexAt } from "../src/game/board/ocean.ts";
import { randomFleet } from "../src/game/board/placement.ts";
import { squareOf } from "../src/game/board/square.ts";
import { openWater, putTile, TILE } from "../src/game/board/tiles.ts";
import {
  type Answer,
  type Draft,
  enemyOf,
  type GameEvent,
  type Knowledge,
  PLAYERS,
  type Player,
  type Rules,
  type Seat,
  type Ship,
  type Shot,
} from "../src/game/events.ts";
import { drawSeed, randomFor } from "../src/game/random-source.ts";
import type { Agent } from "../src/players/agent.ts";

export type Pair<Value> = Readonly<Record<Player, Value>>;

export interface Duel {
  readonly winner: Player;
  readonly fleets: Pair<Ship[]>;
  /** The answers to all the shots that each needed for the other's fleet, the loser too. */
  readonly attacks: Pair<Answer[]>;
}

/** Whose fleet it is, and what is known of them. */
export interface Owner {
  readonly seat: Seat;
  readonly knowledge?: Knowledge;
}

const TARGET: Owner = { seat: { name: "target", agent: "bot" } };

/** The fleet that a seed deals, to every shooter alike. */
export function dealtFleet(rules: Rules, seed: number): Ship[] {
  return randomFleet(rules, randomFor(seed, "p2", "fleet"));
}

/** Opens a game in which the agent is p1. */
export function seat(agent: Agent, rules: Rules, seed: number, owner: Owner = TARGET): void {
  sit(agent, "p1", { p1: agent.seat, p2: owner.seat }, rules, seed, owner.knowledge);
}

/** The answers to the shots that an agent needs for a fleet. It is never told that the game is over, and so learns nothing. */
export function sink(
  agent: Agent,
  rules: Rules,
  ships: readonly Ship[],
  seed: number,
  owner: Owner = TARGET,
): Answer[] {
  seat(agent, rules, seed, owner);
  return attack(agent, "p1", rules, ships);
}

/** One game of alternate turns. Each side sinks the whole fleet, and is then shown the game as far as it really went, to learn from. */
export function duel(agents: Pair<Agent>, rules: Rules, first: Player, seed: number): Duel {
  const players = forBoth((player) => agents[player].seat);
  const fleets = forBoth((player) => {
    sit(agents[player], player, players, rules, seed);
    const random = randomFor(seed, player, "fleet");
    const ships = agents[player].place(random) as Ship[] | "random";
    return ships === "random" ? randomFleet(rules, random) : ships;
  });
  const attacks = forBoth((player) => attack(agents[player], player, rules, fleets[enemyOf(player)]));
  const second = enemyOf(first);
  const winner = attacks[first].length <= attacks[second].length ? first : second;
  const shots = 2 * attacks[winner].length - (winner === first ? 1 : 0);
  for (const player of PLAYERS) {
    sit(agents[player], player, players, rules, seed);
    for (let shot = 0; shot < shots; shot++) {
      const attacker = shot % 2 === 0 ? first : second;
      showShot(agents[player], attacker, attacks[attacker][shot >> 1]);
    }
    show(agents[player], { type: "game.won", player: winner, reason: "fleet-sunk" });
  }
  return { winner, fleets, attacks };
}

function attack(agent: Agent, player: Player, rules: Rules, ships: readonly Ship[]): Answer[] {
  const ocean = oceanOf(ships, rules);
  const radar = openWater(rules);
  const answers: Answer[] = [];
  agent.spy?.(() => ocean);
  while (ocean.ships.some(({ sunk }) => !sunk)) {
    const answer = answerShot(ocean, radar, (agent.aim() as Shot).square, rules);
    const square = squareOf(answer.square);
    putTile(radar, square, TILE[answer.result]);
    for (const faded of answer.cleared ?? []) putTile(radar, squareOf(faded), TILE.miss);
    const ship = ocean.ships[shipIndexAt(ocean, square)];
    if (ship) Object.assign(ship, { hits: ship.hits + 1, sunk: answer.result === "sunk" });
    answers.push(answer);
    showShot(agent, player, answer);
  }
  return answers;
}

function forBoth<Value>(of: (player: Player) => Value): Pair<Value> {
  return { p1: of("p1"), p2: of("p2") };
}

function sit(
  agent: Agent,
  player: Player,
  players: Pair<Seat>,
  rules: Rules,
  seed: number,
  knowledge?: Knowledge,
): void {
  agent.sit(player, drawSeed(randomFor(seed, player, "agent")), knowledge);
  show(agent, { type: "game.started", format: 1, rules, players, first: "p1" });
}

function showShot(agent: Agent, attacker: Player, answer: Answer): void {
  show(agent, { type: "shot.fired", player: attacker, square: answer.square });
  show(agent, { type: "shot.answered", player: enemyOf(attacker), ...answer });
}

function show(agent: Agent, event: Draft): void {
  agent.see(event as GameEvent);
}
