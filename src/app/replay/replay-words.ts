/** What both of the debugger's faces say. */

import type { Grade } from "../../coach/grades.ts";
import type { Debugger, ListRow } from "../../debugger/debugger.ts";
import { type ReplayStep, shotAt } from "../../debugger/timeline.ts";
import { type GameEvent, isHit } from "../../game/events.ts";
import { PHASES, type Phase } from "../../game/state.ts";
import { earlierPlayersIn } from "../../referee/fork.ts";
import { assessmentInWords } from "../review/reason-words.ts";
import { termLines } from "../review/review-lines.ts";
import { TERMS } from "../review/review-presenter.ts";
import { clipped, type Line, padded, type Span, STYLE, tabulated, wrapped } from "../words/line.ts";
import { chanceInWords } from "../words/odds-words.ts";
import { Narrator, SHORT_NAME } from "../words/words.ts";
import { stderrLines } from "./stderr-lines.ts";

const REPLAY_HELP: readonly (readonly [keys: string, command: string, action: string])[] = [
  ["→ ←", "next, prev [N]", "one event on or back"],
  ["↓ ↑", "next shot, prev shot", "one shot on or back"],
  ["h s n", "next hit|sunk|note", "next hit, sinking, note"],
  ["w", "next blunder", "next wasted or poor shot"],
  ["t", "next turning", "next turning point"],
  ["H S N W T", "prev hit|sunk|...", "the one before"],
  ["Home End", "start, end", "first and last event"],
  ["g", "goto N", "go to an event"],
  ["Space", "play", "autoplay, and pause"],
  ["+ -", "faster, slower", "autoplay's speed"],
  ["v 1 2 0", "view [p1|p2|all]", "whose view"],
  ["b", "break CONDITION...", "as in result=sunk player=p2"],
  ["B", "clear", "drop the breakpoints"],
  ["c C", "continue, reverse", "run to a breakpoint"],
  ["e", "events, shots", "list events, or shots"],
  ["/", "filter [CONDITION...]", "list only what matches"],
  ["Enter", "event", "the event in full"],
  ["o m", "odds, heat", "the odds, a bot's heat"],
  ["r", "review", "the verdict and the lessons"],
  ["f", "fork", "play on from here"],
  ["q", "quit", "leave"],
];

export function replayHelp(withKeys: boolean): Line[] {
  return tabulated(
    [
      ...REPLAY_HELP,
      ...(withKeys
        ? []
        : [
            ["", "list", "print the list"],
            ["", "lesson N", "go to a lesson of the review"],
          ]),
    ].map(([keys, command, action]): Span[] =>
      withKeys ? [[keys, STYLE.strong], action, [command, STYLE.faint]] : [command, action],
    ),
  );
}

/** The five phases, with the current one lit. */
export function phaseItems(current: Phase): Line[] {
  return PHASES.map((phase) => [
    phase === current ? [`[${phase}]`, { ...STYLE.accent, inverse: true }] : [phase, STYLE.faint],
  ]);
}

export function eventLine({ event }: ReplayStep, narrator: Narrator): Line {
  const struck = event.type === "shot.answered" && (event.result === "hit" || event.result === "sunk");
  const style = struck ? STYLE.bad : event.type === "turn.started" ? STYLE.faint : STYLE.plain;
  return [
    [narrator.event(event), style],
    event.note ? [` "${event.note.slice(0, 200)}"`, STYLE.warning] : "",
  ];
}

/** A row of the debugger's list. `width` decides how much a shot has room for. */
export function rowLine(session: Debugger, { seq, listed }: ListRow, width: number): Line {
  const moment = session.timeline[seq];
  const narrator = new Narrator(moment.state, undefined, SHORT_NAME);
  const grade = session.gradeOf(listed?.shot.seq ?? seq);
  const stop: Span = [session.breaksAt(moment, false) ? "•" : " ", STYLE.warning];
  if (!listed) {
    const number = String(seq).padStart(String(session.events.length - 1).length);
    return [
      [number, STYLE.faint],
      stop,
      ...eventLine(moment, narrator),
      [grade?.mark ? ` (${grade.mark})` : "", STYLE.warning],
    ];
  }
  const { shot, answer, number, undone } = listed;
  const struck = answer && isHit(answer) ? (shot.player === "p1" ? STYLE.good : STYLE.bad) : STYLE.faint;
  const roomy = width >= 52;
  const result = undone
    ? "undone"
    : !answer
      ? ""
      : roomy || answer.result !== "sunk"
        ? narrator.answer(answer)
        : "sunk";
  return [
    [String(number).padStart(3), STYLE.faint],
    stop,
    ...(width >= 34 ? padded([narrator.name(shot.player)], SHORT_NAME + 1) : [`${shot.player} `]),
    `${shot.square.padEnd(3)} `,
    ...padded(clipped([[result, struck]], roomy ? 20 : 6), roomy ? 20 : 6),
    grade ? `${chanceInWords(grade.chance, grade.exact).padStart(4)} ` : "",
    [grade?.mark ?? "", grade?.mark === "wasted" ? STYLE.bad : STYLE.warning],
    grade && !grade.mark && grade.best === grade.square ? ["best", STYLE.good] : "",
  ];
}

export function changeLines({ changes }: Debugger): Line[] {
  if (changes.length === 0) return [[["nothing", STYLE.faint]]];
  return changes.map(({ path, before, after }) => [
    [`${path} `, STYLE.faint],
    before === undefined ? "" : `${before} → `,
    after.slice(0, 4000),
  ]);
}

/** What an event's fields add to its one-line description. */
export function factsAbout(event: GameEvent): string[] {
  if (event.type === "game.started") return earlierPlayersIn(event);
  const salvo = event.type === "shot.fired" && event.salvo;
  return salvo ? [`Shot ${salvo.shot} of a salvo of ${salvo.size}.`] : [];
}

/** A shot's note and standard error, which stay in sight while it is answered. */
export function remarkLines(session: Debugger, width: number, whole = false): Line[] {
  const { timeline, cursor, moment } = session;
  const shot = shotAt(timeline, cursor);
  const grade = shot && session.gradeOf(shot.seq);
  const graded = grade ? gradeLines(grade, width) : [];
  const notes = [...new Set([shot ?? moment.event, moment.event])].flatMap((source) => [
    ...factsAbout(source).flatMap((fact) => wrapped(fact, width, STYLE.faint)),
    ...(source.note ? wrapped(`note: ${source.note}`, width, STYLE.warning) : []),
    ...("stderr" in source && source.stderr ? stderrLines(source.stderr, width, whole) : []),
  ]);
  return [...notes, ...graded];
}

function gradeLines(grade: Grade, width: number): Line[] {
  return [
    ...termLines(grade.mark ? [TERMS[grade.mark]] : [], width, STYLE.warning),
    ...wrapped(assessmentInWords(grade), width),
    ...termLines(grade.exact ? [] : [TERMS.estimate], width),
  ];
}

/** The refused line and the reason. A line that may hold a secret is only for the all-seeing view. */
export function faultLines({ fault, viewer }: Debugger, width: number): Line[] {
  if (!fault) return [];
  const secret = viewer !== "all" && /"(ships|seed)"/.test(fault.text);
  return [
    ...wrapped(`Line ${fault.line} is refused (${fault.code}): ${fault.message}`, width, STYLE.bad),
    ...wrapped(secret ? "(The all-seeing view shows the line.)" : fault.text, width),
  ];
}

export function rawLines({ moment }: Debugger, width: number): Line[] {
  const shown = "heat" in moment.event ? { ...moment.event, heat: "…" } : moment.event;
  return wrapped(JSON.stringify(shown).replaceAll(',"', ', "'), width);
}
