import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Secrets } from "../game/events.ts";
import { drawSeed, pick } from "../game/random-source.ts";
import { secureRandom } from "../referee/secure-random.ts";

export const randomHex = (): string => bytesToHex(randomBytes(16));

export function newSecrets(known: Omit<Secrets, "salt" | "seed" | "outbox">): Secrets {
  return { ...known, salt: randomHex(), seed: drawSeed(secureRandom), outbox: [] };
}

/** A code that is easy to say aloud. There are over 10^11 of them. */
export function randomCode(): string {
  const syllable = (): string =>
    pick([..."bdfghklmnprstvz"], secureRandom) + pick([..."aeiou"], secureRandom);
  return [0, 1, 2].map(() => syllable() + syllable()).join("-");
}

/** The same in any case of letters. */
export function digestOf(secret: string): string {
  return bytesToHex(sha256(utf8ToBytes(secret.trim().toLowerCase())));
}

/** Under a fresh salt, the time that the comparison takes says nothing about a guess. */
export function sameSecret(one: string, other: string): boolean {
  const salt = randomHex();
  return digestOf(salt + one.trim()) === digestOf(salt + other.trim());
}
