/** The players that this machine has at clubs. Each has a file that only its owner can read, because it holds a token. */
import { mkdirSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Settings } from "../../../app/platform.ts";
import { unlessFailing } from "../../../game/tasks.ts";
import { decode } from "../../../log/decode.ts";
import { parseJson } from "../../../log/records.ts";
import { textsIn } from "../../../log/validate.ts";
import { nameKey } from "../../../referee/seating.ts";
import { onDisk, readBytes, replaceWhole } from "../files.ts";
import { dataFolder } from "../saved.ts";

const SUFFIX = ".secret";
const folder = (): string => join(dataFolder(), ".clubs");

export class ClubAccount implements Settings {
  /** Nothing is written until there is a token. */
  constructor(
    private unsaved: Record<string, string>,
    private readonly path = join(folder(), crypto.randomUUID() + SUFFIX),
  ) {}

  load(): Record<string, string> {
    return { ...textsIn(unlessFailing(() => parseJson(decode(readBytes(this.path))))), ...this.unsaved };
  }

  save(changes: Readonly<Record<string, string>>): void {
    this.unsaved = { ...this.unsaved, ...changes };
    const all = this.load();
    if (!all.token) return;
    onDisk("write", this.path, () => {
      mkdirSync(folder(), { recursive: true, mode: 0o700 });
      replaceWhole(this.path, `${JSON.stringify(all)}\n`, 0o600);
    });
    this.unsaved = {};
  }
}

/** The one that was used last comes first. */
export function savedAccounts(): ClubAccount[] {
  const usedAt = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return (unlessFailing(() => readdirSync(folder())) ?? [])
    .filter((name) => name.endsWith(SUFFIX))
    .map((name) => join(folder(), name))
    .sort((a, b) => usedAt(b) - usedAt(a))
    .map((path) => new ClubAccount({}, path))
    .filter((account) => account.load().url && account.load().token);
}

export function newAccount(url: string, isBot = false): ClubAccount {
  return new ClubAccount({ url, kind: isBot ? "bot" : "person" });
}

/** The saved player of that name at that club, or else a new one. Without a name, the latest. */
export function accountAt(url: string, name?: string, isBot = false): ClubAccount {
  const fresh = newAccount(url, isBot);
  const { kind } = fresh.load();
  const saved = savedAccounts().find((account) => {
    const kept = account.load();
    return kept.url === url && kept.kind === kind && (!name || nameKey(kept.name ?? "") === nameKey(name));
  });
  return saved ?? fresh;
}
