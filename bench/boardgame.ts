/** Classic Battleships written for boardgame.io, as the peer that folding and the club are measured against. */
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { oceanOf } from "../src/game/board/ocean.ts";
import { squareOf } from "../src/game/board/square.ts";
import { type GameEvent, PLAYERS } from "../src/game/events.ts";

// Required at run time, so that the product's checks need none of the benchmarks' packages.
export const requirePeer = createRequire(resolve("bench/package.json"));

interface Side {
  grid: readonly (readonly number[])[];
  unhit: number[];
  afloat: number;
  radar: string[][];
}

interface Turn {
  G: { sides: Side[] };
  ctx: { currentPlayer: string };
}

/** The two sides before the first shot of a log. */
export function sidesOf(events: readonly GameEvent[]): Side[] {
  const [start] = events;
  if (start.type !== "game.started") throw new Error("a log opens with game.started");
  const fleets = events.flatMap((event) =>
    event.type === "fleet.placed" && event.ships ? [event.ships] : [],
  );
  return fleets.map((ships): Side => {
    const { grid } = oceanOf(ships, start.rules);
    return {
      grid,
      unhit: ships.map(({ size }) => size),
      afloat: ships.length,
      radar: grid.map((row) => row.map(() => ".")),
    };
  });
}

/** A match is set up with its sides. */
export function battleshipsGame(): object {
  const { INVALID_MOVE } = requirePeer("boardgame.io/core");
  const fire = ({ G, ctx }: Turn, row: number, column: number): unknown => {
    const [attacker, defender] = [G.sides[Number(ctx.currentPlayer)], G.sides[1 - Number(ctx.currentPlayer)]];
    if (attacker.radar[row]?.[column] !== ".") return INVALID_MOVE;
    const ship = defender.grid[row][column] - 1;
    const sunk = ship >= 0 && --defender.unhit[ship] === 0;
    if (sunk) defender.afloat--;
    attacker.radar[row][column] = ship < 0 ? "O" : sunk ? "X" : "x";
    return undefined;
  };
  const endIf = ({ G, ctx }: Turn): unknown =>
    G.sides.some(({ afloat }) => afloat === 0) ? { winner: ctx.currentPlayer } : undefined;
  const playerView = ({ G, playerID }: Turn & { playerID: string }): unknown => ({
    sides: G.sides.map((side, seat) =>
      String(seat) === playerID ? side : { afloat: side.afloat, radar: side.radar },
    ),
  });
  const setup = (_: unknown, sides: Side[]): unknown => ({ sides });
  return { setup, moves: { fire }, turn: { minMoves: 1, maxMoves: 1 }, endIf, playerView };
}

/** Plays the shots of a log through a client with its log on, and returns the winner's seat. */
export function playInBoardgameIo(events: readonly GameEvent[]): string {
  const sides = sidesOf(events);
  const game = { ...battleshipsGame(), setup: () => ({ sides }), playerView: undefined };
  const client = requirePeer("boardgame.io/client").Client({ game, numPlayers: 2, debug: false });
  for (const event of events) {
    if (event.type === "shot.fired")
      client.moves.fire(squareOf(event.square).row, squareOf(event.square).column);
  }
  return PLAYERS[Number(client.getState().ctx.gameover.winner)];
}
