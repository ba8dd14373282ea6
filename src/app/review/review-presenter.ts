/** A review in words and figures, for the full screen, text and the browser alike. */
import type { Grade, Scorecard } from "../../coach/grades.ts";
import type { Lesson } from "../../coach/lessons.ts";
import type { Review, ReviewedShot } from "../../coach/review.ts";
import { enemyOf, isHit, PLAYERS, type Player, type SquareName } from "../../game/events.ts";
import { ordinal, plural } from "../../game/text.ts";
import { isSolo } from "../../game/turns.ts";
import { chanceInWords, scorecardInWords } from "../words/odds-words.ts";
import { Narrator } from "../words/words.ts";
import { assessmentInWords, REASON_WORDS } from "./reason-words.ts";
import { accountOf, type Share, verdictOf } from "./review-verdict.ts";

/** A review from one player's side. A text is empty where there is nothing to say. */
export interface ReviewPage {
  readonly player: Player;
  /** Whether the other player fired too, and so has a page. */
  readonly hasOtherSide: boolean;
  readonly verdict: string;
  readonly tone: "good" | "bad" | "neutral";
  /** Null where win chances mean nothing. */
  readonly graph: Graph | null;
  readonly turningPoints: readonly TurningPointView[];
  /** Aim against luck: what the figures count, and each one's share. */
  readonly account: { readonly caption: string; readonly shares: readonly Share[] } | null;
  /** A line for each side that fired, this player's first, and one for anyone who played before a fork. */
  readonly scores: readonly string[];
  /** The shot that gave up the most chance. */
  readonly worstShot: string;
  readonly lessonsTitle: string;
  readonly lessons: readonly LessonView[];
  /** What stands in for an empty list of lessons. */
  readonly noLessons: string;
  readonly fleet: string;
  /** Those that the page uses. */
  readonly terms: readonly Term[];
}

export interface Graph {
  readonly title: string;
  /** The player's chance: at the start, with `seq` 0, and then once each shot is answered. */
  readonly points: readonly { readonly seq: number; readonly chance: number }[];
}

export interface TurningPointView {
  /** A letter, to mark it on the graph. */
  readonly label: string;
  readonly seq: number;
  readonly text: string;
  /** As in "61% → 24%". */
  readonly change: string;
  readonly isGood: boolean;
  /** For a change that would be puzzling without it. */
  readonly note: string;
}

export interface LessonView {
  readonly title: string;
  /** As in "9 shots, 23rd to 31st". */
  readonly when: string;
  readonly cost: string;
  /** About the shot that shows it best. */
  readonly why: string;
  readonly advice: string;
  readonly seq: number;
  readonly square: SquareName;
  readonly better: SquareName;
  /** The events of all its shots. */
  readonly seqs: readonly number[];
}

export type Term = readonly [term: string, meaning: string];

const BAD_HIT = "A hit can be bad news, as when it shows that the ships still to find are the small ones.";

export const TERMS = {
  wasted: ["wasted", "no ship could be there"],
  poor: ["poor", "under half the best chance"],
  expected: ["expected", "hits, by the odds"],
  aim: ["aim", "loss from squares worse than density's"],
  luck: ["luck", "all but aim"],
  cost: ["cost", "hits passed up, on average"],
  estimate: ["~", "an estimate"],
  density: ["density", "the opponent that always takes the likeliest square"],
} as const satisfies Record<string, Term>;

/** Who is called "you" when no one says: the only person at this machine who shoots, if there is just one. */
export function personOf({
  players,
  rules,
  first,
}: Pick<Review["game"], "players" | "rules" | "first">): Player | undefined {
  const people = (isSolo(rules) ? [first] : PLAYERS).filter((player) => players[player].agent === "human");
  return people.length === 1 ? people[0] : undefined;
}

/** Whose side to show first: the reader's, or else the loser's, who has most to learn. */
export function firstSide({ game, players }: Review, you?: Player): Player {
  const wanted = you ?? (game.winner ? enemyOf(game.winner) : "p1");
  return players[wanted].shots === 0 && players[enemyOf(wanted)].shots > 0 ? enemyOf(wanted) : wanted;
}

export function presentReview(review: Review, you?: Player, player = firstSide(review, you)): ReviewPage {
  const narrator = new Narrator(review.game, you);
  const { lessons, shots } = review.players[player];
  const { winner } = review.game;
  const account = accountOf(review, narrator, player);
  const hasEstimates = review.shots.some(({ exact }) => !exact);
  return {
    player,
    hasOtherSide: review.players[enemyOf(player)].shots > 0,
    verdict: verdictOf(review, narrator, player),
    tone: winner === null ? "neutral" : winner === player ? "good" : "bad",
    graph: graphOf(review, narrator, player),
    turningPoints: turningPointsOf(review, narrator, player),
    account,
    scores: [player, enemyOf(player)]
      .filter((each) => review.players[each].shots > 0)
      .map((each) => `${narrator.name(each)}: ${scorecardInWords(review.players[each])}`)
      .concat(
        review.game.earlierPlayers,
        account?.shares[0].size === 0 ? freeMistakes(review.players[player]) : [],
      ),
    worstShot: worstInWords(review, narrator, player),
    lessonsTitle: `${narrator.whose(player, true)} lessons`,
    lessons: lessons.map((lesson) => lessonView(lesson, review, narrator, player)),
    noLessons: shots === 0 ? "" : "None: no shot is proved wasted or poor while a better square was left.",
    fleet: fleetInWords(review, narrator, player),
    terms:
      shots === 0
        ? []
        : [
            TERMS.wasted,
            TERMS.poor,
            ...(hasEstimates ? [TERMS.estimate] : []),
            ...(account ? [TERMS.aim, TERMS.luck] : []),
            ...(lessons.length > 0 ? [TERMS.cost] : []),
            TERMS.expected,
            TERMS.density,
          ],
  };
}

/** Beside marked shots, an aim of 0 would read as faultless. */
function freeMistakes({ wasted, poor }: Scorecard): string[] {
  const marked = plural(wasted + poor, "wasted or poor shot");
  return wasted + poor > 0
    ? [`Aim 0 is not faultless: the forecast finds no clear loss from ${marked}.`]
    : [];
}

function worstInWords({ players }: Review, narrator: Narrator, player: Player): string {
  const [shot] = players[player].worst;
  if (!shot) return "";
  const [own, best] = [shot.chance, shot.bestChance].map((chance) => chanceInWords(chance, shot.exact));
  return `${narrator.whose(player, true)} worst shot was the ${ordinal(shot.number)}, ${shot.square}: ${own} against ${best} at ${shot.best}.`;
}

/** As in "Your 23rd shot". */
export function shotInWords(
  { player, number }: Pick<Grade, "player" | "number">,
  narrator: Narrator,
): string {
  return `${narrator.whose(player, true)} ${ordinal(number)} shot`;
}

/** As in "Your 23rd shot, G5: miss". */
export function shotAndAnswer(
  shot: Pick<Grade, "player" | "number" | "square" | "result">,
  narrator: Narrator,
): string {
  const { square, result } = shot;
  return `${shotInWords(shot, narrator)}, ${square}${result ? `: ${narrator.answer({ square, result })}` : ""}`;
}

/** Those that the words on one shot use. */
export function termsFor({ mark, exact }: Grade): Term[] {
  return [...(mark ? [TERMS[mark]] : []), ...(exact ? [] : [TERMS.estimate])];
}

/** Every win chance is an estimate, so none is marked as one. */
export function winChanceInWords(chance: number): string {
  return chanceInWords(chance, true);
}

export function graphOf(
  { shots, players, calibrated }: Review,
  narrator: Narrator,
  player: Player,
): Graph | null {
  const start = players[player].chanceAccount?.start;
  const points = shots.flatMap(({ seq, winChance, player: shooter }) =>
    winChance === null ? [] : { seq, chance: shooter === player ? winChance : 1 - winChance },
  );
  if (start === undefined || points.length === 0) return null;
  return {
    title: `${narrator.whose(player, true)} chance of winning${calibrated ? "" : " (rough)"}`,
    points: [{ seq: 0, chance: start }, ...points],
  };
}

function turningPointsOf(review: Review, narrator: Narrator, player: Player): TurningPointView[] {
  return review.turningPoints.map(({ seq, player: shooter, before, after }, index) => {
    const shot = shotAt(review, seq);
    const [from, to] = [before, after].map((chance) => (shooter === player ? chance : 1 - chance));
    return {
      label: String.fromCharCode("a".charCodeAt(0) + index),
      seq,
      text: shotAndAnswer(shot, narrator),
      change: `${winChanceInWords(from)} → ${winChanceInWords(to)}`,
      isGood: to > from,
      note: shot.result && isHit({ result: shot.result }) && after < before ? BAD_HIT : "",
    };
  });
}

export function shotAt({ shots }: Review, seq: number): ReviewedShot {
  return shots.find((shot) => shot.seq === seq) as ReviewedShot;
}

function lessonView(lesson: Lesson, review: Review, narrator: Narrator, player: Player): LessonView {
  const { reason, shots, cost, seq, square, better } = lesson;
  const shown = shotAt(review, seq);
  const [first, last] = [shots[0], shots[shots.length - 1]].map(ordinal);
  return {
    title: REASON_WORDS[reason].title,
    when:
      shots.length === 1
        ? `${first} shot`
        : `${shots.length} shots, ${first} ${shots.length === 2 ? "and" : "to"} ${last}`,
    cost: `${cost < 0.05 ? "<0.1" : cost.toFixed(1)} hits`,
    why: `${shotInWords(shown, narrator)}: ${assessmentInWords(shown)}`,
    advice: REASON_WORDS[reason].advice,
    seq,
    square,
    better,
    seqs: review.shots
      .filter((shot) => shot.player === player && shots.includes(shot.number))
      .map((shot) => shot.seq),
  };
}

/** The player's own fleet, or in a solo game the one that was shot at. */
function fleetInWords({ players, game }: Review, narrator: Narrator, player: Player): string {
  const isTarget = players[player].chanceAccount === null;
  const trial = players[isTarget ? enemyOf(player) : player].fleet;
  if (!trial) return "";
  const [lasts, random] = [trial.lasts, trial.random].map(Math.round);
  const isClear = Math.abs(trial.lasts - trial.random) > trial.margin && lasts !== random;
  const hidden = game.studied === player ? "well hidden from a stranger" : "well hidden";
  const verdict = !isClear ? "about average" : lasts > random ? hidden : "easy to find";
  const whose = isTarget ? "The" : narrator.whose(player, true);
  return `${whose} fleet was ${verdict}: density sinks it in ${plural(lasts, "shot")}, and a random fleet in ${random}.`;
}
