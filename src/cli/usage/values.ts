/** Parsers for the values of flags. Each throws the advice that commander prints. */
import { InvalidArgumentError } from "commander";
import type { Board } from "../../game/board/square.ts";
import { LIMITS } from "../../game/rule-fields.ts";

export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  const range =
    most === Number.MAX_SAFE_INTEGER ? (least < 0 ? "" : `, ${least} or more`) : ` from ${least} to ${most}`;
  return (text) => {
    const number = /^\s*-?\d+\s*$/.test(text) ? Number(text) : Number.NaN;
    if (number >= least && number <= most) return number;
    throw new InvalidArgumentError(`Give a whole number${range}.`);
  };
}

/** The longest that a timer can wait. */
const MOST_MS = 2 ** 31 - 1;

/** A bare number is in milliseconds, unless it is so small that seconds may have been meant. */
export function milliseconds(text: string): number {
  const [, digits, unit] = /^(\d*\.?\d+)\s*(ms|s)?$/.exec(text.trim().toLowerCase()) ?? [];
  const number = Number(digits);
  if (!unit && number > 0 && number < 100)
    throw new InvalidArgumentError(
      `That is ambiguous: give ${digits}s for seconds, or ${digits}ms for milliseconds.`,
    );
  const time = Math.round(unit === "s" ? number * 1000 : number);
  if (number === 0 || (time >= 1 && time <= MOST_MS)) return time;
  throw new InvalidArgumentError("Give a time such as 60s or 500ms, from 1ms to 24 days, or 0 for no limit.");
}

export function boardSize(text: string): Board {
  const [, rows, columns = rows] = /^(\d+)(?:\s*[x×]\s*(\d+))?$/i.exec(text.trim()) ?? [];
  const extent = wholeNumber(...LIMITS.extent);
  if (!rows) throw new InvalidArgumentError("Give ROWSxCOLUMNS, as in 8x12, or one number.");
  return { rows: extent(rows), columns: extent(columns) };
}

export function fleetSizes(text: string): number[] {
  const sizes = text.trim().split(/\s*,\s*|\s+/);
  if (sizes.length > LIMITS.ships[1] || !sizes.every((size) => /^\d+$/.test(size)))
    throw new InvalidArgumentError(`Give ${LIMITS.ships.join(" to ")} ship sizes, as in 5,4,3.`);
  return sizes.map(wholeNumber(...LIMITS.size));
}

export function shard(text: string): [part: number, parts: number] {
  const [part, parts] = /^(\d+)\/(\d+)$/.exec(text.trim())?.slice(1).map(Number) ?? [];
  if (!(part >= 1 && part <= parts))
    throw new InvalidArgumentError("Give K/N, with K from 1 to N, as in 2/4.");
  return [part, parts];
}

/** For a flag that may be given more than once. */
export function repeated(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, text];
}

/** An empty `--wrap`, as from a variable that is not set, would run the bots with no sandbox. */
export function wrapper(text: string): string {
  if (text.trim() === "") throw new InvalidArgumentError('Give a command, as in "sh sandbox.sh".');
  return text;
}

export function codeWord(text: string): string {
  if (text.trim() === "" || text.length > 200)
    throw new InvalidArgumentError("Give a word of up to 200 characters.");
  return text;
}

export function webAddress(text: string): string {
  if (!/^https?:\/\/[^#?]+$/i.test(text) || !URL.canParse(text))
    throw new InvalidArgumentError("Give an address such as https://example.com/battle/, without ? or #.");
  return new URL(text).href;
}
