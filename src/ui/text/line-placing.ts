import { parseShip } from "../../app/play/typed-ship.ts";
import { fleetMap } from "../../game/board/ocean.ts";
import { shipName, whyNotShip } from "../../game/board/ship.ts";
import type { Rules, Ship } from "../../game/events.ts";
import { Refusal } from "../../game/refusal.ts";
import { largestFirst } from "../../game/rules.ts";
import { sentence } from "../../game/text.ts";
import { mapLines } from "./maps.ts";
import { outputWidth, print } from "./output.ts";

/** Asks for each ship in turn, largest first. */
export async function arrangeByLine(
  rules: Rules,
  draw: () => Ship[],
  ask: (question: string) => Promise<string>,
): Promise<Ship[]> {
  let sizes = largestFirst(rules.fleet);
  const ships: Ship[] = [];
  const preview = (): void =>
    print("", ...mapLines("Your fleet", { tiles: fleetMap(ships, rules) }, rules, outputWidth()), "");

  print(
    "Place each ship by its ends, as in A1-A3, or by its top or left end and across or down. Type undo to take one back, or random for a whole fleet.",
  );
  preview();
  while (sizes.length > 0) {
    const typed = (await ask(`Place your ${shipName(sizes[0])} (${sizes[0]}):`)).trim().toLowerCase();
    if (typed === "random" || typed === "shuffle") return draw();
    if (typed === "undo") sizes = largestFirst([...sizes, ...ships.splice(-1).map(({ size }) => size)]);
    else {
      const ship = parseShip(typed, sizes[0], rules);
      const refusal =
        ship instanceof Refusal ? ship : (whyNotSize(ship, sizes) ?? whyNotShip(ship, ships, rules));
      if (refusal) {
        print(sentence(refusal.message));
        continue;
      }
      ships.push(ship as Ship);
      sizes.splice(sizes.indexOf((ship as Ship).size), 1);
    }
    if (sizes.length > 0) preview();
  }
  return ships;
}

/** Two ends may be those of any ship that is still to be placed. */
function whyNotSize({ size }: Ship, waiting: readonly number[]): Refusal | undefined {
  if (waiting.includes(size)) return undefined;
  return new Refusal(
    "wrong-fleet",
    `those ends make a ship of ${size}, and the sizes left are ${waiting.join(", ")}`,
  );
}
