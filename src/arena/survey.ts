/** Checks the first line of every log in a folder against the folder's plan, and notes who has played. */
import { type GameStarted, PLAYERS } from "../game/events.ts";
import { quote, Refusal } from "../game/refusal.ts";
import { differences } from "../game/rules.ts";
import { isSolo } from "../game/turns.ts";
import { shellWord } from "../players/bots/launch.ts";
import { mixedRunsRefusal, otherRunRefusal, savedLogsIn } from "./folder.ts";
import { firstMoverOf, formatLogName, type LogName, placeOf } from "./log-names.ts";
import { oldSeedOf } from "./migrate.ts";
import type { StoredPlan } from "./plan-file.ts";
import type { Plan } from "./schedule.ts";
import { stillToMove } from "./set-aside.ts";

export interface Survey {
  readonly rounds: number;
  /** The labels of p1 and p2 in each pairing that has a log, joined by a space. */
  readonly pairings: ReadonlySet<string>;
  /** By label. */
  readonly played: ReadonlyMap<string, PlayedAs>;
}

/** What an entrant's logs say of it. A valid run has one version, and for a bot one time limit. */
export interface PlayedAs {
  readonly name: string;
  readonly versions: Set<string>;
  readonly timeouts: Set<number>;
}

/** It writes nothing, and refuses a log of another run. */
export function surveyOf(folder: string, plan: StoredPlan): Survey {
  const survey = { rounds: 0, pairings: new Set<string>(), played: new Map<string, PlayedAs>() };
  const versions = new Map(plan.entrants.map(({ label, version }) => [label, version]));
  let [own, foreign] = ["", ""];
  for (const { path, log, start } of savedLogsIn(folder, stillToMove(folder))) {
    const { round, labels } = placeOf(log, plan.numbered);
    const isTwin = labels[0] !== labels.at(-1) && survey.pairings.has(labels.toReversed().join(" "));
    if (isTwin || !isOfRun(plan, log, start)) foreign = path;
    else own = path;
    if (own && foreign) throw mixedRunsRefusal(own, foreign);
    survey.rounds = Math.max(survey.rounds, round + 1);
    survey.pairings.add(labels.join(" "));
    for (const [seat, label] of labels.entries()) {
      const { name, agent } = start.players[PLAYERS[seat]];
      const played = survey.played.get(label) ?? { name, versions: new Set(), timeouts: new Set() };
      survey.played.set(label, played);
      // An older log does not say what played it, so the version in the plan is used.
      const version = start.arena ? start.arena.versions[seat] : versions.get(label);
      const { timeout } = start.arena ?? plan;
      if (version !== undefined) played.versions.add(version);
      if (timeout !== undefined && agent === "bot") played.timeouts.add(timeout);
    }
  }
  if (foreign) throw otherRunRefusal(foreign);
  return survey;
}

/** Refuses a plan that would leave out logs that stay, or count them with games of another version or time limit. */
export function checkSurvey({ played }: Survey, { entrants, timeout, out, setAside = [] }: Plan): void {
  const staying = [...played].filter(([label]) => !setAside.includes(label));
  for (const [label, { name, versions }] of staying) {
    const entrant = entrants.find((each) => each.label === label);
    if (!entrant)
      throw new Refusal(
        "unwritable",
        `${out} is from a run with other agents, rules or seed, since it has games of ${quote(name, 60)}: give "battle arena" that one too, set its games aside with --drop, or choose another --out`,
      );
    if (differ([...versions, entrant.version]))
      throw redoRefusal(`${out} has games of more than one version of ${quote(name, 60)}`, [label]);
  }
  const timed = staying.filter(([, { timeouts }]) => differ([...timeouts, timeout]));
  if (timed.length === 0) return;
  const limits = [...timed[0][1].timeouts].map((limit) => (limit ? `${limit}ms` : "0")).join(" and ");
  throw redoRefusal(
    `${out} has games that were played with --timeout ${limits}, and a run has one time limit`,
    timed.map(([label]) => label),
  );
}

export function redoRefusal(cause: string, labels: readonly string[]): Refusal {
  const flags = labels.map((label) => `--redo ${shellWord(label)}`).join(" ");
  return new Refusal("unwritable", `${cause}: play those games again with ${flags}, or choose another --out`);
}

function differ(values: readonly unknown[]): boolean {
  return new Set(values.filter((value) => value !== undefined)).size > 1;
}

export function isOfRun(plan: StoredPlan, log: LogName, start: GameStarted): boolean {
  const { round, labels } = placeOf(log, plan.numbered);
  const isNumbered = labels.every((label) => plan.numbered.includes(label));
  const isNamedRightly =
    "index" in log === isNumbered && formatLogName({ ...log, labels }) === formatLogName(log);
  return (
    isNamedRightly &&
    (start.arena ? start.arena.run === plan.id : oldSeedOf(log, start, round) === plan.oldSeed) &&
    log.dealt === plan.sameFleets &&
    isSolo(plan.rules) === (labels.length === 1) &&
    start.first === firstMoverOf(log, round) &&
    differences(start.rules, plan.rules).length === 0
  );
}
