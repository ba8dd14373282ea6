/** What the debugger shows around the maps. */

import { basename } from "node:path";
import { eventsPerSecond } from "../../../machines/replay.ts";
import { viewerInWords } from "../../app/maps/scene.ts";
import {
  changeLines,
  faultLines,
  phaseItems,
  rawLines,
  remarkLines,
  rowLine,
} from "../../app/replay/replay-words.ts";
import { termLines } from "../../app/review/review-lines.ts";
import {
  firstSide,
  personOf,
  presentReview,
  type ReviewPage,
  shotAndAnswer,
  TERMS,
  winChanceInWords,
} from "../../app/review/review-presenter.ts";
import { clipped, flowed, type Line, STYLE, spread, widthOf, wrapped } from "../../app/words/line.ts";
import { Narrator, SHORT_NAME } from "../../app/words/words.ts";
import type { Review } from "../../coach/review.ts";
import { formatBreakpoint } from "../../debugger/breakpoint.ts";
import { type Debugger, NO_ADVICE } from "../../debugger/debugger.ts";
import { shotAt } from "../../debugger/timeline.ts";
import { enemyOf, PLAYERS, type Player } from "../../game/events.ts";
import { clamp } from "../../game/numbers.ts";
import { sentence } from "../../game/text.ts";
import { isSolo } from "../../game/turns.ts";
import type { Pane, Rect } from "./pane.ts";
import type { ReplayLayout } from "./replay-layout.ts";
import { gradingInWords } from "./screens/review-stage.ts";
import { timelineBar, timelineGraph } from "./timeline-bar.ts";
import { banner, firstInSight, heading, labelled, listLines } from "./widgets.ts";

export interface ReplayPanel {
  readonly panes: Pane[];
  /** Where clicks mean something. */
  readonly bar: Rect;
  readonly list: Rect & { readonly first: number };
}

export function replayPanel(
  session: Debugger,
  { rest, beside, room }: ReplayLayout,
  remark?: string,
): ReplayPanel {
  const { width } = rest;
  const phases = flowed(phaseItems(session.moment.state.phase), width, " ");
  const name = banner(basename(session.options.file));
  const title = beside
    ? [name, ...phases]
    : [spread(clipped(name, width - widthOf(phases[0]) - 2), phases[0], width)];
  const top = beside ? title.length : rest.top;
  const page = pageOf(session);
  const bar = {
    left: rest.left,
    top,
    width,
    height: 1 + graphHeight(session, rest.height - (room?.rows ?? 0)),
  };
  const head = [
    ...timelineGraph(session, page, width, bar.height - 1),
    timelineBar(session, page, width),
    ...(remark ? wrapped(remark, width, STYLE.warning) : flowed(statusItems(session, width, page), width)),
  ];

  const body = {
    left: rest.left,
    top: top + head.length,
    width,
    height: Math.max(0, rest.top + rest.height - top - head.length),
  };
  const shots = session.listing === "shots";
  const usual = Math.round(beside ? body.height * (shots ? 0.6 : 0.4) : width * (shots ? 0.5 : 0.45));
  // The list gives way to a bot's standard error, with the shot's heading and note, down to a few rows or columns.
  const left = beside
    ? Math.max(4, body.height - (room?.rows ?? 0) - 3)
    : Math.max(18, width - (room?.columns ?? 0));
  const split = room ? Math.min(usual, left) : usual;
  const [events, details] = beside
    ? [
        { ...body, height: split },
        { ...body, top: body.top + split, height: body.height - split },
      ]
    : [
        { ...body, width: split - 1 },
        { ...body, left: body.left + split, width: width - split },
      ];
  const rows = events.height - 1;
  const { rows: all, rowAtCursor, filter, fault } = session;
  const count = all.length + (fault ? 1 : 0);
  const listed = (index: number): Line =>
    all[index] ? rowLine(session, all[index], events.width) : [[`line ${fault?.line} is refused`, STYLE.bad]];
  const caption =
    (shots ? "Shots" : "Events") + (filter ? `: ${all.length} with ${formatBreakpoint(filter)}` : "");
  return {
    bar,
    list: { ...events, top: events.top + 1, height: rows, first: firstInSight(count, rowAtCursor, rows) },
    panes: [
      { ...rest, top: 0, height: title.length, lines: title },
      { ...bar, height: head.length, lines: head },
      { ...events, lines: [heading(caption, events.width), ...listLines(count, rowAtCursor, rows, listed)] },
      { ...details, lines: (shots ? gradeLines : detailLines)(session, details.width, details.height) },
    ],
  };
}

function statusItems(session: Debugger, width: number, page?: ReviewPage): Line[] {
  const { value, context } = session.modes.getSnapshot();
  const point = page?.graph?.points.findLast(({ seq }) => seq <= context.cursor);
  return [
    [[`${context.cursor}/${context.last}`, STYLE.strong]],
    [viewerInWords(session.viewer)],
    [
      [
        `${value === "playing" ? "playing" : "paused"} ${eventsPerSecond(context)}/s`,
        value === "playing" ? STYLE.good : STYLE.faint,
      ],
    ],
    ...(point ? [labelled(page?.graph?.title ?? "", winChanceInWords(point.chance), width)] : []),
    ...(context.following ? [[["following", STYLE.good]] as Line] : []),
    ...session.breakpoints
      .slice(-3)
      .map((breakpoint): Line => [[`break ${formatBreakpoint(breakpoint)}`, STYLE.warning]]),
  ];
}

/** The current shot as a player would judge it, and under it each side's game. */
function gradeLines(session: Debugger, width: number, height: number): Line[] {
  const { moment, grading, timeline, cursor } = session;
  const narrator = new Narrator(moment.state, undefined, SHORT_NAME);
  const { event } = moment;
  const shot = shotAt(timeline, cursor);
  const grade = shot && session.gradeOf(shot.seq);
  const told =
    event.type === "shot.answered" ? narrator.exchange(enemyOf(event.player), event) : narrator.event(event);
  const now = [
    heading(grade ? shotAndAnswer(grade, narrator) : shot ? "This shot" : "Now", width),
    ...(cursor === timeline.length - 1 ? faultLines(session, width) : []),
    ...(grade ? [] : wrapped(told, width)),
    ...remarkLines(session, width),
  ];
  const page = pageOf(session);
  const game = page
    ? [
        ...page.scores.flatMap((score) => wrapped(score, width)),
        ...termLines([TERMS.expected, TERMS.wasted, TERMS.poor], width),
      ]
    : wrapped(session.hidesSpoilers ? sentence(NO_ADVICE) : gradingInWords(grading), width);
  if (now.length > height) return [...now.slice(0, height - 1), [["Enter shows all of it.", STYLE.faint]]];
  return now.length + 2 < height ? [...now, heading("The game", width), ...game] : now;
}

/** A page is worded once, and drawn in every frame. */
const PAGES = new WeakMap<Review, Partial<Record<Player, ReviewPage>>>();

/** The review from the viewer's side, or else from that of the person who played. */
function pageOf({ grading: { review }, viewer, hidesSpoilers }: Debugger): ReviewPage | undefined {
  if (!review || hidesSpoilers) return undefined;
  const player = firstSide(review, PLAYERS.find((each) => each === viewer) ?? personOf(review.game) ?? "p1");
  const pages = PAGES.get(review) ?? {};
  pages[player] ??= presentReview(review, undefined, player);
  PAGES.set(review, pages);
  return pages[player];
}

/** The rows for win chances above the timeline. Where room is short, the events and their details come first. */
function graphHeight({ moment, listing, hidesSpoilers }: Debugger, room: number): number {
  if (isSolo(moment.state.rules) || hidesSpoilers) return 0;
  return room >= 20 ? 4 : room >= 13 ? 2 : Number(listing === "shots" && room >= 8);
}

/** The sections on the current event, sharing the rows there are. What is cut is one Enter away. */
export function detailLines(session: Debugger, width: number, height: number, whole = false): Line[] {
  const atEnd = session.cursor === session.events.length - 1;
  const refused = atEnd ? faultLines(session, width) : [];
  const sections = [
    refused,
    remarkLines(session, width, whole),
    [heading("Raw event", width), ...rawLines(session, width)],
    [heading("Changes", width), ...changeLines(session)],
  ];
  const shares = sections.map((lines) => lines.length);
  // The refusal is what the reader came for, so the other sections give way first.
  shares[0] = clamp(shares[0], 0, height);
  // Next comes a bot's standard error, since half a grid is of no use.
  const printed = shotAt(session.timeline, session.cursor)?.stderr?.trim().includes("\n");
  for (let excess = shares.reduce((sum, share) => sum + share) - height; excess > 0; excess--) {
    const from = printed && shares[2] + shares[3] > 0 ? 2 : 1;
    shares[shares.indexOf(Math.max(...shares.slice(from)), from)]--;
  }
  return sections.flatMap((lines, index) =>
    shares[index] === 1 && index > 1 ? [] : lines.slice(0, shares[index]),
  );
}
