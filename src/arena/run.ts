import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Rules } from "../game/events.ts";
import { clamp } from "../game/numbers.ts";
import { Refusal } from "../game/refusal.ts";
import { isSolo } from "../game/turns.ts";
import { withoutWrittenFiles } from "./bot-version.ts";
import { startRefusal } from "./entrants/agents.ts";
import { titleOf } from "./entrants/names.ts";
import { saveFile } from "./folder.ts";
import { lockFolder } from "./lock.ts";
import { type LogName, parseLogName, placeOf } from "./log-names.ts";
import type { EntrantOutcome } from "./outcome.ts";
import { isPlanWritten, type StoredPlan, writePlan } from "./plan-file.ts";
import { queueOf, ReorderBuffer } from "./playing-order.ts";
import { Pool } from "./pool.ts";
import { type Comparison, type Standing, Standings } from "./results/standings.ts";
import { gamesIn, isInShard, type Plan, Schedule, type Shard } from "./schedule.ts";
import {
  finishSettingAside,
  type LogsToSetAside,
  logsToSetAside,
  setAside,
  stillToMove,
} from "./set-aside.ts";
import { checkSurvey, redoRefusal, surveyOf } from "./survey.ts";
import type { GameResult } from "./worker.ts";

/** After an interruption: time for the bots to save their work, but not for a long game to end. */
const STOPPING_MS = 1_500;

export interface LeftOut {
  readonly name: string;
  readonly reason: string;
}

/** A run's results so far. */
export interface Results {
  readonly rules: Rules;
  readonly games: number;
  readonly planned: number;
  readonly untilSure: boolean;
  readonly gauntlet: boolean;
  readonly table: readonly Standing[];
  readonly comparisons: readonly Comparison[];
  readonly leftOut: readonly LeftOut[];
}

/** Callbacks for a run's progress. */
export interface RunWatcher {
  leftOut?(entrant: LeftOut): void;
  setAside?(logs: number, folder: string): void;
  outcome?(outcome: EntrantOutcome): void;
  /** After each batch, with the number of games that it has added. */
  advanced?(games: number): Promise<void>;
}

/** A shard of a plan: it reads the games that the folder has, and plays those that it lacks. */
export class Run {
  games = 0;
  /** Of the games, those that came from the folder. */
  reused = 0;
  /** Damaged logs whose games cannot be played again. */
  readonly damaged: string[] = [];
  planned: number;
  standings: Standings;
  private schedule: Schedule;
  private readonly leaving: LogsToSetAside[];
  /** Logs that are in the folder, but no longer count. */
  private readonly ignored: Set<string>;

  constructor(
    plan: Plan,
    private readonly shard: Shard = [1, 1],
  ) {
    this.schedule = new Schedule(plan);
    this.standings = new Standings(plan);
    this.leaving = logsToSetAside(this.schedule, shard);
    this.ignored = new Set([
      ...this.leaving.flatMap(({ files }) => files),
      ...(plan.out ? stillToMove(plan.out) : []),
    ]);
    this.planned = this.gamesToCount();
  }

  get plan(): Plan {
    return this.schedule.plan;
  }

  get results(): Results {
    const { games, planned, standings, plan } = this;
    const { table, comparisons } = standings;
    const { rules, untilSure, gauntlet } = plan;
    return { rules, games, planned, untilSure, gauntlet, table, comparisons, leftOut: this.leftOut };
  }

  /**
   * Nothing is written until the bots have started and the folder is this run's. The signal ends the run early.
   * Workers may then be left running, so the process should exit.
   */
  async play(
    mostJobs: number,
    watcher: RunWatcher = {},
    signal = new AbortController().signal,
  ): Promise<void> {
    const jobs = clamp(this.planned, 1, mostJobs);
    const needed = this.entrantsWithGamesLeft();
    const pool = await Pool.open(jobs);
    const play = async (): Promise<void> => {
      let unlock: (() => void) | undefined;
      try {
        const problems = await pool.start(this.plan, needed);
        if (pool.stopped) return;
        if (!this.plan.readOnly) {
          this.leaveOut(problems, watcher);
          this.checkVersions();
          this.checkRedo();
          unlock = await this.lockAndPrepare(needed.length > 0, watcher);
        }
        await this.playGames(pool, jobs, watcher);
      } finally {
        await pool.close();
        if (unlock) this.stopWatchingWrittenFiles();
        unlock?.();
      }
    };
    const giveUp = async (): Promise<void> => {
      if (!signal.aborted) await once(signal, "abort");
      pool.stop();
      await sleep(STOPPING_MS);
    };
    await Promise.race([play(), giveUp()]);
  }

  private get leftOut(): LeftOut[] {
    return this.plan.entrants.flatMap((entrant) =>
      entrant.problem ? { name: titleOf(entrant), reason: entrant.problem } : [],
    );
  }

  private get storedPlan(): StoredPlan {
    return { ...this.plan, gauntlet: this.plan.gauntlet && !this.plan.hasOtherPairs };
  }

  private isLogged(index: number): boolean {
    if (!this.plan.out) return false;
    const game = this.schedule.at(index);
    return !this.ignored.has(game.name) && existsSync(join(this.plan.out, game.name));
  }

  private canBePlayed(index: number): boolean {
    return this.schedule.pairingAt(index).every((place) => this.plan.entrants[place].program);
  }

  private *indices(): Generator<number> {
    const [part, parts] = this.shard;
    for (let index = part - 1; index < this.schedule.length; index += parts) yield index;
  }

  /** Only these are started, so that a folder gives its table on a machine that lacks their bots. */
  private entrantsWithGamesLeft(): number[] {
    const able = this.plan.entrants.filter(({ program }) => program).length;
    const places = new Set<number>();
    for (const index of this.indices()) {
      if (places.size === able) break;
      if (!this.canBePlayed(index) || this.isLogged(index)) continue;
      for (const place of this.schedule.pairingAt(index)) places.add(place);
    }
    return [...places];
  }

  /** Entrants that cannot start keep their places in the schedule, so that every shard has the same schedule. */
  private leaveOut(problems: ReadonlyMap<number, string>, watcher: RunWatcher): void {
    const { gauntlet, rules, setAside } = this.plan;
    const entrants = this.plan.entrants.map((entrant, place) =>
      problems.has(place) ? { ...entrant, program: undefined, problem: problems.get(place) } : entrant,
    );
    for (const [place, entrant] of entrants.entries()) {
      const isNeeded = !entrant.listed || (gauntlet && place === 0) || setAside?.includes(entrant.label);
      if (entrant.problem && isNeeded) throw startRefusal(titleOf(entrant), entrant.problem);
    }
    this.schedule = new Schedule({ ...this.plan, entrants });
    this.standings = new Standings(this.plan);
    for (const entrant of this.leftOut) watcher.leftOut?.(entrant);
    if (entrants.length - this.leftOut.length < (isSolo(rules) ? 1 : 2) && this.leftOut.length > 0)
      throw new Refusal("bot", "too few entrants can start: mend those that are named above");
    if (problems.size > 0) this.planned = this.gamesToCount();
  }

  /** A changed bot that cannot start plays nothing, so its earlier games may still count. */
  private checkVersions(): void {
    const changed = this.plan.entrants.filter(({ program, changed }) => program && changed);
    if (changed.length > 0) {
      const who = changed.map((entrant) => `${titleOf(entrant)} (${entrant.changed})`).join(", ");
      throw redoRefusal(
        `${who} ${changed.length > 1 ? "have" : "has"} changed since the games in ${this.plan.out}`,
        changed.map(({ label }) => label),
      );
    }
  }

  /** Games that are set aside and not played again would be missing from both sides' results. */
  private checkRedo(): void {
    const { entrants, numbered, setAside = [] } = this.plan;
    const isDropped = (label: string): boolean =>
      setAside.includes(label) && !entrants.some((entrant) => entrant.label === label);
    for (const file of this.leaving.flatMap(({ files }) => files)) {
      const log = parseLogName(file) as LogName;
      if (placeOf(log, numbered).labels.some(isDropped)) continue;
      const index = this.schedule.indexOf(log);
      const isPlanned = index >= 0 && index < this.schedule.length;
      if (isPlanned && this.canBePlayed(index)) continue;
      const way = isPlanned
        ? "mend the entrant that is left out, or --drop it"
        : "give --games as large as the run's, without --gauntlet";
      throw new Refusal("bot", `--redo would set aside ${file}, and could not play it again: ${way}`);
    }
  }

  private gamesToCount(): number {
    if (this.plan.entrants.every(({ program }) => program)) return gamesIn(this.schedule.length, this.shard);
    let games = 0;
    for (const index of this.indices()) if (this.canBePlayed(index) || this.isLogged(index)) games++;
    return games;
  }

  /** Locks the folder and updates it to match the plan, if there is anything to write. Returns a function that unlocks it. */
  private async lockAndPrepare(
    hasGamesLeft: boolean,
    watcher: RunWatcher,
  ): Promise<(() => void) | undefined> {
    const { out } = this.plan;
    const onlyPlanIsDue = !hasGamesLeft && this.ignored.size === 0;
    if (!out || (onlyPlanIsDue && isPlanWritten(out, this.storedPlan))) return undefined;
    let unlock: (() => void) | undefined;
    try {
      unlock = await lockFolder(out, this.plan, this.shard);
      this.prepareFolder(out, watcher);
      return unlock;
    } catch (error) {
      unlock?.();
      // A finished run still gives its table from a folder that is read-only.
      if (onlyPlanIsDue && !unlock && error instanceof Refusal) return undefined;
      throw error;
    }
  }

  private stopWatchingWrittenFiles(): void {
    const { entrants, out } = this.plan;
    const watched = entrants.map(withoutWrittenFiles);
    if (out && watched.some((entrant, place) => entrant !== entrants[place]))
      writePlan(out, { ...this.storedPlan, entrants: watched });
  }

  private prepareFolder(folder: string, watcher: RunWatcher): void {
    // Another run may have come and gone while the bots were starting.
    checkSurvey(surveyOf(folder, this.plan), this.plan);
    // The plan is written first. Otherwise a kill could let a game be replayed with its old fleets.
    writePlan(folder, this.storedPlan);
    finishSettingAside(folder);
    for (const { label, files } of this.leaving) {
      const aside = setAside(folder, label, files);
      watcher.setAside?.(files.length, aside);
    }
    this.ignored.clear();
  }

  private async playGames(pool: Pool, jobs: number, watcher: RunWatcher): Promise<void> {
    const { plan, schedule, standings } = this;
    const isWanted = (index: number): boolean =>
      isInShard(index, this.shard) &&
      !(plan.stopsWhenSure && standings.isSureOf(schedule.pairingAt(index))) &&
      (this.canBePlayed(index) || this.isLogged(index));
    const inOrder = plan.untilSure ? new ReorderBuffer<GameResult>(schedule, isWanted) : undefined;
    await pool.play(plan, queueOf(schedule, jobs, isWanted), async (batch) => {
      const before = this.games;
      for (const result of batch)
        for (const game of inOrder?.release(result) ?? [result]) this.count(game, watcher);
      await watcher.advanced?.(this.games - before);
    });
  }

  private count({ index, source, outcomes, unsaved }: GameResult, watcher: RunWatcher): void {
    const { out } = this.plan;
    if (source === "damaged") {
      this.damaged.push(this.schedule.at(index).name);
      return;
    }
    if (unsaved && out) saveFile(out, outcomes[0].file, unsaved);
    this.games++;
    if (source === "reused") this.reused++;
    for (const outcome of outcomes) {
      this.standings.add(unsaved && !out ? { ...outcome, log: unsaved } : outcome);
      watcher.outcome?.(outcome);
    }
  }
}
