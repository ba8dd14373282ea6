/** The refused line of a log and the lines after it, as far as the chosen view may see them. */
import type { Debugger } from "../../debugger/debugger.ts";
import type { LogLine } from "../../debugger/mending.ts";
import type { GameEvent } from "../../game/events.ts";
import { formatJson } from "../../game/text.ts";
import { seenBy } from "../../game/view.ts";
import { type Fault, refusedEventIn } from "../../log/parse.ts";
import { Narrator, SHORT_NAME } from "../words/words.ts";
import { type WhyView, whyView } from "./machine-view.ts";

export interface DamageView {
  readonly why: WhyView;
  /** The refused line, and those after it. */
  readonly count: number;
  lineAt(index: number): { readonly line: number; readonly told: string; readonly text: string };
}

const HIDDEN = "(Only the all-seeing view shows this line.)";

export function damageView(session: Debugger): DamageView | undefined {
  const { fault, events, timeline, viewer, mending } = session;
  if (!fault) return undefined;
  const { state } = timeline[timeline.length - 1];
  const eventIn = (text: string): GameEvent | undefined => {
    const event = refusedEventIn({ events, state, fault: { ...fault, text } });
    return event && seenBy(event, viewer);
  };
  const subject = `Line ${fault.line}`;
  const refused = isFinding(fault) ? undefined : eventIn(fault.text);
  // The log's own message may quote a hidden fleet, so the reason is worked out again from the view.
  const judged = refused && whyView(subject, state, refused);
  const lines: readonly Omit<LogLine, "value">[] = (!isFinding(fault) &&
    mending?.lines.slice(events.length)) || [fault];
  const lineAt: DamageView["lineAt"] = (index) => {
    const { line, text } = index === 0 ? fault : lines[index];
    // If a false answer were shown as refused, it would reveal the true one.
    const event = index === 0 && judged?.isAccepted ? undefined : eventIn(text);
    const told = event ? new Narrator(state, undefined, SHORT_NAME).event(event) : "…";
    return { line, told, text: viewer === "all" ? text : event ? formatJson(event) : HIDDEN };
  };
  const verdict = judged
    ? `${subject} is refused, for a reason that this view hides.`
    : `${subject} is refused (${fault.code}): ${fault.message}`;
  const notes = judged || isFinding(fault) ? [] : ["It is no valid event, so the machine was not asked."];
  const why = judged && !judged.isAccepted ? judged : { verdict, isAccepted: false, candidates: [], notes };
  return { why: { ...why, text: lineAt(0).text }, count: Math.max(1, lines.length), lineAt };
}

/** The audit finds these in a log whose every line was taken. */
export function isFinding({ code }: Fault): boolean {
  return code === "cheating" || code === "unrevealed";
}
