import { parseShip } from "../../app/play/typed-ship.ts";
import { noticeOf } from "../../app/words/notice.ts";
import { fleetMap } from "../../game/board/ocean.ts";
import { assertLegalShip, shipName } from "../../game/board/ship.ts";
import type { Rules, Ship } from "../../game/events.ts";
import { Refusal } from "../../game/refusal.ts";
import { largestFirst } from "../../game/rules.ts";
import { mapLines } from "./maps.ts";
import { outputWidth, print } from "./output.ts";

/** Asks for each ship in turn, largest first. */
export class PlacingDialogue {
  private readonly ships: Ship[] = [];
  private sizes: number[];

  /** Without ships, `place` takes a fleet that is drawn at random. */
  constructor(
    private readonly rules: Rules,
    private readonly place: (ships?: Ship[]) => void,
  ) {
    this.sizes = largestFirst(rules.fleet);
    print(
      "Place each ship by its ends, as in A1-A3, or by its top or left end and across or down. Type undo to take one back, or random for a whole fleet.",
    );
    this.preview();
  }

  get question(): string {
    return `Place your ${shipName(this.sizes[0])} (${this.sizes[0]}):`;
  }

  answer(line: string): void {
    const typed = line.trim().toLowerCase();
    try {
      if (typed === "random" || typed === "shuffle") this.place();
      else if (typed === "undo") this.takeBack();
      else this.add(parseShip(typed, this.sizes[0], this.rules));
    } catch (error) {
      print(noticeOf(error));
    }
  }

  /** Two ends may be those of any ship that is still to be placed. */
  private add(ship: Ship): void {
    const { sizes, ships, rules } = this;
    if (!sizes.includes(ship.size))
      throw new Refusal(
        "wrong-fleet",
        `those ends make a ship of ${ship.size}, and the sizes left are ${sizes.join(", ")}`,
      );
    assertLegalShip(ship, ships, rules);
    ships.push(ship);
    sizes.splice(sizes.indexOf(ship.size), 1);
    if (sizes.length > 0) this.preview();
    else this.place(ships);
  }

  private takeBack(): void {
    this.sizes = largestFirst([...this.sizes, ...this.ships.splice(-1).map(({ size }) => size)]);
    this.preview();
  }

  private preview(): void {
    const { ships, rules } = this;
    print("", ...mapLines("Your fleet", { tiles: fleetMap(ships, rules) }, rules, outputWidth()), "");
  }
}
