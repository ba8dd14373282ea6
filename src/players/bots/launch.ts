/** How a bot is started. */
import { closeSync, openSync, readSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { Refusal } from "../../game/refusal.ts";
import { onDisk } from "../../platform/node/files.ts";

export interface Launch {
  /** For the shell. */
  readonly command: string;
  /** Its working folder, as an absolute path, if that is not ours. */
  readonly folder?: string;
  /** The organiser's command, which is given the bot's as further arguments. */
  readonly wrap?: string;
}

export interface ShellLine {
  readonly line: string;
  readonly cwd?: string;
  readonly env?: NodeJS.ProcessEnv;
}

/** A wrapper starts in our own folder, so that a file of the same name in a bot's cannot stand in for it. */
export function shellLineOf({ command, folder, wrap }: Launch): ShellLine {
  if (!wrap) return { line: command, cwd: folder };
  const home = folder ?? process.cwd();
  const inner =
    process.platform === "win32"
      ? `cmd /d /s /c "cd /d "${home}" && ${command}"`
      : `sh -c 'cd "$0" && exec sh -c "$1"' ${shellWord(home)} ${shellWord(command)}`;
  return { line: `${wrap.trim()} ${inner}`, env: { ...process.env, BATTLE_BOT_FOLDER: home } };
}

export function shellWord(word: string): string {
  if (/^[\w./:@+-]+$/.test(word)) return word;
  return process.platform === "win32" ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}

export function kindOfPath(path: string): "file" | "folder" | undefined {
  try {
    const stats = statSync(path);
    return stats.isDirectory() ? "folder" : stats.isFile() ? "file" : undefined;
  } catch {
    return undefined;
  }
}

/**
 * The command that runs a file, from a working folder. A script that came through a zip file or from Windows has
 * lost its permission to run, or has a first line that the system misreads, so that line is obeyed here.
 */
export function commandForFile(file: string, folder = "."): string {
  const path = resolve(folder, file);
  const word = shellWord(/^(\.{0,2}[/\\]|\w:)/.test(file) ? file : `./${file}`);
  if (process.platform === "win32") return word;
  const start = onDisk("read", path, () => startOf(path));
  const [, interpreter] = /^\ufeff?#!(.*)/.exec(start) ?? [];
  if (/^\ufffd{2}.?\0/s.test(start)) throw new Refusal("bot", `${file} is in UTF-16: save it as UTF-8`);
  const isExecutable = (statSync(path).mode & 0o111) !== 0;
  if (isExecutable && !/^\ufeff|^.*\r/.test(start)) return word;
  const words = interpreter?.trim().split(/\s+/) ?? ["sh"];
  // A shell would take a byte-order mark, and each carriage return, for a part of a command.
  const isShell = /\b(ba|da|z)?sh$/.test(words.findLast((each) => !each.startsWith("-")) ?? "");
  const from = start.startsWith("\ufeff") ? 4 : 1;
  if (isShell && (from > 1 || start.includes("\r\n")))
    return `exec ${words.map(shellWord).join(" ")} -c "$(tail -c +${from} ${word} | tr -d '\\r')" ${word}`;
  return start.includes("\0") ? word : [...words.map(shellWord), word].join(" ");
}

/** Whether a file says how it is to be run. */
export function isRunnable(path: string): boolean {
  if (process.platform === "win32" || (statSync(path).mode & 0o111) !== 0) return true;
  return /^\ufeff?#!/.test(onDisk("read", path, () => startOf(path)));
}

function startOf(path: string): string {
  const descriptor = openSync(path, "r");
  try {
    const bytes = Buffer.alloc(256);
    return bytes.toString("utf8", 0, readSync(descriptor, bytes));
  } finally {
    closeSync(descriptor);
  }
}
