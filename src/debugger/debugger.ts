import { type Actor, createActor } from "xstate";
import { replayMachine } from "../../machines/replay.ts";
import type { Grade } from "../coach/grades.ts";
import { type Answer, answersTo, type GameEvent, PLAYERS, type Player } from "../game/events.ts";
import { clamp } from "../game/numbers.ts";
import { Refusal } from "../game/refusal.ts";
import { isSalvo } from "../game/turns.ts";
import { canBeSpoiled, safeViewer, VIEWERS, type Viewer } from "../game/view.ts";
import { faultIn } from "../log/audit.ts";
import { formatLog } from "../log/format.ts";
import type { Fault, Reading } from "../log/parse.ts";
import { personIn } from "../referee/seating.ts";
import { asksForMark, type Breakpoint, matches } from "./breakpoint.ts";
import { Grading } from "./grading.ts";
import type { Mending } from "./mending.ts";
import { type ListedShot, shotsIn } from "./shot-list.ts";
import { type ReplayStep, shotAt, timelineOf } from "./timeline.ts";

export const NO_ADVICE =
  "odds and grades come when the game is over: until then, a player can take a hint in the game, where it is logged";

export interface DebuggerOptions {
  readonly file: string;
  readonly viewer: Viewer;
  /** The seat that was asked for by name: its view is shown, and a fork is played from it. */
  readonly as?: Player;
  /** Shows all of an unfinished game too. By default, that is so when it opens in the all-seeing view. */
  readonly all?: boolean;
  /** The views that the log can show, if not all. */
  readonly views?: readonly Viewer[];
  /** The lines of the file, for a log that can be mended. */
  readonly mending?: Mending;
  readonly at?: number;
  readonly following?: boolean;
  readonly breakpoints?: readonly Breakpoint[];
}

/** A row of the list, and the event that it leads to. */
export interface ListRow {
  readonly seq: number;
  readonly listed?: ListedShot;
}

interface List {
  /** What it was built from. It is built again when any of this changes. */
  readonly key: readonly unknown[];
  readonly rows: readonly ListRow[];
  readonly seqs: ReadonlySet<number>;
  readonly shots: readonly ListedShot[];
  readonly stops: readonly number[];
}

/** A log being stepped through, whatever shows it. */
export class Debugger {
  readonly modes: Actor<typeof replayMachine>;
  viewer: Viewer;
  breakpoints: readonly Breakpoint[];
  events: readonly GameEvent[] = [];
  fault?: Fault;
  /** While a person can still play on, the replay keeps to one view, and has no odds or grades. */
  hidesSpoilers = false;
  /** The views that can be chosen. */
  views = VIEWERS;
  /** The events that are graded and reviewed. */
  reviewed: readonly GameEvent[] = [];
  /** Counts how often the log was replaced by one that does not extend it. */
  edition = 0;
  /** Whether a bot's heat and standard error may take the place of a fleet. */
  showsHeat = true;
  /** It starts on the events for a damaged log or a breakpoint, and otherwise on the shots. */
  listing: "shots" | "events";
  /** Only what meets it is listed. */
  filter?: Breakpoint;
  readonly grading = new Grading([]);
  private wantsOdds = false;
  private cachedList?: List;
  private readonly timelines = new Map<Viewer, ReplayStep[]>();

  constructor(
    reading: Reading,
    readonly options: DebuggerOptions,
  ) {
    this.viewer = options.viewer;
    this.breakpoints = options.breakpoints ?? [];
    this.take(reading);
    this.listing = this.fault || options.breakpoints ? "events" : "shots";
    const last = this.events.length - 1;
    // A damaged log opens where it goes wrong, and a live one where it has got to.
    const cursor = options.at ?? (this.fault || options.following ? last : 0);
    const breaksAt = (seq: number): boolean => this.breaksAt(this.timeline[seq]);
    this.modes = createActor(replayMachine, {
      input: { cursor, last, following: !!options.following, breaksAt },
    }).start();
  }

  get showsOdds(): boolean {
    return this.wantsOdds && !this.hidesSpoilers;
  }

  set showsOdds(wanted: boolean) {
    this.wantsOdds = wanted;
  }

  get mending(): Mending | undefined {
    return this.options.mending;
  }

  get timeline(): readonly ReplayStep[] {
    const timeline = this.timelines.get(this.viewer) ?? timelineOf(this.events, this.viewer);
    this.timelines.set(this.viewer, timeline);
    return timeline;
  }

  get cursor(): number {
    return this.modes.getSnapshot().context.cursor;
  }

  get current(): ReplayStep {
    return this.timeline[this.cursor];
  }

  /** The last event that a fork keeps. At one's own shot, that shot is to be taken again. */
  get forkPoint(): number {
    const shot = shotAt(this.timeline, this.cursor);
    return shot && shot.player === personIn(this.current.state, this.options) ? shot.seq - 1 : this.cursor;
  }

  get breaksOnMarks(): boolean {
    return this.breakpoints.some(asksForMark);
  }

  get rows(): readonly ListRow[] {
    return this.list.rows;
  }

  /** Every shot, whatever the filter. */
  get shots(): readonly ListedShot[] {
    return this.list.shots;
  }

  /** The events that stepping stops at: those of the whole list, the start of the fight, and the end. */
  get stops(): readonly number[] {
    return this.list.stops;
  }

  /** The rows that match the filter. A shot matches if it or its answer does. */
  private get list(): List {
    const { timeline, listing, filter } = this;
    const key = [timeline, listing, filter, filter && asksForMark(filter) && this.grading.grades.size];
    if (this.cachedList?.key.every((part, index) => part === key[index])) return this.cachedList;
    const meets = (seq?: number): boolean =>
      seq !== undefined &&
      (!filter || matches(filter, timeline[seq], (at) => this.gradeOf(at)?.mark ?? undefined));
    const shots = shotsIn(timeline);
    const all: ListRow[] =
      listing === "events"
        ? timeline.map((_, seq) => ({ seq }))
        : shots.map((listed) => ({ seq: (listed.answer ?? listed.shot).seq, listed }));
    const rows = all.filter(({ seq, listed }) => meets(seq) || meets(listed?.shot.seq));
    const start = timeline.findLastIndex(({ state }) => state.phase === "setup");
    const stops = [...new Set([start, ...all.map(({ seq }) => seq), timeline.length - 1])].sort(
      (a, b) => a - b,
    );
    this.cachedList = { key, rows, seqs: new Set(rows.map(({ seq }) => seq)), shots, stops };
    return this.cachedList;
  }

  isListed(seq: number): boolean {
    return this.list.seqs.has(seq);
  }

  /** The place in `rows` of the cursor, or of the last row before it. */
  get rowAtCursor(): number {
    const { rows, cursor } = this;
    const shot = this.listing === "shots" ? shotAt(this.timeline, cursor) : undefined;
    const own = shot ? rows.findIndex(({ listed }) => listed?.shot === shot) : -1;
    return own >= 0 ? own : rows.findLastIndex(({ seq }) => seq <= cursor);
  }

  seek(to: number): void {
    this.modes.send({ type: "seek", to });
  }

  showAs(viewer: Viewer): void {
    if (!this.views.includes(viewer))
      throw new Refusal(
        "usage",
        "the game is still on: to see a hidden fleet anyway, start the replay with --all",
      );
    this.viewer = viewer;
  }

  /** From between two stops, one back is the earlier of them. */
  stepBy(steps: number): void {
    const { stops, cursor } = this;
    const from = Math.max(
      0,
      stops.findLastIndex((seq) => seq <= cursor),
    );
    const isBetween = stops[from] < cursor;
    this.seek(stops[clamp(from + steps + Number(isBetween && steps < 0), 0, stops.length - 1)]);
  }

  /** Goes to a shot, by its event, once it is answered. */
  showShot(seq: number): void {
    this.seek(this.shots.find(({ shot }) => shot.seq === seq)?.answer?.seq ?? seq);
  }

  /** Goes to a shot that the review talks about, with only what its player knew. */
  showLesson(seq: number): void {
    const { event, state } = this.timeline[seq];
    this.viewer = this.views.find((view) => "player" in event && view === event.player) ?? this.viewer;
    // A salvo stays unanswered, since its player knew none of its answers.
    if (isSalvo(state.rules)) this.seek(seq);
    else this.showShot(seq);
  }

  /** The nearest step, ahead or behind, that passes `wanted`. */
  find(direction: 1 | -1, wanted: (step: ReplayStep) => boolean): number | undefined {
    const { timeline } = this;
    for (let seq = this.cursor + direction; seq >= 0 && seq < timeline.length; seq += direction) {
      if (wanted(timeline[seq])) return seq;
    }
    return undefined;
  }

  /** Unless it may `wait`, a shot that the review has not reached counts as unmarked. */
  breaksAt(step: ReplayStep, wait = true): boolean {
    return this.breakpoints.some((breakpoint) =>
      matches(breakpoint, step, (seq) => this.gradeOf(seq, wait)?.mark ?? undefined),
    );
  }

  gradeOf(seq: number, wait = false): Grade | undefined {
    return (wait ? this.grading.finish() : this.grading).grades.get(seq);
  }

  /** Whose odds are shown: the viewer's, or for the all-seeing, those of the player who shoots next or has just shot. */
  get aimer(): { player: Player; answers: Answer[] } {
    const { state } = this.current;
    const player = PLAYERS.find((each) => each === this.viewer) ?? state.turn?.player ?? state.first;
    return { player, answers: answersTo(this.events.slice(0, this.cursor + 1), player) };
  }

  /** Takes in a log that has grown or been replaced. A cursor at the end moves on with it, as far as a breakpoint. */
  update(reading: Reading): void {
    if (reading.events.length === 0) return;
    const atEnd = this.cursor === this.events.length - 1;
    if (formatLog(reading.events.slice(0, this.events.length)) !== formatLog(this.events)) {
      this.grading.forget();
      this.edition++;
    }
    this.take(reading);
    if (!this.views.includes(this.viewer)) [this.viewer] = this.views;
    const last = this.events.length - 1;
    this.modes.send({ type: "grow", last });
    if (atEnd && this.modes.getSnapshot().value === "paused")
      this.seek(this.find(1, (step) => this.breaksAt(step)) ?? last);
  }

  private take(reading: Reading): void {
    const fault = faultIn(reading);
    this.events = reading.events;
    // In a live log, half a line is only a write that is under way.
    this.fault = fault?.code === "torn" && this.options.following ? undefined : fault;
    this.timelines.clear();
    const { as, viewer, all = viewer === "all" } = this.options;
    // Only someone who sees both fleets can mend, and a change that cuts the game short does not hide them again.
    this.hidesSpoilers = !all && !this.mending?.changes && canBeSpoiled(reading.state);
    this.views = this.options.views ?? (this.hidesSpoilers ? [as ?? safeViewer(reading.state)] : VIEWERS);
    // Even an early shot's grade names a better square, which may still be free.
    this.reviewed = this.hidesSpoilers ? reading.events.slice(0, 1) : reading.events;
    this.grading.cover(this.reviewed);
  }
}
