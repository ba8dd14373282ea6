import type { Rules, Ship } from "../../core/events.ts";
import { fleetMap } from "../../core/ocean.ts";
import { Refusal } from "../../core/refusal.ts";
import { largestFirst } from "../../core/rules.ts";
import { shipName, whyNotShip } from "../../core/ship.ts";
import { sentence } from "../../core/text.ts";
import { parseShip } from "../typed-ship.ts";
import { mapLines } from "./maps.ts";
import { outputWidth, print } from "./output.ts";

/** Asks for each ship in turn, largest first. */
export async function arrangeByLine(
  rules: Rules,
  draw: () => Ship[],
  ask: (question: string) => Promise<string>,
): Promise<Ship[]> {
  const sizes = largestFirst(rules.fleet);
  const ships: Ship[] = [];
  const preview = (): void =>
    print("", ...mapLines("Your fleet", { tiles: fleetMap(ships, rules) }, rules, outputWidth()), "");

  print(
    "Place each ship by its top or left end and h or v, as in A1 h. Type undo to take one back, or random for a whole fleet.",
  );
  preview();
  while (ships.length < sizes.length) {
    const size = sizes[ships.length];
    const typed = (await ask(`Place your ${shipName(size)} (${size}):`)).trim().toLowerCase();
    if (typed === "random") return draw();
    if (typed === "undo") ships.pop();
    else {
      const ship = parseShip(typed, size, rules);
      const refusal = ship instanceof Refusal ? ship : whyNotShip(ship, ships, rules);
      if (refusal) {
        print(sentence(refusal.message));
        continue;
      }
      ships.push(ship as Ship);
    }
    if (ships.length < sizes.length) preview();
  }
  return ships;
}
