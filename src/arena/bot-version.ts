/** Digests that tell whether an entrant is still the program that played its earlier games. */

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { delimiter, dirname, isAbsolute, join, resolve, sep } from "node:path";
import type { StoredEntrant } from "../../schemas/generated/types.ts";
import { unlessFailing } from "../game/tasks.ts";
import { kindOfPath, type Launch } from "../players/bots/launch.ts";
import type { AgentProgram } from "../players/bots/named.ts";
import { IGNORED_NAMES } from "./entrants/submissions.ts";
import { digestOf } from "./seeds.ts";

export type BotVersion = Pick<StoredEntrant, "version" | "dataFiles">;

const SOURCE_FILE = /(^|[/\\])run$|\.(py|[cm]?js|ts|sh|cmd|bat|rb|pl|php|lua|java|kt|cs|c|h|cpp|rs|go|hs)$/i;
/** For a larger file, only the size goes into the digest. */
const MOST_BYTES = 16 * 2 ** 20;
/** A language model's bot is another player when this variable names another model. */
const MODEL = "LLM_MODEL";

/**
 * Covers the command, the files that it names, every file in the bot's folder, and its model. A folder that holds any
 * of the `others` (the logs, the roster, other bots) is not the bot's own, and is not searched.
 */
export function versionOf(program: AgentProgram, others: readonly string[]): BotVersion {
  if (typeof program === "string") return { version: program };
  const { command, folder } = program;
  const isOwn = folder && !others.some((path) => (resolve(path) + sep).startsWith(folder + sep));
  const files = [...filesNamedIn(program), ...(isOwn ? filesIn(folder) : [])];
  const digests = files.sort().map((file) => [file, digestOfFile(program, file)]);
  const code = digests.filter(([file]) => SOURCE_FILE.test(file));
  const data = digests.filter(([file]) => !SOURCE_FILE.test(file));
  const model = process.env[MODEL]?.trim();
  const usesModel = model && code.some(([file]) => contentsOf(program, file)?.includes(MODEL));
  const parts = code.length > 0 ? [command, code, ...(usesModel ? [model] : [])] : [command];
  return {
    version: parts.map((part) => digestOf(part).slice(0, 8)).join("-"),
    dataFiles: data.length > 0 ? Object.fromEntries(data) : undefined,
  };
}

/**
 * The part of a bot that differs between two versions, if any. A bot whose code or model is not on this machine has
 * not changed, so its folder of logs can still be read there.
 */
export function changeBetween(before: string, now: string): string | undefined {
  if (before === now || before.startsWith(`${now}-`)) return undefined;
  const [, commandAndCode] = /^(\w{8}-\w{8})-\w{8}$/.exec(now) ?? [];
  return commandAndCode && before.startsWith(commandAndCode) ? MODEL : "its command or its code";
}

export function changedDataFiles(
  program: AgentProgram | undefined,
  { dataFiles = {} }: BotVersion,
): string[] {
  if (typeof program !== "object") return [];
  return Object.keys(dataFiles).filter(
    (file) => ![dataFiles[file], ""].includes(digestOfFile(program, file)),
  );
}

/** A data file that changed during the run was written by the bot itself, and is no longer watched. */
export function withoutWrittenFiles<Entrant extends BotVersion & { program?: AgentProgram }>(
  entrant: Entrant,
): Entrant {
  const written = changedDataFiles(entrant.program, entrant);
  const kept = Object.entries(entrant.dataFiles ?? {}).filter(([file]) => !written.includes(file));
  return written.length > 0 ? { ...entrant, dataFiles: Object.fromEntries(kept) } : entrant;
}

/** Installed programs, such as an interpreter, are not a part of the bot. */
function filesNamedIn({ command, folder = "." }: Launch): string[] {
  const words = command.match(/"[^"]*"|'[^']*'|[^\s"';&|<>=]+/g) ?? [];
  const installed = (process.env.PATH ?? "").split(delimiter).filter(isAbsolute);
  return words
    .map((word) => word.replace(/^["']|["']$/g, ""))
    .filter((word) => kindOfPath(resolve(folder, word)) === "file" && !installed.includes(dirname(word)));
}

function filesIn(folder: string, within = ""): string[] {
  return (unlessFailing(() => readdirSync(join(folder, within), { withFileTypes: true })) ?? [])
    .filter(({ name }) => !IGNORED_NAMES.test(name))
    .flatMap((entry) =>
      entry.isDirectory() ? filesIn(folder, `${within}${entry.name}/`) : within + entry.name,
    );
}

/** Empty for a file that is gone or cannot be read, since that must not stop a contest. */
function digestOfFile(program: Launch, file: string): string {
  const contents = contentsOf(program, file);
  return contents === undefined ? "" : createHash("sha256").update(contents).digest("hex").slice(0, 12);
}

function contentsOf({ folder = "." }: Launch, file: string): Buffer | string | undefined {
  return unlessFailing(() => {
    const path = resolve(folder, file);
    const stats = statSync(path);
    return stats.isFile() && stats.size <= MOST_BYTES ? readFileSync(path) : String(stats.size);
  });
}
