/** Writing an export over a file that may be someone's game. */
import { existsSync, fstatSync, type Stats, statSync, writeFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { type GameEvent, PLAYERS } from "../../game/events.ts";
import { Refusal } from "../../game/refusal.ts";
import { viewOf } from "../../game/view.ts";
import { decode } from "../../log/decode.ts";
import { parseReading } from "../../log/parse.ts";
import { EVENT_TYPES } from "../../log/validate.ts";
import { onDisk, readBytes, replaceWhole } from "./files.ts";
import { LockedFile } from "./lock.ts";
import { SECRETS_SUFFIX, secretsPath } from "./secrets-file.ts";

export interface Export {
  readonly text: string;
  readonly isLog: boolean;
  /** The log that it was made from, which may be `-`. */
  readonly source?: { readonly file: string; readonly events: readonly GameEvent[] };
}

/** Writes the file whole or not at all, and never at the cost of a game. */
export function writeExport(path: string, made: Export): void {
  onDisk("write", path, () => {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (!existing) return replaceWhole(path, made.text);
    // A pipe or a device holds nothing to lose, and cannot be renamed over.
    if (!existing.isFile()) return writeFileSync(path, made.text);
    // Held to the end, so that no one can resume the game in between.
    const file = LockedFile.open(path);
    try {
      const reason = whyKeep(file.realPath, existing, made);
      if (reason) throw new Refusal("unwritable", `${path} ${reason}: choose another name for --out`);
      file.replace(made.text, existing.mode);
    } finally {
      file.close();
    }
  });
}

function whyKeep(path: string, existing: Stats, made: Export): string | undefined {
  const bytes = readBytes(path);
  if (isSource(existing, bytes, made)) return "is the log itself";
  if (existsSync(secretsPath(path))) return "is a network game that is still to be finished";
  if (path.endsWith(SECRETS_SUFFIX) && bytes.includes('"salt"')) return "holds the secrets of a network game";
  return !made.isLog && looksLikeLog(bytes)
    ? "is a game's log, which a page or picture may not replace"
    : undefined;
}

function isSource(existing: Stats, bytes: Buffer, { text, source }: Export): boolean {
  if (!source) return false;
  const origin = source.file === "-" ? fstatSync(0) : statSync(source.file);
  // What came through a pipe can be known only by its content.
  const piped =
    !origin.isFile() &&
    !bytes.equals(Buffer.from(text)) &&
    isPartOf(source.events, parseReading(bytes).events);
  return piped || (origin.ino === existing.ino && origin.dev === existing.dev);
}

/** On its way through a pipe, a log may have been cut short or reduced to one player's view. */
function isPartOf(part: readonly GameEvent[], log: readonly GameEvent[]): boolean {
  return [log, ...PLAYERS.map((player) => viewOf(log, player))].some((events) =>
    isDeepStrictEqual(events.slice(0, part.length), part),
  );
}

/** Generous, since a damaged log can still be rescued. */
function looksLikeLog(bytes: Buffer): boolean {
  const { text } = decode(bytes);
  return !/^\s*</.test(text) && EVENT_TYPES.some((type) => text.includes(`"${type}"`));
}
