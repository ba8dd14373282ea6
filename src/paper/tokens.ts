/** A typed answer as squares and known words. Punctuation means nothing, but for the dash between a ship's ends. */

import { shipName } from "../game/board/ship.ts";
import { formatSquare, parseSquare } from "../game/board/square.ts";
import type { Direction, Result, Rules, SquareName } from "../game/events.ts";
import { quote, Refusal, refusalFrom } from "../game/refusal.ts";

export type Token =
  | { readonly kind: "square"; readonly square: SquareName }
  | { readonly kind: "ends"; readonly squares: SquareName[] }
  | { readonly kind: "result"; readonly results: readonly Result[] }
  | { readonly kind: "number" | "ship"; readonly size: number }
  | { readonly kind: "direction"; readonly direction: Direction }
  | { readonly kind: "cleared" | "none" | "and" | "to" | "filler" };

export const STRUCK: readonly Result[] = ["hit", "sunk"];

const meaning = (words: string, token: Token): [string, Token][] =>
  words.split(" ").map((word) => [word, token]);

const WORDS = new Map<string, Token>([
  ...meaning("miss missed misses m o water splash empty", { kind: "result", results: ["miss"] }),
  ...meaning("close c near nearly", { kind: "result", results: ["close"] }),
  ...meaning("hit hits h x struck wounded", { kind: "result", results: ["hit"] }),
  ...meaning("sunk sank sink sinks sunken s destroyed killed kill dead", {
    kind: "result",
    results: ["sunk"],
  }),
  // People mark any hit with a cross, and the maps only a sunk ship.
  ...meaning("X", { kind: "result", results: STRUCK }),
  ...[1, 2, 3, 4, 5].flatMap((size) => meaning(shipName(size), { kind: "ship", size })),
  ...meaning("sub", { kind: "ship", size: 1 }),
  ...meaning("patrol", { kind: "ship", size: 2 }),
  ...meaning("across horizontal", { kind: "direction", direction: "horizontal" }),
  ...meaning("down vertical", { kind: "direction", direction: "vertical" }),
  ...meaning("cleared clears clear", { kind: "cleared" }),
  ...meaning("none nothing", { kind: "none" }),
  ...meaning("and &", { kind: "and" }),
  ...meaning("to - – — ..", { kind: "to" }),
  ...meaning(
    "a an the my your you i it is was at on of from then ship boat size length fire fired shot turn move round",
    { kind: "filler" },
  ),
]);

const isNumber = (piece?: RegExpMatchArray): boolean => /^\d/.test(piece?.[0] ?? "");
const isRow = (piece?: RegExpMatchArray): boolean => /^\p{L}{1,2}$/u.test(piece?.[0] ?? "");
const areJoined = (first: RegExpMatchArray, second: RegExpMatchArray): boolean =>
  (first.index ?? 0) + first[0].length === second.index;

/** The marks that would otherwise be read as words. */
const DASH = "[-–—ー&?]";
const DASHED_SQUARE = new RegExp(
  `(?<![\\p{L}\\d])(?:([a-z]{1,2}) ?${DASH} ?(\\d+)|(\\d+)${DASH}([a-z]{1,2})\\b)`,
  "giu",
);

/** The dash in "B-2" or "2-B" belongs to the square, and does not join a ship's ends. */
function withoutInnerDashes(text: string): string {
  return text.replace(DASHED_SQUARE, (_, row, column, columnFirst, rowLast) =>
    row ? `${row} ${column}` : columnFirst + rowLast,
  );
}

export function tokensIn(text: string, rules: Rules): Token[] {
  const pieces = [...withoutInnerDashes(text.normalize("NFKC")).matchAll(/\p{L}+|\d+|[-–—&?]|\.\./gu)];
  const tokens: Token[] = [];
  for (let at = 0; at < pieces.length; at++) {
    const square = squareAmong(pieces.slice(at, at + 3), tokens.at(-1), rules);
    const token = square ?? wordToken(pieces[at][0], rules);
    if (square) at++;
    const [head, dash] = tokens.slice(-2);
    if (token.kind === "square" && dash?.kind === "to" && head.kind === "square")
      tokens.splice(-2, 2, { kind: "ends", squares: [head.square, token.square] });
    else if (token.kind !== "filler") tokens.push(token);
  }
  return tokens.filter(({ kind }) => kind !== "to");
}

/** The square that the first two pieces spell, if they are not a word and a size, or a number and another square. */
function squareAmong(
  [first, second, third]: readonly RegExpMatchArray[],
  before: Token | undefined,
  rules: Rules,
): Token | undefined {
  const lettersFirst = isRow(first) && isNumber(second);
  if (!lettersFirst && !(isNumber(first) && isRow(second))) return undefined;
  const joined = areJoined(first, second);
  if (!lettersFirst && !joined && isNumber(third)) return undefined;
  const [letters, digits] = lettersFirst ? [first[0], second[0]] : [second[0], first[0]];
  const word = WORDS.get(letters.toLowerCase());
  // "E5 h 3", "E5 s2" and "E5 sunk a 3" all end in a size.
  const isResult = word?.kind === "result" && before?.kind === "square";
  const isArticle = letters === "a" && before?.kind === "result" && !third;
  const square = (): SquareName => formatSquare(parseSquare(letters + digits, rules));
  if ((isResult || (word?.kind === "filler" && !joined)) && refusalFrom(square)) return undefined;
  const token = { kind: "square", square: square() } as const;
  const isWord = word && !joined && (letters.length > 1 || (lettersFirst && (isResult || isArticle)));
  return isWord ? undefined : token;
}

function wordToken(word: string, { fleet }: Rules): Token {
  if (/^\d/.test(word)) return { kind: "number", size: Number(word) };
  const token = WORDS.get(word) ?? WORDS.get(word.toLowerCase());
  // Hasbro's fleet has no ship of 1, and calls one of 3 a submarine.
  if (token?.kind === "ship" && token.size === 1 && !fleet.includes(1) && fleet.includes(3))
    return { ...token, size: 3 };
  if (token) return token;
  throw new Refusal(
    "bad-answer",
    `${quote(word)} is not a square or an answer: write as in "B2 miss", "B2 hit" or "B2 sunk 2"`,
  );
}
