/** From what the organiser asks for, and what the folder holds already, to a plan. */
import type { Rules } from "../game/events.ts";
import { drawSeed, randomFor } from "../game/random-source.ts";
import { quote, Refusal } from "../game/refusal.ts";
import { asSolo, isSolo } from "../game/turns.ts";
import { kindOfPath } from "../players/bots/launch.ts";
import { isOpponent } from "../players/roster.ts";
import { secureRandom } from "../referee/secure-random.ts";
import { type Entrant, titleOf } from "./entrants/entrants.ts";
import { labelOf, likeness, namesItself, withoutRepeatNumber } from "./entrants/names.ts";
import { anotherRun } from "./folder.ts";
import { MOST_GAMES } from "./log-names.ts";
import { type Plan, pairsOf, Schedule } from "./schedule.ts";
import { wasSetAside } from "./set-aside.ts";
import type { Shard } from "./shard.ts";
import { isOfRun, labelsIn, type Survey, surveyOf } from "./survey.ts";

export interface Wishes {
  readonly games: number;
  readonly seed?: number;
  readonly timeout?: number;
  readonly out?: string;
  readonly shard?: Shard;
  readonly sameFleets?: boolean;
  readonly gauntlet?: boolean;
  readonly untilSure?: boolean;
  readonly redo?: readonly string[];
  readonly drop?: readonly string[];
}

function refuse(message: string): never {
  throw new Refusal("usage", message);
}

/** Nothing is changed. A folder of another run is refused. */
export function planRun(everyone: readonly Entrant[], chosen: Rules, wishes: Wishes): Plan {
  const { games, timeout, out, shard, gauntlet, untilSure, redo = [], drop = [] } = wishes;
  if (shard && (wishes.seed === undefined || !out))
    refuse("--shard needs --seed and --out, so that the parts can be joined");
  if (shard && untilSure)
    refuse("--until-sure takes each game in its turn, which no shard can: leave one of them out");
  if (redo.length > 0 && !out) refuse("--redo needs --out, the folder of the run");

  const seed = wishes.seed === undefined ? undefined : drawSeed(randomFor(wishes.seed, "arena"));
  const isNumbered = !gauntlet && !everyone.some(({ listed }) => listed);
  const own = isNumbered ? everyone.map(({ label }) => label) : [];
  const survey = out ? surveyOf(out, { seed, numbered: own }) : undefined;
  const known = [...everyone, ...(survey ? entrantsIn(survey) : [])];
  const dropped = drop.flatMap((name) =>
    out && wasSetAside(out, labelOf(name)) && !findLabel(name, known, survey)
      ? []
      : labelCalled(name, known, survey, "--drop"),
  );
  const entrants = everyone.filter(({ label }) => !dropped.includes(label));
  if (entrants.length === 0) refuse("--drop leaves no one to play");
  if (entrants.length === 1 && (gauntlet || untilSure))
    refuse(`${gauntlet ? "--gauntlet" : "--until-sure"} needs two agents or more`);

  const rules = everyone.length === 1 ? asSolo(chosen) : chosen;
  const sameFleets = !!wishes.sameFleets;
  if (survey && !isOfRun(survey, { rules, sameFleets })) throw anotherRun(survey.path);
  const stranger = known.find(({ label }) => !dropped.includes(label) && !isIn(entrants, label));
  if (stranger) throw notEntered(out as string, survey?.names.get(stranger.label) ?? titleOf(stranger));
  if (entrants.length === 1 && !isSolo(rules)) refuse("--drop leaves only one to play");

  const plan = {
    ...{ entrants, rules, games, timeout, out, sameFleets, gauntlet, untilSure },
    turned: turnedPairs(entrants, survey),
    seed: survey?.seed ?? seed ?? drawSeed(secureRandom),
    numbered: survey?.numbered ?? own,
    setAside: [...dropped, ...redo.map((name) => labelCalled(name, entrants, survey, "--redo"))],
  };
  if (new Schedule(plan).length > MOST_GAMES) refuse(`a run has ${MOST_GAMES} games at most: lower --games`);
  return plan;
}

/** The run that a folder holds. No one in it has a program, so it can only be read. */
export function planOfFolder(folder: string): Plan {
  if (kindOfPath(folder) !== "folder")
    throw new Refusal(
      "unreadable",
      `${folder} is not a folder: give the one that "battle arena --out" wrote`,
    );
  const survey = surveyOf(folder);
  if (!survey)
    throw new Refusal(
      "empty",
      `${folder} holds no logs of an arena: give the folder that "battle arena --out" wrote`,
    );
  const { rules, rounds, seed, sameFleets, untilSure, numbered, pairings } = survey;
  const entrants = entrantsIn(survey);
  const gauntlet =
    entrants.length > 2 && [...pairings].every((pairing) => pairing.startsWith(`${entrants[0].label} `));
  const plan = {
    entrants,
    rules,
    games: rounds,
    seed,
    sameFleets,
    gauntlet,
    untilSure,
    numbered,
    out: folder,
  };
  return { ...plan, turned: turnedPairs(entrants, survey) };
}

function entrantsIn(survey: Survey): Entrant[] {
  return labelsIn(survey).map((label) => {
    const word = withoutRepeatNumber(label);
    return namesItself(label) || isOpponent(word)
      ? { label, word }
      : { label, name: survey.names.get(label) };
  });
}

function turnedPairs(entrants: readonly Entrant[], survey?: Survey): string[] {
  const reversed = pairsOf({ entrants }).map(
    ([one, other]) => `${entrants[other].label} ${entrants[one].label}`,
  );
  return reversed.filter((pairing) => survey?.pairings.has(pairing));
}

function isIn(entrants: readonly Entrant[], wanted: string): boolean {
  return entrants.some(({ label }) => label === wanted);
}

/** What the organiser has called an entrant comes before what a bot calls itself. */
function findLabel(name: string, among: readonly Entrant[], survey?: Survey): string | undefined {
  const exact = among.find(({ label }) => label === name) ?? among.find(({ word }) => word === name);
  if (exact) return exact.label;
  const ways: ((entrant: Entrant) => string | undefined)[] = [
    (entrant) => entrant.name,
    ({ label }) => label,
    ({ word }) => word,
    ({ label }) => survey?.names.get(label),
  ];
  for (const way of ways) {
    const matching = among.filter(
      (entrant) => likeness(way(entrant) ?? "") === likeness(name) && way(entrant),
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

function notEntered(folder: string, name: string): Refusal {
  return new Refusal(
    "unwritable",
    `${folder} is from a run with other agents, rules or seed, since it has games of ${quote(name, 60)}: enter that one too, set its games aside with --drop, or choose another --out`,
  );
}
