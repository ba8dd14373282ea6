/** Makes a run's plan from the command's options and from what its folder already holds. */
import type { Rules } from "../game/events.ts";
import { quote, Refusal } from "../game/refusal.ts";
import { differences } from "../game/rules.ts";
import { asSolo, isSolo } from "../game/turns.ts";
import { REPLY_MS } from "../players/bots/bot.ts";
import { kindOfPath } from "../players/bots/launch.ts";
import { changeBetween, changedDataFiles, versionOf } from "./bot-version.ts";
import type { Entrant } from "./entrants/entrants.ts";
import { labelOf, lookalikeKey, titleOf, withoutRepeatNumber } from "./entrants/names.ts";
import { otherRunRefusal, savedLogsIn } from "./folder.ts";
import { MOST_GAMES, turnedPairs } from "./log-names.ts";
import { oldSeedFrom, planFromLogs } from "./migrate.ts";
import { readPlan, type StoredPlan } from "./plan-file.ts";
import { type Plan, type PlannedEntrant, Schedule, type Shard } from "./schedule.ts";
import { runIdOf, runSeedFrom } from "./seeds.ts";
import { stillToMove, wasSetAside } from "./set-aside.ts";
import { checkSurvey, type Survey, surveyOf } from "./survey.ts";

export interface ArenaOptions {
  readonly games: number;
  readonly seed?: number;
  readonly timeout?: number;
  readonly out?: string;
  readonly roster?: string;
  readonly shard?: Shard;
  readonly sameFleets?: boolean;
  readonly gauntlet?: boolean;
  readonly untilSure?: boolean;
  readonly regret?: boolean;
  readonly redo?: readonly string[];
  readonly drop?: readonly string[];
}

function refuse(message: string): never {
  throw new Refusal("usage", message);
}

/** It writes nothing, and refuses a folder that holds another run. */
export function planRun(everyone: readonly Entrant[], chosen: Rules, options: ArenaOptions): Plan {
  checkOptions(options);
  const { games, out, timeout = REPLY_MS, gauntlet = false, sameFleets = false, redo = [] } = options;
  const isNumbered = !gauntlet && !everyone.some(({ listed }) => listed);
  const numbered = isNumbered ? everyone.map(({ label }) => label) : [];
  const stored = out ? planIn(out, numbered) : undefined;
  const survey = out && stored ? surveyOf(out, stored) : undefined;
  // A folder without logs is free for any run.
  const earlier = survey?.rounds ? stored : undefined;

  const dropped = droppedLabels([...everyone, ...entrantsOf(stored)], survey, options);
  const entrants = everyone.filter(({ label }) => !dropped.includes(label));
  const rules = everyone.length === 1 ? asSolo(chosen) : chosen;
  if (entrants.length === 0) refuse("--drop leaves no one to play");
  if (entrants.length === 1 && (gauntlet || options.untilSure))
    refuse(`${gauntlet ? "--gauntlet" : "--until-sure"} needs two agents or more`);
  if (out && earlier && (earlier.sameFleets !== sameFleets || differences(earlier.rules, rules).length > 0))
    throw otherRunRefusal(out);

  const setAside = [...dropped, ...redo.map((name) => labelCalled(name, entrants, survey, "--redo"))];
  const planned = withVersions(entrants, stored, survey, setAside, options);
  const labels = entrants.map(({ label }) => label);
  const seatings = survey?.pairings ?? new Set<string>();
  const plan: Plan = {
    ...{ entrants: planned, rules, games, timeout, out, sameFleets, gauntlet, setAside },
    ...seedsOf(earlier, options),
    // Choosing the test after seeing the games would make its p too small.
    untilSure: !!(options.untilSure || earlier?.untilSure),
    stopsWhenSure: options.untilSure,
    regret: options.regret,
    hasOtherPairs: [...seatings].some(
      (pairing) => pairing.includes(" ") && !pairing.split(" ").includes(labels[0]),
    ),
    numbered: earlier?.numbered ?? numbered,
    turned: turnedPairs(labels, seatings),
    redraws: redrawsOf(planned, stored, survey, setAside),
  };
  if (survey) checkSurvey(survey, plan);
  if (entrants.length === 1 && !isSolo(rules)) refuse("--drop leaves only one to play");
  if (new Schedule(plan).length > MOST_GAMES) refuse(`a run has ${MOST_GAMES} games at most: lower --games`);
  return plan;
}

/** The run that a folder holds. No one in it has a program, so it can only be read. */
export function planOfFolder(folder: string): Plan {
  const wayOut = 'give the folder that "battle arena --out" wrote';
  if (kindOfPath(folder) !== "folder")
    throw new Refusal("unreadable", `${folder} is not a folder: ${wayOut}`);
  const stored = planIn(folder);
  const survey = stored && surveyOf(folder, stored);
  if (!stored || !survey?.rounds)
    throw new Refusal("empty", `${folder} holds no logs of an arena: ${wayOut}`);
  const plan = { ...stored, entrants: entrantsOf(stored), games: survey.rounds, out: folder, readOnly: true };
  checkSurvey(survey, plan);
  return plan;
}

function checkOptions({ shard, seed, out, untilSure, redo = [] }: ArenaOptions): void {
  if (shard && (seed === undefined || !out))
    refuse("--shard needs --seed and --out, so that the parts can be joined");
  if (shard && untilSure)
    refuse("--until-sure takes each game in its turn, which no shard can: leave one of them out");
  if (redo.length > 0 && !out) refuse("--redo needs --out, the folder of the run");
}

function planIn(folder: string, numbered?: readonly string[]): StoredPlan | undefined {
  return readPlan(folder) ?? planFromLogs([...savedLogsIn(folder, stillToMove(folder))], numbered);
}

function entrantsOf(stored?: StoredPlan): PlannedEntrant[] {
  return (stored?.entrants ?? []).map((entrant) => ({
    ...entrant,
    word: withoutRepeatNumber(entrant.label),
  }));
}

/** A folder keeps its seed. An older one gets a new seed, since the old one can be worked out from any of its logs. */
function seedsOf(
  earlier: StoredPlan | undefined,
  options: ArenaOptions,
): Pick<Plan, "id" | "seed" | "oldSeed"> {
  const { seed: given, out = "" } = options;
  const isOldSeed = given !== undefined && earlier?.oldSeed === oldSeedFrom(given);
  const seed = earlier?.seed && (given === undefined || isOldSeed) ? earlier.seed : runSeedFrom(given);
  const id = runIdOf(seed);
  if (earlier?.id && !earlier.seed && given === undefined)
    refuse(
      `${out} has logs but no plan.json: copy that from the folder that they came from, or give the run's --seed`,
    );
  if (earlier && (earlier.id ? earlier.id !== id : given !== undefined && !isOldSeed))
    throw otherRunRefusal(out);
  return { id, seed, oldSeed: earlier?.oldSeed };
}

/** An entrant whose logs stay keeps the version that played them, and is marked if it has changed since. */
function withVersions(
  entrants: readonly Entrant[],
  stored: StoredPlan | undefined,
  survey: Survey | undefined,
  setAside: readonly string[],
  { out, roster }: ArenaOptions,
): PlannedEntrant[] {
  const folders = entrants.map(({ program }) => (typeof program === "object" ? program.folder : undefined));
  return entrants.map((entrant, place) => {
    const { label, program } = entrant;
    const others = [out, roster, ...folders.toSpliced(place, 1)].filter((path) => path !== undefined);
    const now = program && versionOf(program, others);
    const played = setAside.includes(label) ? undefined : survey?.played.get(label);
    const [version] = played?.versions ?? [];
    if (version === undefined) return { ...entrant, ...now };
    const { dataFiles } = stored?.entrants.find((each) => each.label === label) ?? {};
    const [file] = changedDataFiles(program, { dataFiles });
    const changed = changeBetween(version, now?.version ?? version) ?? file;
    return { ...entrant, version, dataFiles, changed };
  });
}

/** New fleets go to those whose logs are set aside, and to a new version whose earlier logs were deleted. */
function redrawsOf(
  entrants: readonly PlannedEntrant[],
  stored: StoredPlan | undefined,
  survey: Survey | undefined,
  setAside: readonly string[],
): string[][] {
  const replaced = (stored?.entrants ?? []).filter(
    ({ label, version, problem }) =>
      version && !problem && entrants.some((now) => now.label === label && now.version !== version),
  );
  const labels = [
    ...setAside.filter((label) => survey?.played.has(label)),
    ...replaced.map(({ label }) => label),
  ];
  return [...(stored?.redraws ?? []), ...(labels.length > 0 ? [[...new Set(labels)]] : [])];
}

/** An entrant that an earlier command dropped may still be named. */
function droppedLabels(
  known: readonly Entrant[],
  survey: Survey | undefined,
  { out, drop = [] }: ArenaOptions,
): string[] {
  return drop
    .filter((name) => findLabel(name, known, survey) || !(out && wasSetAside(out, labelOf(name))))
    .map((name) => labelCalled(name, known, survey, "--drop"));
}

/** Finds an entrant by name. Names that the organiser gave are tried before names that bots declared. */
function findLabel(name: string, among: readonly Entrant[], survey?: Survey): string | undefined {
  const exact = among.find(({ label }) => label === name) ?? among.find(({ word }) => word === name);
  if (exact) return exact.label;
  const ways: ((entrant: Entrant) => string | undefined)[] = [
    (entrant) => entrant.name,
    ({ label }) => label,
    ({ word }) => word,
    ({ label }) => survey?.played.get(label)?.name,
  ];
  for (const way of ways) {
    const matching = among.filter(
      (entrant) => lookalikeKey(way(entrant) ?? "") === lookalikeKey(name) && way(entrant),
    );
    const labels = [...new Set(matching.map(({ label }) => label))];
    if (labels.length > 1) refuse(`${quote(name)} could be any of ${labels.join(", ")}: give one of those`);
    if (labels.length === 1) return labels[0];
  }
  return undefined;
}

function labelCalled(
  name: string,
  among: readonly Entrant[],
  survey: Survey | undefined,
  flag: string,
): string {
  const titles = [...new Set(among.map(titleOf))].join(", ");
  return (
    findLabel(name, among, survey) ??
    refuse(`${flag}: there is no entrant ${quote(name)}: choose from ${titles}`)
  );
}
