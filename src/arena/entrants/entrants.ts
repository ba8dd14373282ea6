/** Who takes part: from the words of a command line, a roster, or a folder of submissions. */

import { basename, dirname, resolve } from "node:path";
import { asRefusal, quote, Refusal } from "../../game/refusal.ts";
import { shortened } from "../../game/text.ts";
import { readBytes } from "../../platform/node/files.ts";
import { LONGEST_NAME } from "../../players/agent.ts";
import { commandForFile, kindOfPath } from "../../players/bots/launch.ts";
import { type AgentProgram, programNamed } from "../../players/bots/named.ts";
import { isOpponent } from "../../players/roster.ts";
import {
  labelOf,
  labelOfCommand,
  lookalikeKey,
  markReservedName,
  whyNotName,
  withRepeatsNumbered,
} from "./names.ts";
import { parseRoster, type RosterRow } from "./roster-file.ts";
import { type SandboxFlags, withSandboxes } from "./sandbox.ts";
import { startingFileIn, submissionsIn } from "./submissions.ts";

export interface Entrant {
  /** Identifies it in the names of logs, and from run to run. */
  readonly label: string;
  /** The name that the organiser gave it. Without one, it plays under the name that it declares. */
  readonly name?: string;
  /** How it was asked for, which tells apart two bots that declare one name. */
  readonly word?: string;
  /** What to start. Without a program it plays no more games, but those that it has played count. */
  readonly program?: AgentProgram;
  /** Why it has no program. */
  readonly problem?: string;
  /** Whether it has a given name or comes from a roster. If such an entrant cannot start, the others play without it. */
  readonly listed?: boolean;
}

export interface EntrantFlags extends SandboxFlags {
  readonly roster?: string;
}

/** An entrant before it has a label. `source` is where the organiser would change its name. */
type Entry = Omit<Entrant, "label"> & { readonly source?: string };

/** The agents on the command line come first, so that one of them can run a gauntlet of a roster. */
export function entrantsFrom(words: readonly string[], flags: EntrantFlags): Entrant[] {
  const { roster, out } = flags;
  const entries = [
    ...words.flatMap((word) => entriesOfWord(word, out)),
    ...(roster === undefined ? [] : entriesOfRoster(roster, out)),
  ].map((entry) => ({ ...entry, name: entry.name?.normalize().replace(/\s+/g, " ").trim() }));
  if (entries.length === 0)
    throw new Refusal("usage", "name an agent, a folder of submissions, or a --roster");
  checkNames(entries);
  const labels = withRepeatsNumbered(
    entries.map(({ name, word = "", program }) =>
      name ? labelOf(name) : typeof program === "string" ? program : labelOfCommand(word),
    ),
  );
  return withSandboxes(entries, flags).map(({ source, ...entry }, place) => ({
    ...entry,
    label: labels[place],
  }));
}

function checkNames(entries: readonly Entry[]): void {
  const seen = new Map<string, string>();
  for (const { name, program, source } of entries) {
    const own = name ?? (typeof program === "string" ? program : undefined);
    if (own === undefined) continue;
    const twin = seen.get(lookalikeKey(own));
    seen.set(lookalikeKey(own), own);
    if (name === undefined && twin === own && !entries.some((entry) => entry.name === own)) continue;
    const problem =
      (own === program ? undefined : whyNotName(own)) ??
      (twin && (twin === own ? "is given twice" : `is too like ${quote(twin)}`));
    if (problem)
      throw new Refusal(
        "usage",
        `${source ? `${source}: ` : ""}the name ${quote(own)} ${problem}: choose another`,
      );
  }
}

function entriesOfWord(word: string, out?: string): Entry[] {
  if (!isOpponent(word) && kindOfPath(word) === "folder") return entriesOfFolder(word, out);
  const [name, agent] = nameAndAgent(word, ".");
  if (name === undefined) return [{ word, program: programNamed(word) }];
  if (!isOpponent(agent) && kindOfPath(agent) === "folder") return [submission(name, agent)];
  return [{ name, listed: true, program: programNamed(agent) }];
}

/** A command or a path may hold a `=` of its own. */
function nameAndAgent(word: string, from: string): [name: string | undefined, agent: string] {
  const at = word.indexOf("=");
  const isWhole = at < 0 || word.startsWith("exec:") || kindOfPath(resolve(from, word));
  return isWhole ? [undefined, word] : [word.slice(0, at), word.slice(at + 1).trim()];
}

/** One submission, or a folder of them. */
function entriesOfFolder(folder: string, out?: string): Entry[] {
  const paths = submissionsIn(folder, out);
  if (!paths) return [submission(basename(resolve(folder)), folder)];
  // The organiser did not choose these names, and one of them should not stop the contest.
  const nameOf = (path: string): string => markReservedName(shortened(basename(path), LONGEST_NAME), []);
  return paths.map((path) => submission(nameOf(path), path));
}

function submission(name: string | undefined, folder: string): Entry {
  return inFolder({ name, source: folder, listed: true }, folder);
}

/** `given` is a file of the folder, or else a line for the shell. */
function inFolder(entry: Entry, folder: string, given?: string): Entry {
  try {
    const command = given ?? startingFileIn(folder);
    const isFile = kindOfPath(resolve(folder, command)) === "file";
    const program = { command: isFile ? commandForFile(command, folder) : command, folder: resolve(folder) };
    return { ...entry, program };
  } catch (error) {
    return { ...entry, problem: asRefusal(error).message };
  }
}

function entriesOfRoster(file: string, out?: string): Entry[] {
  if (kindOfPath(file) === "folder") return entriesOfFolder(file, out);
  const rows = parseRoster(readBytes(file), file);
  if (rows.length === 0)
    throw new Refusal("usage", `${file} lists no entrant: give each a line, as in "Ada,python3 bot.py,ada"`);
  return rows.map((row) => ({
    ...entryOfRow(row, dirname(file)),
    source: `${file}:${row.line}`,
    listed: true,
  }));
}

/** Paths count from the roster's own folder, `from`. */
function entryOfRow(row: RosterRow, from: string): Entry {
  const [name, agent] = "word" in row ? nameAndAgent(row.word, from) : [row.name || undefined, row.command];
  if (isOpponent(agent)) return { name, word: agent, program: agent };
  const given = "word" in row ? "" : row.folder;
  // A roster that was written on Windows has its slashes the other way.
  const spellings = [given, given.replaceAll("\\", "/")].map((path) => resolve(from, path));
  const folder = spellings.find((path) => kindOfPath(path) === "folder");
  const entry = { name, word: given ? `${agent} in ${given}` : agent };
  if (!folder) return { ...entry, problem: `there is no folder ${spellings[0]}` };
  if (!agent && !given) return { ...entry, problem: "the roster gives no command for it" };
  const path = resolve(folder, agent);
  if (kindOfPath(path) === "folder") return submission(name ?? basename(path), path);
  return inFolder(entry, folder, agent.replace(/^exec:\s*/, ""));
}
