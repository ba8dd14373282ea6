/** A replay while it is on the screen: it takes a drawing's intents to the debugger, and does the work that they wait for. */
import type { Debugger } from "../../debugger/debugger.ts";
import type { GameEvent, Player } from "../../game/events.ts";
import { fold } from "../../game/fold.ts";
import { asRefusal } from "../../game/refusal.ts";
import type { Viewer } from "../../game/view.ts";
import { type Odds, type OddsFinder, oddsFrom, QUICK, THOROUGH } from "../../odds/odds.ts";
import { keptByFork } from "../../referee/fork.ts";
import { assertCanPlayOn } from "../../referee/seating.ts";
import type { SeatFlags } from "../matches/match.ts";
import { assessmentInWords } from "../review/reason-words.ts";
import type { Reviewer } from "../review/reviewer.ts";
import { noticeOf } from "../words/notice.ts";
import type { DamageView } from "./damage-view.ts";
import { isMachinePane, type MachinePane, type StateFocus, type WhyView } from "./machine-view.ts";
import type { Provenance } from "./standing.ts";

/** What stays open while the replay moves. */
export type ReplayPane = MachinePane | "review";
/** What a command asked to see, until the next intent. */
export type ReplayTopic = ReplayPane | "help" | "event" | "list" | "lines" | "try" | `lesson ${number}`;

export type ReplayIntent =
  | { readonly type: "command"; readonly line: string }
  | { readonly type: "seek" | "showShot" | "showLesson"; readonly seq: number }
  | { readonly type: "stepBy" | "speed"; readonly by: number }
  | { readonly type: "view"; readonly viewer: Viewer }
  | { readonly type: "open"; readonly pane?: ReplayPane }
  | { readonly type: "fold"; readonly path: string }
  | { readonly type: "side"; readonly player: Player }
  // Like every intent, `dismiss` ends a remark, a topic or a wait.
  | { readonly type: "play" | "pause" | "odds" | "heat" | "fork" | "dismiss" };

export interface ForkRequest {
  readonly type: "fork";
  readonly file: string;
  readonly events: readonly GameEvent[];
  readonly seq: number;
  readonly flags: SeatFlags;
  /** If a graded shot is tried again, what the coach said about it. */
  readonly lesson?: string;
}

/** A log that a platform has opened, and what that platform can do with it. */
export interface OpenedReplay {
  readonly session: Debugger;
  readonly provenance?: Provenance;
  /** Whom the words address. */
  readonly you?: Player;
  /** Who plays on in a fork. Without it, none is offered. */
  readonly forkFlags?: SeatFlags;
  /** Grades on another thread. Without one, the grades come one by one on this thread. */
  readonly reviewer?: Reviewer;
  /** Runs a typed command and returns its remark. A page has no command line. */
  interpret?(replay: Replay, line: string): string | undefined;
  /** Only a file can have a refused line. A page keeps the good events alone. */
  damageView?(session: Debugger): DamageView | undefined;
  /** Each returns the path that it wrote, and neither replaces a file. */
  saveLog?(text: string, path?: string): string;
  saveFixture?(text: string, seq: number, path?: string): string;
  /** In a live game, the milliseconds that the running clock has gone on since the current event. */
  waited?(): number;
  /** Called when the screen is up, and after every change. */
  attach?(replay: Replay): void;
  onChange?(replay: Replay): void;
}

export interface ReplayScope {
  readonly signal: AbortSignal;
  go(
    next:
      | ForkRequest
      | { readonly type: "back" }
      | { readonly type: "replay"; readonly file: string }
      | { readonly type: "fail"; readonly error: unknown },
  ): void;
  redraw(): void;
  readonly findOdds: OddsFinder;
  /** A dialogue prints each position once, so it takes thorough odds at once, and grades only when asked. */
  readonly isDialogue?: boolean;
}

export class Replay {
  readonly session: Debugger;
  pane?: ReplayPane;
  topic?: ReplayTopic;
  /** How many lines of a damaged log a dialogue prints. */
  mostLines?: number;
  remark?: string;
  /** A command that waits for the review. */
  waiting?: string;
  /** The side of the review that was asked for. */
  side?: Player;
  focus: StateFocus = { root: "", toggled: [] };
  /** What the machine would do with the event that was tried last. */
  tried?: WhyView;
  /** The last odds stay until the next have come, so that stepping does not flicker. */
  odds?: { readonly player: Player; readonly odds?: Odds; readonly refusal?: string };
  /** The share of the review that another thread has done. */
  reviewed = 0;
  /** Counts the jumps to a lesson. Each adds an entry to a browser's history. */
  jumps = 0;
  /** What was listed before the machine's panes opened. */
  private listingBehind?: Debugger["listing"];
  private oddsOf?: unknown;
  private isFindingOdds = false;

  constructor(
    readonly opened: OpenedReplay,
    readonly scope: ReplayScope,
  ) {
    const { session, reviewer } = opened;
    this.session = session;
    opened.attach?.(this);
    session.modes.subscribe(this.changed);
    scope.signal.addEventListener("abort", () => {
      session.modes.stop();
      session.grading.stop();
    });
    const onProgress = (share: number): void => {
      this.reviewed = share;
      this.changed();
    };
    if (reviewer)
      void reviewer(session.reviewed, onProgress)
        .then((review) => session.grading.adopt(review))
        .then(this.changed);
    else if (!scope.isDialogue) session.grading.start(this.graded);
    this.changed();
  }

  answer(intent: ReplayIntent): void {
    this.session.grading.postpone();
    this.topic = this.remark = this.waiting = undefined;
    try {
      this.take(intent);
    } catch (error) {
      this.remark = noticeOf(asRefusal(error));
    }
    this.changed();
  }

  show(topic: ReplayTopic): void {
    this.session.modes.send({ type: "pause" });
    this.topic = topic;
  }

  /** Runs a command again once the review has come further. */
  waitWith(line: string): undefined {
    this.waiting = line;
    this.session.grading.start(this.graded);
  }

  /** Throws a `Refusal` for what cannot be done. */
  take(intent: ReplayIntent): void {
    const { session } = this;
    switch (intent.type) {
      case "command":
        this.remark = this.opened.interpret?.(this, intent.line);
        break;
      case "seek":
      case "showShot":
        session[intent.type](intent.seq);
        break;
      case "showLesson":
        this.jumps++;
        session.showLesson(intent.seq);
        break;
      case "stepBy":
        session.stepBy(intent.by);
        break;
      case "speed":
        session.modes.send({ type: "speed", by: intent.by });
        break;
      case "play":
      case "pause":
        session.modes.send({ type: intent.type });
        break;
      case "view":
        session.showAs(intent.viewer);
        break;
      case "open":
        this.open(intent.pane);
        break;
      case "fold": {
        const { root, toggled } = this.focus;
        const others = toggled.filter((path) => path !== intent.path);
        this.focus = { root, toggled: others.length < toggled.length ? others : [...others, intent.path] };
        break;
      }
      case "side":
        this.side = intent.player;
        break;
      case "odds":
        session.showsOdds = !session.showsOdds;
        break;
      case "heat":
        session.showsHeat = !session.showsHeat;
        break;
      case "fork":
        this.fork();
        break;
      case "dismiss":
        break;
    }
  }

  /** The machine takes one event at a time, so its panes go with the list of events. */
  private open(pane?: ReplayPane): void {
    const { session } = this;
    const behind = this.listingBehind ?? session.listing;
    this.pane = pane;
    this.listingBehind = isMachinePane(pane) ? behind : undefined;
    session.listing = isMachinePane(pane) ? "events" : behind;
  }

  private fork(): void {
    const { events, forkPoint: seq, options } = this.session;
    const flags = this.opened.forkFlags;
    if (!flags) return;
    assertCanPlayOn(fold(keptByFork(events, seq)), flags);
    const grade = seq < this.session.cursor ? this.session.gradeOf(seq + 1) : undefined;
    const lesson = grade && `Last time, ${grade.square}. ${assessmentInWords(grade)}`;
    this.scope.go({ type: "fork", file: options.file, events, seq, flags, lesson });
  }

  private readonly graded = (): void => {
    if (this.waiting === undefined) this.changed();
    else this.answer({ type: "command", line: this.waiting });
  };

  private readonly changed = (): void => {
    if (this.scope.signal.aborted) return;
    void this.findOdds();
    this.opened.onChange?.(this);
    this.scope.redraw();
  };

  /** One search at a time, so that a held key skips positions and never queues them. */
  private async findOdds(): Promise<void> {
    const { session, scope } = this;
    if (!session.showsOdds) this.odds = this.oddsOf = undefined;
    if (!session.showsOdds || this.isFindingOdds || this.oddsOf === session.current) return;
    const { player, answers } = session.aimer;
    const { rules } = session.current.state;
    [this.oddsOf, this.isFindingOdds] = [session.current, true];
    try {
      const odds = await (scope.isDialogue
        ? oddsFrom(rules, answers, THOROUGH)
        : scope.findOdds(rules, answers, QUICK));
      this.odds = { player, odds };
    } catch (error) {
      this.odds = { player, refusal: noticeOf(error) };
    }
    this.isFindingOdds = false;
    this.changed();
  }
}
