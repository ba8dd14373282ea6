/** Who is at the keyboard. */

import type { SeatFlags } from "../../app/matches/match.ts";
import type { Person } from "../../coach/people.ts";
import { Refusal } from "../../game/refusal.ts";
import { nameKey } from "../../referee/seating.ts";
import { warn } from "../../ui/text/output.ts";
import { loadSettings, saveSettings } from "./settings.ts";

/** The person with the given name, or else with the remembered name. An empty name means no name. */
export function personHere(given?: string): Person {
  const { name: remembered, claimedBy = "" } = loadSettings();
  const name = (given ?? remembered)?.trim() || undefined;
  return { name, claimsUnnamed: name !== undefined && nameKey(name) === nameKey(claimedBy) };
}

/** Remembers `--name`, or fills in the remembered name. With `--agent`, no person is playing. */
export function withName<Flags extends SeatFlags>(flags: Flags): Flags {
  if (flags.agent) return flags;
  if (flags.name !== undefined) saveSettings({ name: flags.name.trim() });
  return { ...flags, name: personHere(flags.name).name };
}

/** From now on, the games without a name are this person's, and no one else's. */
export function claimUnnamed({ name }: Person): Person {
  if (name === undefined) throw new Refusal("usage", "--claim needs to know for whom: add --name");
  const { claimedBy = name } = loadSettings();
  if (nameKey(claimedBy) !== nameKey(name))
    warn(`The games without a name were ${claimedBy}'s, and are now ${name}'s.`);
  saveSettings({ claimedBy: name });
  return { name, claimsUnnamed: true };
}
