import { provenWater } from "../../game/board/proven-water.ts";
import { cellOf, formatSquare, rangeOf, squareOf } from "../../game/board/square.ts";
import { isStruck, TILE, tileAt } from "../../game/board/tiles.ts";
import type { Player, SquareName } from "../../game/events.ts";
import { whyNotShot } from "../../game/legality.ts";
import { Refusal } from "../../game/refusal.ts";
import type { Game } from "../../game/state.ts";
import { plural, sentence } from "../../game/text.ts";
import { squaresIn } from "./orders.ts";

/** The squares that a person has chosen for this turn. Until there are enough to fire, they can be taken back. */
export class Aim {
  squares: readonly SquareName[] = [];
  /** The order that was just questioned, and is obeyed if it comes again. */
  private questioned?: string;

  /** `asks` is for a screen that can question a shot at proven water. Any other only remarks on it. */
  constructor(private readonly asks: boolean) {}

  /** Adds the typed squares, all or none. Returns kind words on why not, or a remark. */
  add(typed: string, game: Game, you: Player): string | undefined {
    const { questioned } = this;
    this.questioned = undefined;
    if (typed.trim() === "") return `Type a square, ${rangeOf(game.rules)}, or help.`;
    const squares = squaresIn(typed, game.rules);
    if (squares instanceof Refusal) return sentence(squares.message);
    const names = squares.map(formatSquare);
    const left = this.left(game);
    if (names.length > left)
      return `That is ${names.length} squares, and you have ${plural(left, "shot")} left in this turn.`;
    for (const [index, name] of names.entries()) {
      const advice = whyNotAt(name, [...this.squares, ...names.slice(0, index)], game, you);
      if (advice) return `${advice} Try another square.`;
    }
    const proven = provenWater(game.sides[you].radar, game.rules);
    const water = names.filter((name) => proven.has(cellOf(squareOf(name), game.rules))).join(", ");
    const remark = water && `The rules prove that no ship is at ${water}.`;
    if (remark && this.asks && questioned !== names.join()) {
      this.questioned = names.join();
      return `${remark} The same again fires anyway.`;
    }
    this.squares = [...this.squares, ...names];
    return (!this.asks && remark) || undefined;
  }

  /** By default the latest. */
  takeBack(square = this.squares.at(-1)): string {
    this.squares = this.squares.filter((other) => other !== square);
    return square
      ? `${square} is taken back.`
      : "There is nothing to take back: a shot that is fired stays fired.";
  }

  left({ turn }: Game): number {
    return (turn?.unfired ?? 0) - this.squares.length;
  }

  /** Hands the squares over to be fired. */
  release(): readonly SquareName[] {
    const { squares } = this;
    this.squares = [];
    return squares;
  }
}

function whyNotAt(
  name: SquareName,
  chosen: readonly SquareName[],
  game: Game,
  you: Player,
): string | undefined {
  if (chosen.includes(name)) return `${name} is in this salvo already.`;
  const refusal = whyNotShot(game, you, name);
  const tile = tileAt(game.sides[you].radar, squareOf(name));
  if (!refusal || tile === TILE.water) return refusal && sentence(refusal.message);
  return `You have already fired at ${name}, and it was ${isStruck(tile) ? "a hit" : "water"}.`;
}
