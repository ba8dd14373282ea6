/** The replay's view model: all that the full screen, line mode and the page draw. It holds only what the chosen view may see. */

import { eventsPerSecond } from "../../../machines/replay.ts";
import type { Grade } from "../../coach/grades.ts";
import type { Review } from "../../coach/review.ts";
import { formatBreakpoint } from "../../debugger/breakpoint.ts";
import { type Debugger, type ListRow, NO_ADVICE } from "../../debugger/debugger.ts";
import type { ListedShot } from "../../debugger/shot-list.ts";
import { type ReplayStep, shotAt } from "../../debugger/timeline.ts";
import { enemyOf, type GameEvent, isHit, PLAYERS, type Player, type SquareName } from "../../game/events.ts";
import { sentence } from "../../game/text.ts";
import type { Viewer } from "../../game/view.ts";
import { earlierPlayersIn } from "../../referee/fork.ts";
import { replayScene, type Waters } from "../maps/scene.ts";
import { assessmentInWords } from "../review/reason-words.ts";
import { personOf, shotInWords } from "../review/review-presenter.ts";
import { betterThan, gradingInWords, type ReviewView, reviewView } from "../review/review-view.ts";
import { clockFace } from "../words/clock-face.ts";
import { chanceInWords } from "../words/odds-words.ts";
import { Narrator, SHORT_NAME } from "../words/words.ts";
import { type BotHeat, botHeatAt } from "./bot-heat.ts";
import type { DamageView } from "./damage-view.ts";
import {
  acceptedBefore,
  chartView,
  isMachinePane,
  type MachineView,
  stateRows,
  whyView,
} from "./machine-view.ts";
import type { Replay } from "./replay.ts";
import { standingOf } from "./standing.ts";

export interface ReplayView
  extends Pick<Replay, "pane" | "topic" | "remark" | "odds" | "tried" | "mostLines"> {
  readonly file: string;
  readonly edition: number;
  readonly standing: ReturnType<typeof standingOf>;
  readonly timeline: readonly ReplayStep[];
  /** The current event, whose `seq` is the cursor. */
  readonly step: ReplayStep;
  readonly damage?: DamageView;
  /** While it is open, there are no grades, better squares or win chances. */
  readonly machine?: MachineView;
  readonly you?: Player;
  readonly viewer: Viewer;
  readonly views: readonly Viewer[];
  readonly stops: readonly number[];
  readonly isPlaying: boolean;
  readonly isFollowing: boolean;
  /** Its place among the speeds, and the events a second that it stands for. */
  readonly speed: { readonly level: number; readonly rate: number };
  readonly breakpoints: readonly string[];
  readonly showsOdds: boolean;
  readonly showsHeat: boolean;
  readonly boards: readonly ReplayBoard[];
  /** It takes the place of the boards. */
  readonly botHeat?: BotHeat;
  readonly caption: ReplayCaption;
  readonly list: ReplayList;
  readonly hidesSpoilers: boolean;
  readonly review?: Review;
  readonly reviewPage?: ReviewView;
  /** Why there is no review, or how far it has come. */
  readonly reviewStatus: string;
  readonly reviewProgress: number;
  /** Whether a command waits for the review. */
  readonly isWaiting: boolean;
  /** The words for a fork from here, where one is offered. */
  readonly fork?: string;
}

export interface ReplayBoard extends Waters {
  /** The current shot, if it was fired here. */
  readonly shot?: SquareName;
  readonly better?: SquareName;
  readonly heat?: readonly (readonly number[])[];
}

export interface ReplayCaption {
  /** The event in a few words. */
  readonly told: string;
  /** The shot that the event is, or answers. As in "Blue's 7th shot" and "D2: miss". */
  readonly shot?: {
    readonly seq: number;
    readonly player: Player;
    readonly title: string;
    readonly outcome: string;
    readonly isAnswered: boolean;
  };
  readonly facts: readonly string[];
  readonly notes: readonly string[];
  readonly stderr?: string;
  readonly grade?: Grade;
  readonly assessment?: string;
}

export interface ReplayList {
  readonly of: Debugger["listing"];
  readonly filter?: string;
  readonly count: number;
  readonly current: number;
  /** A game may have 15,000 rows, so only those in sight are worded. */
  rowAt(index: number): ReplayRow;
}

export interface ReplayRow {
  /** The event that it leads to. */
  readonly seq: number;
  /** The event's number, or the shot's for its player. */
  readonly number: number;
  /** The event in words, or the shot's answer. */
  readonly text: string;
  readonly isHit: boolean;
  readonly isBreakpoint: boolean;
  readonly mark?: Grade["mark"];
  readonly note?: string;
  readonly isMinor?: boolean;
  /** Only for a shot. */
  readonly player?: Player;
  readonly name?: string;
  readonly square?: SquareName;
  readonly chance?: string;
  readonly isBest?: boolean;
}

type GradeOf = (seq: number) => Grade | undefined;

export function replayView(replay: Replay): ReplayView {
  const { session, pane, topic, remark, odds, opened } = replay;
  const { timeline, current: step, viewer, grading, hidesSpoilers, showsHeat, filter, rows } = session;
  const { you } = opened;
  const { value, context } = session.modes.getSnapshot();
  const isPlaying = value === "playing";
  // Between two shots of an autoplay or a live game, the last one stays in sight.
  const isMoving = isPlaying || !!opened.provenance?.isLive;
  const lingers = isMoving && !replay.scope.isDialogue && step.event.type === "turn.started";
  const fired = shotAt(timeline, session.cursor - Number(lingers));
  const listed = fired && session.shots.findLast(({ shot }) => shot === fired);
  const damage = opened.damageView?.(session);
  const machine = machineOf(replay, damage);
  const gradeOf: GradeOf = (seq) => (machine ? undefined : session.gradeOf(seq));
  const caption = captionOf(session, listed, gradeOf, you);
  const review = hidesSpoilers ? undefined : grading.review;
  const side = replay.side ?? PLAYERS.find((player) => player === viewer) ?? you ?? personOf(step.state);
  const narrator = new Narrator(step.state, you, SHORT_NAME);
  return {
    pane,
    topic,
    mostLines: replay.mostLines,
    remark,
    odds,
    timeline,
    step,
    you,
    viewer,
    isPlaying,
    showsHeat,
    caption,
    hidesSpoilers,
    review,
    file: session.options.file,
    standing: standingOf(session.events, timeline[timeline.length - 1].state, opened.provenance ?? {}),
    edition: session.edition,
    damage,
    machine,
    tried: replay.tried,
    views: session.views,
    stops: session.stops,
    isFollowing: context.following,
    speed: { level: context.speed, rate: eventsPerSecond(context) },
    breakpoints: session.breakpoints.map(formatBreakpoint),
    showsOdds: session.showsOdds,
    boards: replayScene(step.state, viewer).map((waters) => {
      const isTarget = fired?.player === enemyOf(waters.owner);
      return {
        ...waters,
        clock: clockFace(step.state, waters.owner, opened.waited?.()),
        shot: isTarget ? fired.square : undefined,
        better: isTarget ? caption.grade && betterThan(caption.grade) : undefined,
        heat: odds?.player === enemyOf(waters.owner) ? odds.odds?.odds : undefined,
      };
    }),
    botHeat: showsHeat && fired ? botHeatAt(timeline, fired.seq) : undefined,
    list: {
      of: session.listing,
      filter: filter && formatBreakpoint(filter),
      count: rows.length,
      current: session.rowAtCursor,
      rowAt: (index) => rowOf(session, rows[index], gradeOf, narrator),
    },
    reviewPage: review && !machine ? reviewView(review, you, side) : undefined,
    reviewStatus: hidesSpoilers ? sentence(NO_ADVICE) : gradingInWords(grading),
    reviewProgress: Math.max(replay.reviewed, grading.progress),
    isWaiting: replay.waiting !== undefined,
    fork:
      opened.forkFlags && (session.forkPoint < session.cursor ? "Try this shot again" : "Play on from here"),
  };
}

function machineOf(
  { session, pane, topic, focus, scope }: Replay,
  damage?: DamageView,
): MachineView | undefined {
  const shown = [topic, pane].find(isMachinePane);
  const { current: step, timeline } = session;
  return (
    shown && {
      pane: shown,
      chart: chartView(step),
      why:
        damage && step === timeline.at(-1)
          ? [damage.why, acceptedBefore(step)]
          : [whyView(`Event ${step.event.seq}`, step.before, step.event)],
      state: stateRows(step, focus, scope.isDialogue),
    }
  );
}

/** A shot's note and standard error stay in sight while it is answered. */
function captionOf(
  session: Debugger,
  listed: ListedShot | undefined,
  gradeOf: GradeOf,
  you?: Player,
): ReplayCaption {
  const { event, state } = session.current;
  const narrator = new Narrator(state, you);
  // The reason for a forfeit stays in sight while the fleets are revealed.
  const win = state.winner && session.timeline.findLast((step) => step.event.type === "game.won")?.event;
  const sources = [...new Set([listed?.shot ?? win ?? event, event])];
  const about = {
    told: narrator.event(event),
    facts: sources.flatMap(factsAbout),
    notes: sources.flatMap(({ note }) => note || []),
  };
  if (!listed) return about;
  const { shot, answer, number } = listed;
  const { seq, player, square, stderr } = shot;
  const grade = gradeOf(seq);
  const isAnswered = !!answer && answer.seq <= event.seq;
  const outcome = isAnswered ? `${square}: ${narrator.answer(answer)}` : square;
  return {
    ...about,
    shot: { seq, player, title: shotInWords({ player, number }, narrator), outcome, isAnswered },
    stderr,
    grade,
    assessment: grade && assessmentInWords(grade),
  };
}

/** What an event's fields add to its one-line description. */
function factsAbout(event: GameEvent): string[] {
  if (event.type === "game.started") return earlierPlayersIn(event);
  const salvo = event.type === "shot.fired" && event.salvo;
  return salvo ? [`Shot ${salvo.shot} of a salvo of ${salvo.size}.`] : [];
}

function rowOf(session: Debugger, { seq, listed }: ListRow, gradeOf: GradeOf, narrator: Narrator): ReplayRow {
  const step = session.timeline[seq];
  const { event } = step;
  const grade = gradeOf(listed?.shot.seq ?? seq);
  const row = {
    seq,
    isHit: event.type === "shot.answered" && isHit(event),
    isBreakpoint: session.breaksAt(step, false),
    mark: grade?.mark,
  };
  if (!listed)
    return {
      ...row,
      number: seq,
      text: narrator.event(event),
      note: event.note,
      isMinor: event.type === "turn.started",
    };
  const { shot, answer, number, undone } = listed;
  return {
    ...row,
    number,
    text: undone ? "undone" : answer ? narrator.answer(answer) : "",
    player: shot.player,
    name: narrator.name(shot.player),
    square: shot.square,
    chance: grade && chanceInWords(grade.chance, grade.exact),
    isBest: grade && grade.best === grade.square,
  };
}
