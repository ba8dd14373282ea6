/** What each value of `turns` means, and `shots` with it. */
import type { Rules, Turns } from "./events.ts";

interface Variant {
  /** A turn has several shots, all fired before any is answered. */
  readonly salvo: boolean;
  /** When the attacker has the next turn too. */
  readonly keepsTurn: "never" | "on a hit" | "always";
}

const VARIANTS: Readonly<Record<Turns, Variant>> = {
  alternate: { salvo: false, keepsTurn: "never" },
  again: { salvo: false, keepsTurn: "on a hit" },
  salvo: { salvo: true, keepsTurn: "never" },
  solo: { salvo: false, keepsTurn: "always" },
};

export function isSalvo({ turns }: Pick<Rules, "turns">): boolean {
  return VARIANTS[turns].salvo;
}

/** Only the first player ever shoots. */
export function isSolo({ turns }: Pick<Rules, "turns">): boolean {
  return VARIANTS[turns].keepsTurn === "always";
}

export function shootsAgain({ turns }: Rules, hit: boolean): boolean {
  const { keepsTurn } = VARIANTS[turns];
  return keepsTurn === "always" || (hit && keepsTurn === "on a hit");
}

/** The shots in a turn of an attacker with this many ships afloat, if enough squares are left. */
export function shotsPerTurn(rules: Rules, afloat: number): number {
  return isSalvo(rules) ? (rules.shots ?? afloat) : 1;
}

/** The same game with one player shooting, a shot at a time. */
export function asSolo({ shots, ...rules }: Rules): Rules {
  return { ...rules, turns: "solo" };
}

/** Why `shots` does not go with `turns`. Flags are named with the prefix `--`. */
export function whyNotShots({ turns, shots }: Partial<Rules>, prefix = ""): string | undefined {
  if (shots === undefined || turns === undefined || isSalvo({ turns })) return undefined;
  return `"${prefix}shots ${shots}" sets the size of a salvo, and "${prefix}turns ${turns}" has no salvos: leave out one of the two`;
}
