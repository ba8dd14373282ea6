/** What the debugger shows around the maps. */

import { basename } from "node:path";
import { eventsPerSecond } from "../../../machines/replay.ts";
import { clamp } from "../../core/numbers.ts";
import { formatBreakpoint } from "../../replay/breakpoint.ts";
import type { Debugger } from "../../replay/debugger.ts";
import { clipped, flowed, type Line, STYLE, spread, widthOf, wrapped } from "../line.ts";
import { changeLines, eventLine, faultLines, phaseItems, rawLines, remarkLines } from "../replay-words.ts";
import { viewerInWords } from "../scene.ts";
import { Narrator, SHORT_NAME } from "../words.ts";
import type { Layout } from "./layout.ts";
import type { Pane, Rect } from "./pane.ts";
import { timelineBar } from "./timeline-bar.ts";
import { banner, firstInSight, listLines } from "./widgets.ts";

export interface ReplayPanel {
  readonly panes: Pane[];
  /** Where clicks mean something. */
  readonly bar: Rect;
  readonly list: Rect & { readonly first: number };
}

export function replayPanel(session: Debugger, { rest, beside }: Layout, remark?: string): ReplayPanel {
  const { width } = rest;
  const phases = flowed(phaseItems(session.moment.state.phase), width, " ");
  const name = banner(basename(session.options.file));
  const title = beside
    ? [name, ...phases]
    : [spread(clipped(name, width - widthOf(phases[0]) - 2), phases[0], width)];
  const top = beside ? title.length : rest.top;
  const bar = { left: rest.left, top, width, height: 1 };
  const head = [
    timelineBar(session, width),
    ...(remark ? wrapped(remark, width, STYLE.warning) : flowed(statusItems(session), width)),
  ];

  const body = {
    left: rest.left,
    top: top + head.length,
    width,
    height: Math.max(0, rest.top + rest.height - top - head.length),
  };
  const split = Math.round(beside ? body.height * 0.4 : width * 0.45);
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
  const count = session.events.length + (session.fault ? 1 : 0);
  return {
    bar,
    list: { ...events, top: events.top + 1, height: rows, first: firstInSight(count, session.cursor, rows) },
    panes: [
      { ...rest, top: 0, height: title.length, lines: title },
      { ...bar, height: head.length, lines: head },
      {
        ...events,
        lines: [
          heading("Events", events.width),
          ...listLines(count, session.cursor, rows, (seq) => listed(session, seq)),
        ],
      },
      { ...details, lines: detailLines(session, details.width, details.height) },
    ],
  };
}

function statusItems(session: Debugger): Line[] {
  const { value, context } = session.modes.getSnapshot();
  return [
    [[`${context.cursor}/${context.last}`, STYLE.strong]],
    [viewerInWords(session.viewer)],
    [
      [
        `${value === "playing" ? "playing" : "paused"} ${eventsPerSecond(context)}/s`,
        value === "playing" ? STYLE.good : STYLE.faint,
      ],
    ],
    ...(context.following ? [[["following", STYLE.good]] as Line] : []),
    ...session.breakpoints
      .slice(-3)
      .map((breakpoint): Line => [[`break ${formatBreakpoint(breakpoint)}`, STYLE.warning]]),
  ];
}

function listed(session: Debugger, seq: number): Line {
  const moment = session.timeline[seq];
  if (!moment) return [[`line ${session.fault?.line} is refused`, STYLE.bad]];
  const mark = session.gradeOf(seq)?.mark;
  const number = String(seq).padStart(String(session.events.length - 1).length);
  return [
    [number, STYLE.faint],
    [session.breaksAt(moment, false) ? "•" : " ", STYLE.warning],
    ...eventLine(moment, new Narrator(moment.state, undefined, SHORT_NAME)),
    [mark ? ` (${mark})` : "", STYLE.warning],
  ];
}

function heading(title: string, width: number): Line {
  return [
    [title, STYLE.strong],
    [` ${"─".repeat(Math.max(0, width - title.length - 1))}`, STYLE.faint],
  ];
}

/** The sections on the current event, sharing the rows there are. What is cut is one Enter away. */
export function detailLines(session: Debugger, width: number, height: number): Line[] {
  const atEnd = session.cursor === session.events.length - 1;
  const refused = atEnd ? faultLines(session, width) : [];
  const sections = [
    refused,
    remarkLines(session, width),
    [heading("Raw event", width), ...rawLines(session, width)],
    [heading("Changes", width), ...changeLines(session)],
  ];
  const shares = sections.map((lines) => lines.length);
  // The refusal is what the reader came for, so the other sections give way first.
  shares[0] = clamp(shares[0], 0, height);
  for (let excess = shares.reduce((sum, share) => sum + share) - height; excess > 0; excess--) {
    shares[shares.indexOf(Math.max(...shares.slice(1)), 1)]--;
  }
  return sections.flatMap((lines, index) =>
    shares[index] === 1 && index > 1 ? [] : lines.slice(0, shares[index]),
  );
}
