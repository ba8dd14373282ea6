/** A run's seed is secret. All that follows from it goes through SHA-256, so no log leads back to it or to another game. */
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
