/** The view model of a person's stats. */

import { givenName } from "../../coach/people.ts";
import type { Habit } from "../../coach/predictability.ts";
import {
  APART,
  type Apart,
  type MistakeStats,
  type RulesStats,
  type Stats,
  type WinLoss,
} from "../../coach/stats.ts";
import { FIRST_SHOTS } from "../../coach/summary.ts";
import type { Trend } from "../../coach/trend.ts";
import { allSquares, type Board, formatSquare } from "../../game/board/square.ts";
import { mean } from "../../game/numbers.ts";
import { percent, plural, shortened } from "../../game/text.ts";
import { fileName } from "../platform.ts";
import { REASON_WORDS } from "../review/reason-words.ts";
import type { Screen } from "../screen.ts";
import { rulesTitle } from "../words/rules-title.ts";
import type { GameHistory } from "./coach.ts";

export const MISTAKES_TITLE = "Mistakes in 100 shots";

export type Tone = "good" | "bad" | "neutral";

/** The wait for saved games to be graded, before stats or training. */
export interface GradingView {
  readonly title: string;
  readonly done: number;
  readonly total: number;
  readonly progress: string;
  readonly about: string;
}

export type GradingScreen = Screen<GradingView, { readonly type: "skipRest" }>;

export interface StatsView {
  readonly name: string;
  readonly headline: string;
  readonly opponents: readonly RecordRow[];
  /** One for each rule set, the most played first. None, until a game counts. */
  readonly boards: readonly RulesView[];
  readonly aim: TrendGraph;
  readonly daily: TrendGraph;
  /** The commonest in the latest games first. */
  readonly mistakes: readonly MistakeRow[];
  /** On the first of them. */
  readonly advice: string;
  /** What is not counted above. */
  readonly notes: readonly string[];
  readonly glossary: readonly string[];
}

export interface RecordRow extends WinLoss {
  readonly label: string;
  /** As in "12 won, 8 lost, 60%". */
  readonly words: string;
}

export interface TrendGraph {
  readonly title: string;
  /** One a game, oldest first. `inColumns` fits them to a width. */
  readonly values: readonly number[];
  /** How many of the last values the caption compares with the rest; 0 while there are too few. */
  readonly latest: number;
  readonly unit: string;
  readonly caption: string;
  readonly tone: Tone;
}

export interface TrendColumn {
  readonly value: number;
  readonly isLatest: boolean;
}

export interface MistakeRow extends TrendGraph {
  /** In 100 shots, in the latest games. */
  readonly rate: string;
}

export interface HabitMap {
  readonly title: string;
  readonly heat: Habit["heat"];
  readonly verdict: string;
  readonly tone: Tone;
  readonly detail: string;
}

export interface RulesView extends RecordRow {
  readonly board: Board;
  /** Whether there are games enough for its maps to say anything. */
  readonly hasHabits: boolean;
  readonly shotsToWin: TrendGraph;
  readonly maps: readonly [ships: HabitMap, firstShots: HabitMap];
}

type Omitted = Pick<GameHistory, "ungraded" | "skipped">;

const LONGEST_NAME = 24;
const MOST_OTHERS = 6;
const MOST_SKIPPED = 3;

const APART_WORDS: Readonly<Record<Apart, (tally: WinLoss) => string>> = {
  forks: ({ games, wins }) => `${plural(games, "fork")} (${wins} won)`,
  hinted: ({ games, wins }) => `${games} with hints (${wins} won)`,
  paper: ({ games }) => `${games} on paper`,
  training: ({ games }) => plural(games, "daily game"),
};

const GLOSSARY = [
  "Aim is a shot's chance of a hit, as a share of the best square's. Luck has no part in it.",
  "Mistakes are the shots that a review marks as wasted or poor, counted in 100 shots of the latest games.",
  "A trend compares the latest games, 20 at most, with those before. It is steady unless chance explains it badly.",
  "A heat map shows the percent of the latest games, 50 at most, in which a square was used; on narrow squares, 9 is the most used. Each game is guessed from the favourite squares of those before it.",
];

export function statsView(stats: Stats, history: Omitted = { ungraded: 0, skipped: [] }): StatsView {
  const mistakes = stats.mistakes.toSorted((a, b) => (b.rate.now ?? 0) - (a.rate.now ?? 0));
  const [commonest] = mistakes;
  return {
    name: shortened(stats.name ?? "", LONGEST_NAME),
    headline: headlineOf(stats),
    opponents: stats.byOpponent.map((each) => recordRow(shortened(each.name, LONGEST_NAME), each)),
    boards: stats.byRules.map(rulesView),
    aim: graphOf("Aim", scaled(stats.aim, 100), "%", "rising", "No shots yet"),
    daily: graphOf("Shots in the daily game", stats.daily, "", "falling", "None finished yet"),
    mistakes: mistakes.map(mistakeRow),
    advice: commonest?.rate.now ? REASON_WORDS[commonest.reason].advice : "No mistakes in your latest games.",
    notes: notesOn(stats, history),
    glossary: GLOSSARY,
  };
}

/** A graph's values in at most this many columns, each the mean of its share of them. */
export function inColumns({ values, latest }: TrendGraph, columns: number): TrendColumn[] {
  const count = Math.max(0, Math.min(columns, values.length));
  const edge = (column: number): number => Math.round((column * values.length) / count);
  return Array.from({ length: count }, (_, column) => ({
    value: mean(values.slice(edge(column), edge(column + 1))),
    isLatest: edge(column + 1) > values.length - latest,
  }));
}

function headlineOf(stats: Stats): string {
  if (stats.games > 0) return `${plural(stats.games, "game")}: ${winLossInWords(stats)}`;
  const score = stats.daily.values.at(-1);
  return score === undefined
    ? "No finished game counts yet. Play one to its end, without hints."
    : `Latest daily score: ${plural(score, "shot")}`;
}

function winLossInWords({ games, wins, losses }: WinLoss): string {
  return `${wins} won, ${losses} lost, ${percent(wins / games)}`;
}

function recordRow(label: string, { games, wins, losses }: WinLoss): RecordRow {
  return { label, games, wins, losses, words: winLossInWords({ games, wins, losses }) };
}

function rulesView(stats: RulesStats): RulesView {
  const { rules, shotsToWin, ships, firstShots } = stats;
  return {
    ...recordRow(rulesTitle(rules), stats),
    board: { rows: rules.rows, columns: rules.columns },
    hasHabits: firstShots.predictable !== null,
    shotsToWin: graphOf("Shots to win", shotsToWin, "", "falling", "No fleet sunk yet"),
    maps: [
      habitMap("Where you put ships", ships, "your ships' squares"),
      habitMap("Where you shoot first", firstShots, `your first ${FIRST_SHOTS} shots`),
    ],
  };
}

function scaled(trend: Trend, by: number): Trend {
  const { values, now, before } = trend;
  return {
    ...trend,
    values: values.map((value) => value * by),
    now: now && now * by,
    before: before && before * by,
  };
}

function toneOf({ direction }: Trend, good: Trend["direction"]): Tone {
  return direction === good ? "good" : direction && direction !== "steady" ? "bad" : "neutral";
}

function graphOf(
  title: string,
  trend: Trend,
  unit: string,
  good: Trend["direction"],
  none: string,
): TrendGraph {
  const { values, now, before, latest, direction } = trend;
  const figure = (value: number | null): string => `${Math.round(value ?? 0)}${unit}`;
  const change =
    direction === "steady" || figure(now) === figure(before)
      ? "steady"
      : `${direction === "rising" ? "up" : "down"} from ${figure(before)}`;
  const caption = direction
    ? `${figure(now)} in the last ${latest}, ${change}`
    : `${figure(now)} in ${plural(latest, "game")}`;
  return {
    title,
    values,
    latest: direction ? latest : 0,
    unit,
    caption: now === null ? none : caption,
    tone: toneOf(trend, good),
  };
}

function mistakeRow({ reason, rate }: MistakeStats): MistakeRow {
  const was = `, was ${rate.before?.toFixed(1)}`;
  const captions = { falling: `fading${was}`, rising: `growing${was}`, steady: "steady" };
  return {
    title: REASON_WORDS[reason].title,
    values: rate.values,
    latest: rate.direction ? rate.latest : 0,
    unit: "",
    rate: (rate.now ?? 0).toFixed(1),
    caption: rate.direction ? captions[rate.direction] : "no trend yet",
    tone: toneOf(rate, "falling"),
  };
}

function habitMap(
  title: string,
  { games, heat, guessed, byChance, predictable }: Habit,
  what: string,
): HabitMap {
  if (guessed === null || byChance === null || !predictable) {
    const detail = games > 0 ? `${plural(games, "game")} cannot show a habit.` : "There is nothing to show.";
    return { title, heat, verdict: "Too early to tell", tone: "neutral", detail };
  }
  const favourites = allSquares({ rows: heat.length, columns: heat[0].length })
    .sort((a, b) => heat[b.row][b.column] - heat[a.row][a.column])
    .slice(0, 3)
    .map(formatSquare);
  const verdicts = { no: "Hard to guess", somewhat: "Somewhat predictable", very: "Very predictable" };
  return {
    title,
    heat,
    verdict: verdicts[predictable],
    tone: predictable === "no" ? "good" : "bad",
    detail:
      `Someone who knew your earlier games would guess ${percent(guessed)} of ${what}, against ${percent(byChance)} for random ones.` +
      (predictable === "no" ? "" : ` You favour ${favourites.join(", ")}.`),
  };
}

function notesOn({ apart, unfinished, others }: Stats, { ungraded, skipped }: Omitted): string[] {
  const kept = APART.filter((kind) => apart[kind].games > 0).map((kind) => APART_WORDS[kind](apart[kind]));
  if (unfinished > 0) kept.push(`${unfinished} unfinished`);
  const people = others.map(({ name, games }) => `${shortened(name, LONGEST_NAME)} (${games})`);
  return [
    ungraded > 0 && `Not graded yet: ${plural(ungraded, "game")}.`,
    listed(
      "Damaged, and skipped",
      skipped.map(({ file }) => fileName(file)),
      MOST_SKIPPED,
    ),
    listed("Kept apart", kept),
    listed("Other people's games", people, MOST_OTHERS),
    others.some((other) => !givenName(other)) && "If Player's are yours: battle stats --claim",
  ].filter((note) => note !== false);
}

function listed(label: string, items: readonly string[], most = items.length): string | false {
  const more = items.length > most ? `, ${items.length - most} more` : "";
  return items.length > 0 && `${label}: ${items.slice(0, most).join(", ")}${more}.`;
}
