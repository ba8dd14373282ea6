/** The forms' last answers, the person's name, and attempts at daily games. A failure to read or write them never stops a game. */

import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { unlessFailing } from "../../game/tasks.ts";
import { decode } from "../../log/decode.ts";
import { parseJson } from "../../log/records.ts";
import { textsIn } from "../../log/validate.ts";
import { readBytes, replaceWhole } from "./files.ts";
import { dataFolder } from "./saved.ts";

// Not a .json file, which `verify` would take for a log.
const path = (): string => join(dataFolder(), ".settings");

export function loadSettings(): Record<string, string> {
  return textsIn(unlessFailing(() => parseJson(decode(readBytes(path())))));
}

export function saveSettings(changes: Readonly<Record<string, string>>): void {
  unlessFailing(() => {
    mkdirSync(dataFolder(), { recursive: true });
    replaceWhole(path(), `${JSON.stringify({ ...loadSettings(), ...changes })}\n`);
  });
}
