/** A review on one screen: the verdict, who was winning, aim against luck, and the lessons. */

import { chanceGraph } from "../../app/review/chance-graph.ts";
import { TONES, termLines, turningPointLines } from "../../app/review/review-lines.ts";
import type { Share } from "../../app/review/review-verdict.ts";
import type { ReviewView } from "../../app/review/review-view.ts";
import { clipped, type Line, padded, STYLE, tabulated, widthOf, wrapped } from "../../app/words/line.ts";
import { clamp } from "../../game/numbers.ts";
import { contains, type Pane, type PaneSize } from "./pane.ts";
import { firstVisible, heading, listLines } from "./widgets.ts";

export interface ReviewPanel {
  readonly panes: Pane[];
  entryAt(x: number, y: number): number | undefined;
}

const WIDEST = 120;
const GUTTER = 2;
const ACCOUNT_WIDTH = { least: 28, most: 40 };
/** With less room, aim and luck go under the graph. */
const TWO_COLUMNS = 72;
const LEAST_LESSON_ROWS = 3;
const LONGEST_LABEL = 14;

/** How much a page shows, from the most to the least. The first that fits is taken. */
const FITS = [
  { graph: 10, gap: 1, terms: 8, advice: true },
  { graph: 8, gap: 1, terms: 8, advice: true },
  { graph: 6, gap: 1, terms: 8, advice: true },
  { graph: 4, gap: 1, terms: 8, advice: true },
  { graph: 4, gap: 0, terms: 8, advice: true },
  { graph: 4, gap: 0, terms: 6, advice: true },
  { graph: 4, gap: 0, terms: 6, advice: false },
  { graph: 4, gap: 0, terms: 5, advice: false },
  { graph: 2, gap: 0, terms: 5, advice: false },
  { graph: 0, gap: 0, terms: 0, advice: false },
] as const;

export function reviewPanel(page: ReviewView, chosen: number, size: PaneSize): ReviewPanel {
  const width = Math.min(WIDEST, size.width - 2);
  const area = { left: (size.width - width) >> 1, top: 1, width, height: size.height - 2 };
  const { lessons, turningPoints } = page;
  const chosenLesson = chosen - turningPoints.length;
  const wanted = Math.min(lessons.length, Math.max(LEAST_LESSON_ROWS, size.height - 30));
  const drafts = FITS.map((fit) => {
    const gap: Line[] = fit.gap ? [[]] : [];
    const verdict = [...gap, ...wrapped(page.verdict, width, TONES[page.tone]), ...gap];
    const chances = chanceLines(page, chosen, width, fit.graph);
    const above = [
      ...verdict,
      ...chances.lines,
      ...gap,
      ...page.scores.flatMap((score) => wrapped(score, width)),
      ...gap,
      ...(page.noLessons ? [heading(page.lessonsTitle, width)] : []),
    ];
    const below = [
      ...(lessons.length > 0
        ? [...gap, ...detailLines(page, chosenLesson, width, fit.advice)]
        : wrapped(page.noLessons, width)),
      ...gap,
      ...termLines(page.terms.slice(0, fit.terms), width),
    ];
    const room = area.height - above.length - below.length;
    return { above, below, room, turningTop: verdict.length + chances.turningTop };
  });
  const { above, below, room, turningTop } =
    drafts.find(({ room }) => room >= wanted) ?? drafts[drafts.length - 1];
  const rows = Math.min(lessons.length, Math.max(1, room));
  const table = tabulated(
    lessons.map(({ title, when, cost }) => [[` ${title}`, STYLE.warning], when, `cost ${cost}`]),
  );
  const first = firstVisible(lessons.length, chosenLesson, rows);
  if (rows < lessons.length)
    above[above.length - 1] = heading(
      `${page.lessonsTitle}, ${first + 1} to ${first + rows} of ${lessons.length}`,
      width,
    );
  return {
    panes: [
      {
        ...area,
        lines: [
          ...above,
          ...listLines(lessons.length, chosenLesson, rows, (index) => table[index]),
          ...below,
        ],
      },
    ],
    entryAt(x, y) {
      const [turning, lesson] = [turningTop, above.length].map((top) => area.top + top);
      if (contains({ ...area, top: turning, height: turningPoints.length }, x, y)) return y - turning;
      return contains({ ...area, top: lesson, height: rows }, x, y)
        ? turningPoints.length + first + y - lesson
        : undefined;
    },
  };
}

/** As tall for every lesson, so that the page does not jump from one to the next. */
function detailLines({ lessons }: ReviewView, chosen: number, width: number, withAdvice: boolean): Line[] {
  const details = lessons.map(({ why, advice }) => [
    ...wrapped(why, width),
    ...wrapped(withAdvice ? advice : "", width, STYLE.accent),
  ]);
  const height = Math.max(...details.map(({ length }) => length));
  return Array.from({ length: height }, (_, row) => details[chosen]?.[row] ?? []);
}

/** The graph and its turning points, and beside them aim, luck and the fleet. */
function chanceLines(
  page: ReviewView,
  chosen: number,
  whole: number,
  height: number,
): { lines: Line[]; turningTop: number } {
  const { graph } = page;
  const isBeside = !!graph && whole >= TWO_COLUMNS;
  const right = isBeside ? clamp(Math.round(whole / 3), ACCOUNT_WIDTH.least, ACCOUNT_WIDTH.most) : whole;
  const width = isBeside ? whole - right - GUTTER : whole;
  const drawn = graph
    ? [
        heading(graph.title, width),
        ...(height > 0 ? chanceGraph(page, { width, height }, page.entries[chosen]?.seqs) : []),
      ]
    : [];
  const points = turningPointLines(page, width - 2);
  const left = [
    ...drawn,
    ...points.map((line, index) => listLines(1, index === chosen ? 0 : -1, 1, () => [" ", ...line])[0]),
  ];
  const account = height > 0 ? accountLines(page, right) : [];
  const lines = isBeside
    ? Array.from({ length: Math.max(left.length, account.length) }, (_, row) => [
        ...padded(clipped(left[row] ?? [], width), width + GUTTER),
        ...(account[row] ?? []),
      ])
    : [...left, ...account];
  return { lines, turningTop: drawn.length };
}

function accountLines({ account, fleet }: ReviewView, width: number): Line[] {
  if (!account) return wrapped(fleet, width);
  const labels = account.shares.map(({ label }) => clipped([label], LONGEST_LABEL));
  const labelWidth = Math.max(...labels.map(widthOf)) + 1;
  const half = clamp((width - labelWidth - 5) >> 1, 1, 12);
  return [
    heading("Aim and luck", width),
    ...account.shares.map((share, index) => [
      ...padded(labels[index], labelWidth),
      ...bar(share, half),
      share.figure.padStart(4),
    ]),
    ...wrapped(account.caption, width, STYLE.faint),
    ...wrapped(fleet, width),
  ];
}

/** To the left what hurt, and to the right what helped. */
function bar({ size }: Share, half: number): Line {
  const length = Math.round(Math.abs(size) * half);
  const blocks = (count: number): string => "■".repeat(count);
  return [
    [blocks(size < 0 ? length : 0).padStart(half), STYLE.bad],
    ["│", STYLE.faint],
    [blocks(size > 0 ? length : 0).padEnd(half), STYLE.good],
  ];
}
