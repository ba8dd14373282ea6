import { existsSync, lstatSync, realpathSync, rmSync } from "node:fs";
import { isSecrets } from "../../../schemas/generated/validators.js";
import type { Secrets } from "../../game/events.ts";
import { asRefusal, Refusal } from "../../game/refusal.ts";
import { decode } from "../../log/decode.ts";
import { parseJson } from "../../log/records.ts";
import { validate } from "../../log/validate.ts";
import { onDisk, readBytes, replaceWhole } from "./files.ts";

export const SECRETS_SUFFIX = ".secret";

/** The owner-only file beside the log of a network game, or beside the log that a link leads to. */
export function secretsPath(log: string): string {
  return (existsSync(log) && lstatSync(log).isSymbolicLink() ? realpathSync(log) : log) + SECRETS_SUFFIX;
}

export function saveSecrets(log: string, secrets: Secrets): void {
  const path = secretsPath(log);
  onDisk("write", path, () => replaceWhole(path, `${JSON.stringify(secrets)}\n`, 0o600));
}

export function loadSecrets(log: string): Secrets {
  const path = secretsPath(log);
  if (!existsSync(path))
    throw new Refusal(
      "hidden-fleet",
      `${log} is a network game, and its ${SECRETS_SUFFIX} file is gone: put that beside it`,
    );
  const value = parseJson(decode(readBytes(path)));
  try {
    return validate(isSecrets, value);
  } catch (error) {
    throw new Refusal("schema", `${path} is damaged: ${asRefusal(error).message}`);
  }
}

export function dropSecrets(log: string): void {
  rmSync(secretsPath(log), { force: true });
}
