import { renameSync, rmSync, writeFileSync } from "node:fs";
import { isSecrets } from "../../schemas/generated/validators.js";
import type { Secrets } from "../core/events.ts";
import { Refusal } from "../core/refusal.ts";
import { parseJson } from "../log/records.ts";
import { validate } from "../log/validate.ts";
import { onDisk, readBytes } from "./files.ts";
import { secretsPath } from "./saved.ts";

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
