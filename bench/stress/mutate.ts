import { pick, type RandomSource } from "../../src/game/random-source.ts";
import { EVENT_TYPES } from "../../src/log/validate.ts";

const SCRAPS = [
  ...'{}[]",:\\ \t\r\n\0-/=<>~!.+019aeqzAZ',
  ...["\r\n", "\ufeff", "\ufffd", "\ud800", "\u00a0", "\u2028", "\u001b[2J", "ß", "ı", "ſ", "İ", "７", "🚢"],
  ...[
    "\\u0000",
    "\\ud800",
    "null",
    "1e999",
    "-0",
    ".0",
    '"__proto__":{},',
    "[".repeat(3000),
    " ".repeat(1100),
  ],
];

const ODD_VALUES: readonly unknown[] = [
  ...[null, true, false, 0, 1, 2, 3, 5, -1, 0.5, 50, 51, 101, 2 ** 53, 1e308],
  ...[[], {}, [[]], [null], ["A1"], ["A2", "B1"], { size: 1 }, { length: 1e9 }, { toString: 0 }],
  ...["", "p1", "p2", "A1", "b 2", "A0", "ZZ99", "AX50", "__proto__", "constructor", "random", "\u202e\0"],
  ...["miss", "close", "hit", "sunk", "horizontal", "vertical", "size", "position", "salvo", "solo", "again"],
  ...["all", "sides", "resigned", "forfeit", "fleet-sunk", "shot", "fleet", ...EVENT_TYPES],
];

const FIELDS = ["note", "ms", "at", "ship", "ships", "cleared", "square", "cause", "you", "ask", "__proto__"];

/** Text with a few characters added, lost, repeated or moved. */
export function mutateText(original: string, random: RandomSource): string {
  let text = original;
  do {
    const from = random.below(text.length + 1);
    const to = from + random.below(pick([2, 2, 8, 200], random));
    const [head, middle, tail] = [text.slice(0, from), text.slice(from, to), text.slice(to)];
    const scrap = pick(SCRAPS, random);
    text = pick(
      [
        head + scrap + tail,
        head + scrap + middle + tail,
        head + tail,
        head + middle + middle + tail,
        head + tail + middle,
        head,
      ],
      random,
    );
  } while (random.below(3) === 0);
  return text;
}

/** A copy of a JSON value with one part changed. It stays JSON, so it gets past the reader to the schemas and the rules. */
export function mutateValue(value: unknown, random: RandomSource): unknown {
  if (typeof value === "number" && random.below(2) === 0) return value + pick([-1, 1], random);
  if (typeof value === "string" && random.below(3) === 0) return mutateText(value, random);
  if (typeof value !== "object" || value === null || random.below(20) === 0) return pick(ODD_VALUES, random);
  const entries: [string, unknown][] = Object.entries(value);
  const index = random.below(entries.length || 1);
  const change = entries.length === 0 ? 0 : random.below(10);
  if (change === 0) {
    const added = Array.isArray(value) ? (value[index] ?? null) : pick(ODD_VALUES, random);
    entries.push([pick(FIELDS, random), added]);
  } else if (change === 1) entries.splice(index, 1);
  else entries[index][1] = mutateValue(entries[index][1], random);
  return Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
}

/** A value as one line, damaged either as JSON or as text. */
export function mutateLine(value: unknown, random: RandomSource): string {
  return random.below(3) === 0
    ? mutateText(JSON.stringify(value), random)
    : JSON.stringify(mutateValue(value, random));
}

/** Text in any encoding that files may have. */
export function encoded(text: string, random: RandomSource): Buffer {
  const marked = random.below(4) === 0 ? `\ufeff${text}` : text;
  if (random.below(5) > 0) return Buffer.from(marked);
  const bytes = Buffer.from(`\ufeff${text}`, "utf16le");
  return random.below(2) === 0 ? bytes : bytes.swap16();
}

/** Bytes with one changed, or cut short. */
export function mutateBytes(bytes: Buffer, random: RandomSource): Buffer {
  const at = random.below(bytes.length + 1);
  const rest =
    random.below(4) === 0 ? [] : [Buffer.of(random.below(256)), bytes.subarray(at + random.below(2))];
  return Buffer.concat([bytes.subarray(0, at), ...rest]);
}
