/** A run's seed is secret. Every other seed is a SHA-256 digest of it, so a log reveals neither it nor any other game. */
import { createHash, randomBytes } from "node:crypto";

export function digestOf(...parts: readonly unknown[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex");
}

/** `given` is the number from `--seed`. */
export function runSeedFrom(given?: number): string {
  return given === undefined ? randomBytes(32).toString("hex") : digestOf("arena", given);
}

export function runIdOf(runSeed: string): string {
  return digestOf(runSeed, "id").slice(0, 12);
}

/** 52 bits, which a JSON number holds exactly. */
export function seedFor(runSeed: string, ...purpose: readonly (string | number)[]): number {
  return Number.parseInt(digestOf(runSeed, ...purpose).slice(0, 13), 16);
}
