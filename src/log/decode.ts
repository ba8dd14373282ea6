import { Refusal } from "../game/refusal.ts";

export interface Decoded {
  /** Without a byte-order mark. */
  readonly text: string;
  readonly utf16: boolean;
  /** Whether some bytes were no UTF-8, and stand as U+FFFD in the text. */
  readonly mangled: boolean;
}

const ESCAPE = Array.from("\\ufffd", (character) => character.charCodeAt(0));

/** Text from UTF-8 or UTF-16 of either byte order, with or without a byte-order mark. */
export function decode(input: string | Uint8Array): Decoded {
  if (typeof input === "string") return { text: input.replace(/^\ufeff/, ""), utf16: false, mangled: false };
  const [first, second] = input;
  // JSON opens with an ASCII character, so one zero byte gives UTF-16 away.
  const little = (first === 0xff && second === 0xfe) || (first > 0 && second === 0);
  const big = (first === 0xfe && second === 0xff) || (first === 0 && second > 0);
  if (little || big) {
    const whole = input.subarray(0, input.length & ~1);
    const text = new TextDecoder(big ? "utf-16be" : "utf-16le").decode(whole);
    return { text, utf16: true, mangled: false };
  }
  try {
    return { text: new TextDecoder("utf-8", { fatal: true }).decode(input), utf16: false, mangled: false };
  } catch {
    return { text: new TextDecoder().decode(escapeReplacements(input)), utf16: false, mangled: true };
  }
}

/** Writes each real U+FFFD as a JSON escape, so that the character itself marks only bad bytes. */
function escapeReplacements(bytes: Uint8Array): Uint8Array {
  // Byte by byte, because `replaceAll` runs out of memory on millions of matches.
  const escaped = new Uint8Array(2 * bytes.length);
  let length = 0;
  for (let at = 0; at < bytes.length; at++) {
    if (bytes[at] === 0xef && bytes[at + 1] === 0xbf && bytes[at + 2] === 0xbd) {
      for (const byte of ESCAPE) escaped[length++] = byte;
      at += 2;
    } else escaped[length++] = bytes[at];
  }
  return escaped.subarray(0, length);
}

const MOST_BYTES = 64 * 2 ** 20;

export function whyTooLarge(file: string, bytes: number): Refusal | undefined {
  return bytes > MOST_BYTES
    ? new Refusal("too-large", `cannot read ${file}: it is over the limit of 64 MiB`)
    : undefined;
}
