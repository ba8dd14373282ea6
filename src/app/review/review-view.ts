/** The review's view model: one side's page, the entry that is chosen on it, and that entry's position. */
import type { Grade } from "../../coach/grades.ts";
import type { Review } from "../../coach/review.ts";
import type { Grading } from "../../debugger/grading.ts";
import { enemyOf, type GameEvent, type Player, type Rules, type SquareName } from "../../game/events.ts";
import { isSolo } from "../../game/turns.ts";
import type { Waters } from "../maps/scene.ts";
import { watersBefore } from "../maps/shot-position.ts";
import { Narrator, rulesTitle } from "../words/words.ts";
import { assessmentInWords } from "./reason-words.ts";
import {
  firstSide,
  presentReview,
  type ReviewPage,
  shotAndAnswer,
  shotAt,
  type Term,
  termsFor,
} from "./review-presenter.ts";

export interface ReviewView extends ReviewPage {
  readonly title: string;
  /** As in "Red's side". Empty if only one player fired. */
  readonly otherSide: string;
  readonly entries: readonly ReviewEntry[];
  /** The entry that the page opens at: its costliest lesson. */
  readonly firstEntry: number;
  /** The shot that passed up the most chance of a hit, by its event. */
  readonly worst?: number;
}

/** What can be chosen, to see its position: a turning point or a lesson. */
export interface ReviewEntry {
  readonly title: string;
  readonly summary: string;
  readonly advice: string;
  /** The shot to open at, and all its shots. */
  readonly seq: number;
  readonly seqs: readonly number[];
}

/** One shot on the board, as its player saw it. */
export interface ReviewPosition {
  readonly heading: string;
  readonly rules: Rules;
  readonly waters: Waters;
  readonly square: SquareName;
  readonly better?: SquareName;
  readonly why: string;
  readonly terms: readonly Term[];
}

/** A page is worded once, and drawn in every frame. */
const VIEWS = new WeakMap<Review, Record<string, ReviewView>>();

export function reviewView(review: Review, you?: Player, side = you): ReviewView {
  const views = VIEWS.get(review) ?? {};
  const player = firstSide(review, side);
  views[`${you} ${player}`] ??= worded(review, you, player);
  VIEWS.set(review, views);
  return views[`${you} ${player}`];
}

function worded(review: Review, you: Player | undefined, player: Player): ReviewView {
  const page = presentReview(review, you, player);
  const { turningPoints, lessons, graph } = page;
  const { rules, first } = review.game;
  const narrator = new Narrator(review.game, you);
  const sides = isSolo(rules) ? [first] : [you ?? "p1", enemyOf(you ?? "p1")];
  return {
    ...page,
    title: `Review: ${sides.map((each) => narrator.introduce(each)).join(" against ")}, ${rulesTitle(rules)}`,
    otherSide: page.hasOtherSide ? `${narrator.whose(enemyOf(player), true)} side` : "",
    worst: review.players[player].worst[0]?.seq,
    firstEntry: lessons.length > 0 ? turningPoints.length : 0,
    entries: [
      ...turningPoints.map(({ label, seq, change, note }) => ({
        title: `Turning point ${label}`,
        summary: `${graph?.title}: ${change}.`,
        advice: note,
        seq,
        seqs: [seq],
      })),
      ...lessons.map((lesson) => ({ ...lesson, summary: `${lesson.when}; cost ${lesson.cost}.` })),
    ],
  };
}

export function reviewPosition(
  review: Review,
  events: readonly GameEvent[],
  seq: number,
  you?: Player,
): ReviewPosition {
  const shot = shotAt(review, seq);
  return {
    heading: shotAndAnswer(shot, new Narrator(review.game, you)),
    rules: review.game.rules,
    waters: watersBefore(events, shot),
    square: shot.square,
    better: betterThan(shot),
    why: assessmentInWords(shot),
    terms: termsFor(shot),
  };
}

/** The square to mark beside a shot that was wasted or poor. */
export function betterThan({ mark, best, square }: Grade): SquareName | undefined {
  return mark && best !== square ? best : undefined;
}

export function gradingInWords({ done, grades, forecasts, shots }: Grading): string {
  if (done && forecasts === shots) return "Trying the fleets…";
  return done
    ? `Working out who was winning… ${forecasts} of ${shots}`
    : `Grading the shots… ${grades.size} of ${shots}`;
}
