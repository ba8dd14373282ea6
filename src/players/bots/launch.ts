/** How a bot is started. */

import { closeSync, openSync, readSync, statSync } from "node:fs";
import { extname, resolve } from "node:path";
import { Refusal } from "../../game/refusal.ts";
import { unlessFailing } from "../../game/tasks.ts";

export interface Launch {
  /** For the shell. */
  readonly command: string;
  /** Its working folder, as an absolute path, if that is not ours. */
  readonly folder?: string;
  /** A command, such as a sandbox, which is given the bot's as further arguments. */
  readonly wrap?: string;
  /** Folders inside its own that it must not see, as relative paths. */
  readonly hidden?: readonly string[];
  /** Each process works in a temporary copy of the folder, so that nothing it writes there lasts. */
  readonly inCopy?: boolean;
}

export interface ShellLine {
  readonly line: string;
  readonly cwd?: string;
  readonly env?: NodeJS.ProcessEnv;
}

/** A wrapper starts in our own folder, so that a file of the same name in a bot's cannot replace it. */
export function shellLineOf({ command, folder, wrap, hidden = [] }: Launch): ShellLine {
  const home = folder ?? process.cwd();
  const line = isWindows() ? forWindowsShell(command, home) : command;
  if (!wrap) return { line, cwd: folder };
  const inner = isWindows()
    ? `cmd /d /s /c "cd /d "${home}" && ${line}"`
    : `sh -c 'cd "$0" && exec sh -c "$1"' ${shellWord(home)} ${shellWord(line)}`;
  const env = {
    BATTLE_BOT_FOLDER: home,
    BATTLE_BOT_HIDDEN: hidden.join("\n"),
    BATTLE_NODE: process.execPath,
  };
  return { line: `${wrap.trim()} ${inner}`, env: { ...process.env, ...env } };
}

/** cmd.exe takes a `/` in a program's path for the start of an option, and knows no `#!` line. */
function forWindowsShell(command: string, folder: string): string {
  return command.replace(/^"[^"]+"|^\S+/, (word) => {
    const file = word.replaceAll('"', "");
    const isFile = kindOfPath(resolve(folder, file)) === "file";
    return isFile ? commandForFile(file, folder) : word.replaceAll("/", "\\");
  });
}

function isWindows(): boolean {
  return process.platform === "win32";
}

export function shellWord(word: string): string {
  if (/^[\w./:@+-]+$/.test(word)) return word;
  return isWindows() ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}

export function kindOfPath(path: string): "file" | "folder" | undefined {
  const stats = unlessFailing(() => statSync(path));
  return stats?.isDirectory() ? "folder" : stats?.isFile() ? "file" : undefined;
}

/** The command that runs files with this one's extension. */
export function interpreterOf(file: string): string | undefined {
  const interpreters: Record<string, string> = {
    ".py": isWindows() ? "python" : "python3",
    ".js": "node",
    ".mjs": "node",
    ".cjs": "node",
    ".java": "java",
    ".jar": "java -jar",
    ".rb": "ruby",
    ".pl": "perl",
    ".php": "php",
    ".lua": "lua",
    ".sh": "sh",
  };
  return interpreters[extname(file).toLowerCase()];
}

/**
 * The command that runs a file, from a working folder. A script that came through a zip file or from Windows has
 * lost its permission to run, or has a first line that the system misreads, so that line is obeyed here.
 */
export function commandForFile(file: string, folder = "."): string {
  const path = resolve(folder, file);
  const spelt = /^(\.{0,2}[/\\]|\w:)/.test(file) ? file : `./${file}`;
  const start = startOf(path);
  if (/^\ufffd{2}.?\0/s.test(start)) throw new Refusal("bot", `${file} is in UTF-16: save it as UTF-8`);
  const [, firstLine] = /^\ufeff?#!(.*)/.exec(start) ?? [];
  const byExtension = interpreterOf(file);
  if (isWindows()) {
    // The path in a `#!` line means nothing there, but the program's name does.
    const named = firstLine?.replace(/^\s*\S*\/(env\s+(-S\s+)?)?/, "").replace(/^python3/, "python");
    return `${byExtension ?? named ?? ""} ${shellWord(spelt.replaceAll("/", "\\"))}`.trim();
  }
  const word = shellWord(spelt);
  const runsAsItIs = isExecutable(path) && !/^\ufeff|^.*\r/.test(start);
  if (runsAsItIs && (firstLine || !byExtension)) return word;
  const words = (firstLine ?? byExtension ?? "sh").trim().split(/\s+/);
  // A shell would take a byte-order mark, and each carriage return, for a part of a command.
  const isShell = /\b(ba|da|z)?sh$/.test(words.findLast((each) => !each.startsWith("-")) ?? "");
  const from = start.startsWith("\ufeff") ? 4 : 1;
  if (isShell && (from > 1 || start.includes("\r\n")))
    return `exec ${words.map(shellWord).join(" ")} -c "$(tail -c +${from} ${word} | tr -d '\\r')" ${word}`;
  return start.includes("\0") && !byExtension ? word : [...words.map(shellWord), word].join(" ");
}

/** Whether a file says how it is to be run. */
export function isRunnable(path: string): boolean {
  return isWindows() || isExecutable(path) || !!interpreterOf(path) || /^\ufeff?#!/.test(startOf(path));
}

function isExecutable(path: string): boolean {
  return (statSync(path).mode & 0o111) !== 0;
}

/** Empty if the file cannot be read. The shell then says why, when it tries to run it. */
function startOf(path: string): string {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, "r");
    const bytes = Buffer.alloc(256);
    return bytes.toString("utf8", 0, readSync(descriptor, bytes));
  } catch {
    return "";
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
