import { Arrangement } from "../../app/play/arrangement.ts";
import type { Rules, Ship } from "../../game/events.ts";
import { placingKey } from "../../game/rule-fields.ts";
import { parseJson } from "../../log/records.ts";
import { settings } from "./settings.ts";

/** A fleet that is being placed, and is the same after a reload. `place` tells it from any other. Only the latest is kept. */
export function keptArrangement(place: string, rules: Rules, drawFleet: () => Ship[]): Arrangement {
  const arranging = `${place} ${placingKey(rules)}`;
  const saved = settings.load();
  const ships = saved.arranging === arranging ? parseJson(saved.arranged ?? "") : undefined;
  const keep = (fleet: readonly Ship[]): void =>
    settings.save({ arranging, arranged: JSON.stringify(fleet) });
  return new Arrangement(rules, drawFleet, Array.isArray(ships) ? ships : undefined, keep);
}

/** Once a fleet has sailed, the next starts afresh. */
export function dropArrangement(): void {
  settings.save({ arranging: "", arranged: "" });
}
