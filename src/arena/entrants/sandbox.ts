/** Keeps other people's bots from the logs, from each other and from the organiser's files. */
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { Refusal } from "../../game/refusal.ts";
import { onDisk } from "../../platform/node/files.ts";
import { type Launch, shellLineOf, shellWord } from "../../players/bots/launch.ts";
import type { AgentProgram } from "../../players/bots/named.ts";

export interface SandboxFlags {
  /** False for `--no-sandbox`. */
  readonly sandbox?: boolean;
  readonly wrap?: string;
  readonly sameFleets?: boolean;
  /** The folder for the logs. */
  readonly out?: string;
}

interface WithProgram {
  readonly program?: AgentProgram;
}

const TRIAL_MS = 60_000;

/** Submissions and the rows of a roster have a folder, and are sandboxed. A command that the organiser typed is not. */
export function withSandboxes<Entry extends WithProgram>(
  entries: readonly Entry[],
  flags: SandboxFlags,
): Entry[] {
  const folders = entries.flatMap((entry) => launchOf(entry)?.folder ?? []);
  const wrap = folders.length > 0 && flags.sandbox !== false ? sandboxUnder(flags.wrap) : flags.wrap;
  const secrets = [...new Set([...folders, ...(flags.out ? [flags.out] : [])])].map(realPathOf);
  return entries.map((entry) => {
    const launch = launchOf(entry);
    if (!launch) return entry;
    if (!launch.folder) return { ...entry, program: { ...launch, wrap: flags.wrap } };
    const home = realPathOf(launch.folder);
    const hidden = secrets.filter((path) => isInside(path, home)).map((path) => relative(home, path));
    return { ...entry, program: { ...launch, wrap, hidden, inCopy: flags.sameFleets } };
  });
}

/** The wrapped bots whose working folder exposes the logs or another entrant. */
export function leakySandboxes<Entry extends WithProgram>(entries: readonly Entry[], out?: string): Entry[] {
  const homes = entries
    .map(launchOf)
    .map((launch) => (launch?.wrap ? realPathOf(launch.folder ?? ".") : undefined));
  const logs = out && realPathOf(out);
  return entries.filter((entry, place) => {
    const home = homes[place];
    if (!home) return false;
    const hidesInner = isSandboxed(entry);
    const others = [logs, ...homes.toSpliced(place, 1)];
    return others.some((path) => path === home || (path && !hidesInner && isInside(path, home)));
  });
}

/** Whether it runs in our own sandbox. */
export function isSandboxed(entry: WithProgram): boolean {
  return !!launchOf(entry)?.wrap?.endsWith(builtInSandbox());
}

function launchOf({ program }: WithProgram): Launch | undefined {
  return typeof program === "object" ? program : undefined;
}

/** The command that sandboxes a bot. If `wrap` is a sandbox already it is used alone, since sandboxes seldom nest. */
function sandboxUnder(wrap?: string): string {
  if (wrap && !whyNoSandbox(wrap)) return wrap;
  const whole = wrap ? `${wrap.trim()} ${builtInSandbox()}` : builtInSandbox();
  const problem = process.platform === "linux" ? whyNoSandbox(whole) : "this is not Linux";
  if (!problem) return whole;
  throw new Refusal(
    "bot",
    `submissions and rosters run in a sandbox, and none works here (${problem}). It needs Linux and bubblewrap ("apt install bubblewrap"). If you trust these bots with all your files, give --no-sandbox`,
  );
}

function builtInSandbox(): string {
  const root = dirname(createRequire(import.meta.url).resolve("battle/package.json"));
  return `sh ${shellWord(join(root, "docs/starters/sandbox.sh"))}`;
}

/** Tests a sandbox, which must run a command in a bot's folder and hide the folder next to it. */
function whyNoSandbox(wrap: string): string | undefined {
  const trial = onDisk("write", tmpdir(), () => mkdtempSync(join(tmpdir(), "battle-trial-")));
  try {
    const [folder, rival] = [join(trial, "bot"), join(trial, "rival")];
    for (const each of [folder, rival]) mkdirSync(each);
    const { line, env } = shellLineOf({
      command: `echo ran && cd ${shellWord(rival)} && echo saw`,
      folder,
      wrap,
    });
    const { stdout, stderr } = spawnSync(line, { env, shell: true, encoding: "utf8", timeout: TRIAL_MS });
    if (!/^ran\b/m.test(stdout)) return stderr?.trim().split("\n").at(-1) || "it ran nothing";
    return /^saw\b/m.test(stdout) ? "it hides nothing" : undefined;
  } finally {
    rmSync(trial, { recursive: true, force: true });
  }
}

function isInside(path: string, folder: string): boolean {
  return path !== folder && path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

/** With links followed, as far as the path exists yet. */
function realPathOf(path: string): string {
  const whole = resolve(path);
  if (existsSync(whole)) return realpathSync(whole);
  return dirname(whole) === whole ? whole : join(realPathOf(dirname(whole)), basename(whole));
}
