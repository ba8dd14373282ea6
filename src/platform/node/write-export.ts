/** Writing `--out` over a file that may be someone's game. */
import { existsSync, statSync, writeFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { type GameEvent, PLAYERS } from "../../game/events.ts";
import { Refusal } from "../../game/refusal.ts";
import { viewOf } from "../../game/view.ts";
import { decode } from "../../log/decode.ts";
import { damageIn, parseReading } from "../../log/parse.ts";
import { EVENT_TYPES } from "../../log/validate.ts";
import { createWhole, onDisk, readBytes } from "./files.ts";
import { LockedFile } from "./lock.ts";
import { SECRETS_SUFFIX, secretsPath } from "./secrets-file.ts";

export interface OutFlags {
  readonly out?: string;
  readonly force?: boolean;
}

/** Writes to standard output, or to a file: atomically, and over a game's log only with `--force`. */
export function writeExport(text: string, { out = "-", force }: OutFlags): void {
  if (out === "-") return void process.stdout.write(text);
  onDisk("write", out, () => {
    const existing = statSync(out, { throwIfNoEntry: false });
    if (!existing) return createWhole(out, text);
    // A pipe or a device holds nothing to lose, and cannot be renamed over.
    if (!existing.isFile()) return writeFileSync(out, text);
    // Held to the end, so that no one can resume the game in between.
    const file = LockedFile.open(out);
    try {
      const reason = force ? undefined : whyKeep(file.realPath, text);
      if (reason)
        throw new Refusal("unwritable", `${out} ${reason}: choose another name for --out, or add --force`);
      file.replace(text, existing.mode);
    } finally {
      file.close();
    }
  });
}

function whyKeep(path: string, newText: string): string | undefined {
  const bytes = readBytes(path);
  if (existsSync(secretsPath(path))) return "is a network game that is still to be finished";
  if (path.endsWith(SECRETS_SUFFIX) && bytes.includes('"salt"')) return "holds the secrets of a network game";
  if (!looksLikeLog(decode(bytes))) return undefined;
  const reading = parseReading(bytes);
  if (damageIn(reading)) return "is a game's log that is damaged, but may be mended";
  return isPartOf(reading.events, parseReading(newText).events)
    ? undefined
    : "is a game's log, with events that would be lost";
}

/** A loose test, so that a damaged log is protected too. */
function looksLikeLog(text: string): boolean {
  return !/^\s*</.test(text) && EVENT_TYPES.some((type) => text.includes(`"${type}"`));
}

/** Whether `part` is the start of the log, or of one player's view of it. */
function isPartOf(part: readonly GameEvent[], log: readonly GameEvent[]): boolean {
  const begins = (events: readonly GameEvent[]): boolean =>
    isDeepStrictEqual(events.slice(0, part.length), part);
  return part.length <= log.length && (begins(log) || PLAYERS.some((player) => begins(viewOf(log, player))));
}
