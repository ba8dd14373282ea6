import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import { renameSync, rmSync, writeFileSync } from "node:fs";
import { isSecrets } from "../../schemas/generated/validators.js";
import { drawSeed, pick } from "../core/chance.ts";
import type { Secrets } from "../core/events.ts";
import { Refusal } from "../core/refusal.ts";
import { onDisk, readBytes } from "../disk/files.ts";
import { secretsPath } from "../disk/saved.ts";
import { secureChance } from "../engine/secure-chance.ts";
import { parseJson } from "../log/records.ts";
import { validate } from "../log/validate.ts";

export const randomHex = (): string => randomBytes(16).toString("hex");

export function newSecrets(known: Pick<Secrets, "you" | "address" | "code" | "token" | "hints">): Secrets {
  return { ...known, salt: randomHex(), seed: drawSeed(secureChance), outbox: [] };
}

/** A word that can be said aloud, and is one of over a hundred thousand million. */
export function madeUpCode(): string {
  const syllable = (): string =>
    pick([..."bdfghklmnprstvz"], secureChance) + pick([..."aeiou"], secureChance);
  return [0, 1, 2].map(() => syllable() + syllable()).join("-");
}

/** In the same time whatever the guess, and in any case of letters. */
export function sameSecret(one: string, other: string): boolean {
  const digest = (text: string): Buffer => createHash("sha256").update(text.trim().toLowerCase()).digest();
  return timingSafeEqual(digest(one), digest(other));
}

export function saveSecrets(log: string, secrets: Secrets): void {
  const path = secretsPath(log);
  onDisk("write", path, () => {
    rmSync(`${path}.part`, { force: true });
    writeFileSync(`${path}.part`, `${JSON.stringify(secrets)}\n`, { flag: "wx", mode: 0o600, flush: true });
    renameSync(`${path}.part`, path);
  });
}

export function loadSecrets(log: string): Secrets {
  const secrets = validate(isSecrets, parseJson(readBytes(secretsPath(log)).toString()));
  if (secrets instanceof Refusal)
    throw new Refusal(secrets.code, `${secretsPath(log)} is damaged: ${secrets.message}`);
  return secrets;
}

export function dropSecrets(log: string): void {
  rmSync(secretsPath(log), { force: true });
}
