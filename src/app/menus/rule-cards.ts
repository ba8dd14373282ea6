/** The rule sets that a form offers, each with a few words and a small picture of what sets it apart. */
import type { Rules, Ship } from "../../game/events.ts";
import { PRESETS, type Preset } from "../../game/rules.ts";
import type { FieldOption, Thumbnail } from "./form.ts";

export interface RuleCard extends Omit<FieldOption, "value"> {
  readonly rules: Rules;
}

const across = (size: number, square: string): Ship => ({ size, square, direction: "horizontal" });
const down = (size: number, square: string): Ship => ({ size, square, direction: "vertical" });
const picture = (rows: string, ...ships: Ship[]): Thumbnail => ({
  tiles: rows.split(" "),
  ships,
  marked: [],
});

const { name: _, ...FIVE_SHIPS } = PRESETS.hasbro;

export const RULE_CARDS: Readonly<Record<Preset | "salvo", RuleCard>> = {
  classic: {
    label: "Classic",
    about: "Seven ships, large and tiny",
    rules: PRESETS.classic,
    thumbnail: picture(".... .... ..O. ....", across(4, "A1"), down(2, "C1"), across(1, "D4")),
  },
  hasbro: {
    label: "Hasbro",
    about: "Five ships, as in the box",
    rules: PRESETS.hasbro,
    thumbnail: picture("O... .x.. .... ....", across(3, "B1"), across(3, "D2")),
  },
  salvo: {
    label: "Salvo",
    about: "A shot for each ship afloat",
    rules: { ...FIVE_SHIPS, turns: "salvo" },
    thumbnail: { ...picture(".... .x.. .... ...O"), aimed: ["A4", "B3", "C1", "D3"] },
  },
  russian: {
    label: "Russian",
    about: "A hit earns another shot",
    rules: PRESETS.russian,
    thumbnail: picture("OOOO OXXO OOOO ....", across(2, "B2")),
  },
  close: {
    label: "Close",
    about: "A big sea, with near misses",
    rules: PRESETS.close,
    thumbnail: picture("..?. .... .?.. ...O", across(3, "B2")),
  },
};

export const OWN_CARD: Omit<FieldOption, "value"> = {
  label: "Custom",
  about: "Your own sea, fleet and turns",
  thumbnail: picture(
    "...... ...... ...... ...... ...... ......",
    down(6, "A1"),
    across(3, "B3"),
    down(3, "D5"),
  ),
};
