import { rmSync } from "node:fs";
import { onDisk } from "./files.ts";
import { LogFile } from "./log-file.ts";
import { secretsPath } from "./secrets-file.ts";

/** Refuses a game that is being played. */
export function deleteGame(path: string): void {
  const { file } = LogFile.reopen(path);
  try {
    onDisk("write", path, () => {
      rmSync(path);
      rmSync(secretsPath(path), { force: true });
    });
  } finally {
    file.close();
  }
}
