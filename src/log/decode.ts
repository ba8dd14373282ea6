import { isUtf8 } from "node:buffer";

export interface Decoded {
  /** Without a byte-order mark. */
  readonly text: string;
  readonly utf16: boolean;
  /** Whether some bytes were no UTF-8, and stand as U+FFFD in the text. */
  readonly mangled: boolean;
}

const ESCAPE = [...Buffer.from("\\ufffd")];

/** Text from UTF-8 or UTF-16 of either byte order, with or without a byte-order mark. */
export function decode(input: string | Uint8Array): Decoded {
  if (typeof input === "string") return { text: withoutMark(input), utf16: false, mangled: false };
  const bytes = Buffer.from(input.buffer, input.byteOffset, input.byteLength);
  const [first, second] = bytes;
  // JSON opens with an ASCII character, so one zero byte gives UTF-16 away.
  const little = (first === 0xff && second === 0xfe) || (first > 0 && second === 0);
  const big = (first === 0xfe && second === 0xff) || (first === 0 && second > 0);
  if (!little && !big) {
    const mangled = !isUtf8(bytes);
    return {
      text: withoutMark((mangled ? escapeReplacements(bytes) : bytes).toString()),
      utf16: false,
      mangled,
    };
  }
  const whole = Buffer.from(bytes.subarray(0, bytes.length & ~1));
  return {
    text: withoutMark((big ? whole.swap16() : whole).toString("utf16le")),
    utf16: true,
    mangled: false,
  };
}

/** Writes each real U+FFFD as a JSON escape, so that the character itself marks only bad bytes. */
function escapeReplacements(bytes: Buffer): Buffer {
  // Byte by byte, because `replaceAll` runs out of memory on millions of matches.
  const escaped = Buffer.allocUnsafe(2 * bytes.length);
  let length = 0;
  for (let at = 0; at < bytes.length; at++) {
    if (bytes[at] === 0xef && bytes[at + 1] === 0xbf && bytes[at + 2] === 0xbd) {
      for (const byte of ESCAPE) escaped[length++] = byte;
      at += 2;
    } else escaped[length++] = bytes[at];
  }
  return escaped.subarray(0, length);
}

function withoutMark(text: string): string {
  return text.startsWith("\ufeff") ? text.slice(1) : text;
}
