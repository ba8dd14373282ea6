/** A replay as lines of text, for the full screen and line mode. */
import { changesBetween } from "../../debugger/changes.ts";
import { PHASES, type Phase } from "../../game/state.ts";
import { termLines } from "../review/review-lines.ts";
import { termsFor } from "../review/review-presenter.ts";
import { clipped, type Line, padded, type Span, STYLE, wrapped } from "../words/line.ts";
import { SHORT_NAME } from "../words/words.ts";
import { whyLines } from "./machine-words.ts";
import type { ReplayRow, ReplayView } from "./replay-view.ts";
import { stderrLines } from "./stderr-lines.ts";

/** The five phases, with the current one lit. */
export function phaseItems(current: Phase): Line[] {
  return PHASES.map((phase) => [
    phase === current ? [`[${phase}]`, { ...STYLE.accent, inverse: true }] : [phase, STYLE.faint],
  ]);
}

/** A row of the list. `width` decides how much a shot has room for, and `last` is the largest number of an event. */
export function rowLine(row: ReplayRow, width: number, last: number): Line {
  const { number, text, isHit, mark, note, player, name = "", square, chance } = row;
  const stop: Span = [row.isBreakpoint ? "•" : " ", STYLE.warning];
  if (!square)
    return [
      [String(number).padStart(String(last).length), STYLE.faint],
      stop,
      [text, isHit ? STYLE.bad : row.isMinor ? STYLE.faint : STYLE.plain],
      [note ? ` "${note.slice(0, 200)}"` : "", STYLE.warning],
      [mark ? ` (${mark})` : "", STYLE.warning],
    ];
  const struck = isHit ? (player === "p1" ? STYLE.good : STYLE.bad) : STYLE.faint;
  const [result, room] = width >= 52 ? [text, 20] : [text.split(" ")[0], 6];
  return [
    [String(number).padStart(3), STYLE.faint],
    stop,
    ...(width >= 34 ? padded([name], SHORT_NAME + 1) : [`${player} `]),
    `${square.padEnd(3)} `,
    ...padded(clipped([[result, struck]], room), room),
    chance ? `${chance.padStart(4)} ` : "",
    mark ? [mark, mark === "wasted" ? STYLE.bad : STYLE.warning] : [row.isBest ? "best" : "", STYLE.good],
  ];
}

export function changeLines({ step }: ReplayView): Line[] {
  const changes = changesBetween(step.before, step.state);
  if (changes.length === 0) return [[["nothing", STYLE.faint]]];
  return changes.map(({ path, before, after }) => [
    [`${path} `, STYLE.faint],
    before === undefined ? "" : `${before} → `,
    after.slice(0, 4000),
  ]);
}

/** What is said of the current event or its shot: facts, notes, standard error and the grade. */
export function remarkLines({ caption }: ReplayView, width: number, whole = false): Line[] {
  const { facts, notes, stderr, grade, assessment = "" } = caption;
  const terms = grade ? termsFor(grade) : [];
  const marks = grade?.mark ? 1 : 0;
  return [
    ...facts.flatMap((fact) => wrapped(fact, width, STYLE.faint)),
    ...notes.flatMap((note) => wrapped(`note: ${note}`, width, STYLE.warning)),
    ...(stderr ? stderrLines(stderr, width, whole) : []),
    ...termLines(terms.slice(0, marks), width, STYLE.warning),
    ...wrapped(assessment, width),
    ...termLines(terms.slice(marks), width),
  ];
}

/** Why the next line is refused, once the cursor has reached it. */
export function faultLines(view: ReplayView, width: number): Line[] {
  return view.damage && isAtEnd(view) ? whyLines(view.damage.why, width) : [];
}

export function rawLines({ step: { event } }: ReplayView, width: number): Line[] {
  const shown = "heat" in event ? { ...event, heat: "…" } : event;
  return wrapped(JSON.stringify(shown).replaceAll(',"', ', "'), width);
}

export function isAtEnd({ step, timeline }: ReplayView): boolean {
  return step === timeline.at(-1);
}
