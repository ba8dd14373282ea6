/** What is remembered: the forms' answers, the person's name, and attempts at daily games. Losing it costs nothing, so no failure here stops a game. */
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { decode } from "../../log/decode.ts";
import { parseJson } from "../../log/records.ts";
import { textsIn } from "../../log/validate.ts";
import { readBytes, replaceWhole } from "./files.ts";
import { dataFolder } from "./saved.ts";

// Not a .json file, which `verify` would take for a log.
const path = (): string => join(dataFolder(), ".settings");

export function loadSettings(): Record<string, string> {
  try {
    return textsIn(parseJson(decode(readBytes(path()))));
  } catch {
    return {};
  }
}

export function saveSettings(changes: Readonly<Record<string, string>>): void {
  try {
    mkdirSync(dataFolder(), { recursive: true });
    replaceWhole(path(), `${JSON.stringify({ ...loadSettings(), ...changes })}\n`);
  } catch {
    // The game's own log will name the cause, if the folder cannot be written to.
  }
}
