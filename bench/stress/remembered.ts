/** The files beside the logs, which may be damaged or deleted at any time. */
import { deepStrictEqual, equal, ok } from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { answerTo } from "../../src/app/menus/form.ts";
import { FORMS } from "../../src/app/menus/game-forms.ts";
import { type Stats, statsOf } from "../../src/coach/stats.ts";
import { pick, type RandomSource, randomFor } from "../../src/game/random-source.ts";
import { formatLog } from "../../src/log/format.ts";
import { History } from "../../src/platform/node/history.ts";
import { personHere } from "../../src/platform/node/person.ts";
import { loadSettings, saveSettings } from "../../src/platform/node/settings.ts";
import { builtIn } from "../../src/players/built-in.ts";
import { PERSON } from "../../src/referee/seating.ts";
import { playWholeGame } from "../../src/referee/whole-game.ts";
import { encoded, mutateBytes, mutateLine, mutateText } from "./mutate.ts";
import { randomRules } from "./random-rules.ts";
import { given, type Trial } from "./trial.ts";

const GAMES = 3;
const SETTINGS = { name: "Blue", claimedBy: "blue", rules: "close", opponent: "hunt", fleet: "by hand" };

interface DataFolder {
  readonly path: string;
  readonly cache: string;
  readonly stats: Stats;
}

let folder: DataFolder | undefined;

async function statsHere(): Promise<Stats> {
  const history = new History();
  await history.grading().run(async () => {}, new AbortController().signal);
  return statsOf(history.games, {});
}

async function newDataFolder(): Promise<DataFolder> {
  const path = mkdtempSync(join(tmpdir(), "battle-stress-"));
  process.env.BATTLE_HOME = path;
  for (let seed = 0; seed < GAMES; seed++) {
    const seats = { p1: Object.assign(builtIn("hunt"), { seat: PERSON }), p2: builtIn("random") };
    const rules = randomRules("small", randomFor("remembered", seed));
    const { events } = await playWholeGame(seats, { rules, first: "p1", seed });
    writeFileSync(join(path, `${seed}.jsonl`), formatLog(events));
  }
  const stats = await statsHere();
  equal(stats.games, GAMES);
  return { path, stats, cache: readFileSync(join(path, ".summaries"), "utf8") };
}

async function spoilCache({ path, cache, stats }: DataFolder, random: RandomSource): Promise<string> {
  const spoilt = random.below(3) === 0 ? mutateBytes(Buffer.from(cache), random) : mutateText(cache, random);
  writeFileSync(join(path, ".summaries"), given(spoilt));
  const { ungraded } = new History();
  deepStrictEqual(await statsHere(), stats);
  equal(new History().ungraded, 0, "the cache is whole again");
  return `caches with ${ungraded} lost`;
}

function spoilSettings({ path }: DataFolder, random: RandomSource): string {
  const file = join(path, ".settings");
  // As an editor may save it.
  writeFileSync(file, given(encoded(JSON.stringify(SETTINGS, null, 2), random)));
  deepStrictEqual(loadSettings(), SETTINGS);

  writeFileSync(file, given(mutateLine(SETTINGS, random)));
  const settings = loadSettings();
  ok(personHere().name !== "");
  for (const field of Object.values(FORMS).flatMap(({ fields }) => fields(settings))) {
    const value = answerTo(field, settings);
    ok(field.options?.some((option) => option.value === value) ?? typeof value === "string");
  }
  saveSettings({ name: "Red" });
  deepStrictEqual(loadSettings(), { ...settings, name: "Red" });
  return Object.keys(settings).length > 0 ? "settings read" : "settings forgotten";
}

export const rememberedFiles: Trial = {
  count: 2_000,
  async run(random: RandomSource): Promise<string> {
    folder ??= await newDataFolder();
    return pick([spoilCache, spoilSettings], random)(folder, random);
  },
  close(): void {
    if (folder) rmSync(folder.path, { recursive: true });
  },
};
