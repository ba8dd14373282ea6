/** What entrants are called, in tables and in the names of files. */
import { createHash } from "node:crypto";
import { sanitize } from "../../game/text.ts";
import { LONGEST_NAME } from "../../players/agent.ts";
import { isOpponent } from "../../players/roster.ts";

/** The seat of the fleet in a solo game. */
export const REFEREE = "referee";
/** Two labels and a number have to fit in the 255 bytes of a file's name. */
const LONGEST_LABEL_BYTES = 90;
const UNNAMED_BOT = /^bot-[0-9a-f]{6}(\+\d+)?$/;

/** Cyrillic and Greek letters that are drawn as Latin ones are, in one case or both, and Unicode's hyphens. */
const LOOKALIKES = {
  other: "авекмнорстухѕіјһԁαβεζηικμνορτυχ‐–−",
  latin: "abekmhopctyxsijhdabezhikmnoptyx---",
};

const digest = (text: string): string => createHash("sha256").update(text).digest("hex").slice(0, 6);

/** Sorts names as people expect: "bot2" comes before "bot10". */
export const byName = (one: string, other: string): number =>
  one.localeCompare(other, "en", { numeric: true });

/** What to call an entrant before it has played. */
export function titleOf({ name, word, label }: { name?: string; word?: string; label: string }): string {
  return name ?? word ?? label;
}

/** The same text for names that look alike. */
export function lookalikeKey(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\P{ASCII}/gu, (letter) => LOOKALIKES.latin[LOOKALIKES.other.indexOf(letter)] ?? letter)
    .replace(/[\s_\p{C}\p{Default_Ignorable_Code_Point}]/gu, "");
}

function isReserved(name: string): boolean {
  return isOpponent(lookalikeKey(name)) || lookalikeKey(name) === REFEREE;
}

/** Why the organiser may not give an entrant this name. */
export function whyNotName(name: string): string | undefined {
  if (lookalikeKey(name) === "") return "is empty";
  if (name.length > LONGEST_NAME) return `is longer than ${LONGEST_NAME} characters`;
  if (sanitize(name) !== name) return "has a control character";
  if (isReserved(name)) return "belongs to a built-in agent";
  return UNNAMED_BOT.test(lookalikeKey(name)) ? "is of the form kept for bots without one" : undefined;
}

/** The name that a bot has declared, marked if it is a built-in's or one that the organiser has given. */
export function markReservedName(declared: string, given: readonly string[]): string {
  const isTaken = isReserved(declared) || given.some((name) => lookalikeKey(name) === lookalikeKey(declared));
  return isTaken ? markReservedName(`${declared} (bot)`, given) : declared;
}

/** A name as a part of a file's name. It never holds the `-v-` or the `-dealt` that are put around it. */
export function labelOf(name: string): string {
  const spaced = name.replaceAll(" ", "_");
  const clashes = spaced.split("-").some((word) => ["", "v", "dealt"].includes(word));
  let kept = spaced.replace(/[^\p{L}\p{M}\p{N}_.-]/gu, "_").replace(/^\./, "_");
  if (clashes) kept = kept.replaceAll("-", "_");
  while (Buffer.byteLength(kept) > LONGEST_LABEL_BYTES) kept = [...kept].slice(0, -1).join("");
  return kept === spaced && !clashes ? kept : `${kept}_${digest(name)}`;
}

/** A digest tells bots without names apart, and keeps their commands out of the folder. */
export function labelOfCommand(word: string): string {
  return `bot-${digest(word)}`;
}

/** Whether the entrant was given no name, and so plays under the name that it declares. */
export function isUnnamedBot(label: string): boolean {
  return UNNAMED_BOT.test(label);
}

/** An agent that is entered again without a name is `hunt+2`, and so on. */
export function withRepeatsNumbered(labels: readonly string[]): string[] {
  return labels.map((label, place) => {
    const earlier = labels.slice(0, place).filter((other) => other === label).length;
    return earlier > 0 ? `${label}+${earlier + 1}` : label;
  });
}

export function withoutRepeatNumber(label: string): string {
  return label.replace(/\+\d+$/, "");
}
