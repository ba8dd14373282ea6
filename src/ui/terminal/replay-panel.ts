/** What the debugger shows around the maps. */

import { basename } from "node:path";
import { viewerInWords } from "../../app/maps/scene.ts";
import { whyLines } from "../../app/replay/machine-words.ts";
import type { ReplayView } from "../../app/replay/replay-view.ts";
import {
  changeLines,
  faultLines,
  phaseItems,
  rawLines,
  remarkLines,
  rowLine,
} from "../../app/replay/replay-words.ts";
import { termLines } from "../../app/review/review-lines.ts";
import { TERMS, winChanceInWords } from "../../app/review/review-presenter.ts";
import {
  clipped,
  flowed,
  formatLine,
  type Line,
  STYLE,
  spread,
  widthOf,
  wrapped,
} from "../../app/words/line.ts";
import { clamp } from "../../game/numbers.ts";
import { isSolo } from "../../game/turns.ts";
import type { Pane, Rect } from "./pane.ts";
import type { ReplayLayout } from "./replay-layout.ts";
import { timelineBar, timelineGraph } from "./timeline-bar.ts";
import { banner, firstVisible, heading, labelled, listLines } from "./widgets.ts";

export interface ReplayPanel {
  readonly panes: Pane[];
  /** Where clicks mean something. */
  readonly bar: Rect;
  readonly list: Rect & { readonly first: number };
}

export function replayPanel(
  view: ReplayView,
  { rest, beside, room }: ReplayLayout,
  machine?: { hasWhy: boolean },
): ReplayPanel {
  const { width } = rest;
  const { list, damage, timeline } = view;
  const remark = view.isWaiting ? view.reviewStatus : view.remark;
  const phases = flowed(phaseItems(view.step.state.phase), width, " ");
  const name = banner(basename(view.file));
  const title = beside
    ? [name, ...phases]
    : [spread(clipped(name, width - widthOf(phases[0]) - 2), phases[0], width)];
  const top = beside ? title.length : rest.top;
  const bar = {
    left: rest.left,
    top,
    width,
    height: 1 + graphHeight(view, rest.height - (room?.rows ?? 0)),
  };
  const head = [
    ...timelineGraph(view, width, bar.height - 1),
    timelineBar(view, width),
    ...(remark ? wrapped(remark, width, STYLE.warning) : flowed(statusItems(view, width), width)),
  ];

  const body = {
    left: rest.left,
    top: top + head.length,
    width,
    height: Math.max(0, rest.top + rest.height - top - head.length),
  };
  const shots = list.of === "shots";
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
  const count = list.count + (damage?.count ?? 0);
  const listed = (index: number): Line => {
    if (!damage || index < list.count) return rowLine(list.rowAt(index), events.width, timeline.length - 1);
    const { line, told } = damage.lineAt(index - list.count);
    return [
      index === list.count ? [`line ${line} is refused`, STYLE.bad] : [`line ${line}: ${told}`, STYLE.faint],
    ];
  };
  // Beside the chart alone, the guards take the place of the event's details.
  const reasons = view.machine?.pane === "chart" && !machine?.hasWhy ? view.machine.why[0] : undefined;
  const about = reasons
    ? whyLines(reasons, details.width)
    : (shots ? gradeLines : detailLines)(
        machine?.hasWhy ? { ...view, damage: undefined } : view,
        details.width,
        details.height,
      );
  const caption = (shots ? "Shots" : "Events") + (list.filter ? `: ${list.count} with ${list.filter}` : "");
  return {
    bar,
    list: { ...events, top: events.top + 1, height: rows, first: firstVisible(count, list.current, rows) },
    panes: [
      { ...rest, top: 0, height: title.length, lines: title },
      { ...bar, height: head.length, lines: head },
      { ...events, lines: [heading(caption, events.width), ...listLines(count, list.current, rows, listed)] },
      { ...details, lines: about },
    ],
  };
}

function statusItems(view: ReplayView, width: number): Line[] {
  const { isPlaying, speed, step, timeline } = view;
  const graph = view.reviewPage?.graph;
  const point = graph?.points.findLast(({ seq }) => seq <= step.event.seq);
  return [
    [[`${step.event.seq}/${timeline.length - 1}`, STYLE.strong]],
    [viewerInWords(view.viewer)],
    [[`${isPlaying ? "playing" : "paused"} ${speed.rate}/s`, isPlaying ? STYLE.good : STYLE.faint]],
    ...(graph && point ? [labelled(graph.title, winChanceInWords(point.chance), width)] : []),
    ...(view.isFollowing ? [[["following", STYLE.good]] as Line] : []),
    ...view.breakpoints.slice(-3).map((breakpoint): Line => [[`break ${breakpoint}`, STYLE.warning]]),
  ];
}

/** The current shot as a player would judge it. Under it is each side's game, unless the machine's panes are open. */
function gradeLines(view: ReplayView, width: number, height: number): Line[] {
  const { shot, told } = view.caption;
  const title =
    shot &&
    `${formatLine(clipped([shot.title], Math.max(20, width - shot.outcome.length - 2)), "none")}, ${shot.outcome}`;
  const now = [
    heading(title ?? "Now", width),
    ...faultLines(view, width),
    ...(shot ? [] : wrapped(told, width)),
    ...remarkLines(view, width),
  ];
  const game = view.reviewPage
    ? [
        ...view.reviewPage.scores.flatMap((score) => wrapped(score, width)),
        ...termLines([TERMS.expected, TERMS.wasted, TERMS.poor], width),
      ]
    : wrapped(view.reviewStatus, width);
  if (now.length > height) return [...now.slice(0, height - 1), [["Enter shows all of it.", STYLE.faint]]];
  return !view.machine && now.length + 2 < height ? [...now, heading("The game", width), ...game] : now;
}

/** The rows for win chances above the timeline. Where room is short, the events and their details come first. */
function graphHeight({ step, list, hidesSpoilers, machine }: ReplayView, room: number): number {
  if (isSolo(step.state.rules) || hidesSpoilers || machine) return 0;
  return room >= 20 ? 4 : room >= 13 ? 2 : Number(list.of === "shots" && room >= 8);
}

/** The sections on the current event, sharing the rows there are. What is cut is one Enter away. */
export function detailLines(view: ReplayView, width: number, height: number, whole = false): Line[] {
  const refused = faultLines(view, width);
  const sections = [
    refused,
    remarkLines(view, width, whole),
    [heading("Raw event", width), ...rawLines(view, width)],
    [heading("Changes", width), ...changeLines(view)],
  ];
  const shares = sections.map((lines) => lines.length);
  // The refusal matters most, so the other sections are cut first.
  shares[0] = clamp(shares[0], 0, height);
  // Next comes a bot's standard error, since half a grid is of no use.
  const printed = view.caption.stderr?.trim().includes("\n");
  for (let excess = shares.reduce((sum, share) => sum + share) - height; excess > 0; excess--) {
    const from = printed && shares[2] + shares[3] > 0 ? 2 : 1;
    shares[shares.indexOf(Math.max(...shares.slice(from)), from)]--;
  }
  return sections.flatMap((lines, index) =>
    shares[index] === 1 && index > 1 ? [] : lines.slice(0, shares[index]),
  );
}
