/** The machine at one event: its chart, why it took or refused an event, and its state. All come from the chosen view alone. */
import { hasChanged } from "../../debugger/breakpoint.ts";
import { valueAt } from "../../debugger/state-path.ts";
import type { ReplayStep } from "../../debugger/timeline.ts";
import { dueOf, formatDue } from "../../game/due.ts";
import type { GameEvent } from "../../game/events.ts";
import { type CandidateTransition, explain } from "../../game/explain.ts";
import { type GameState, PHASES, type Phase } from "../../game/state.ts";
import { shortened } from "../../game/text.ts";
import { TRANSITIONS } from "../../game/transitions.ts";

export type MachinePane = "chart" | "why" | "state";

export interface MachineView {
  /** The one that was asked for. A large screen shows them all. */
  readonly pane: MachinePane;
  readonly chart: ChartView;
  /** About the current event. At a refused line, that line comes first. */
  readonly why: readonly WhyView[];
  readonly state: readonly StateRow[];
}

export interface ChartView {
  readonly current: Phase;
  /** One for each pair of states that a transition joins. */
  readonly arrows: readonly ChartArrow[];
  /** The same in words. */
  readonly caption: string;
}

export interface ChartArrow {
  readonly from: Phase;
  readonly to: Phase;
  readonly events: readonly string[];
  /** The event that has just gone this way. */
  readonly taken?: string;
}

export interface WhyView {
  readonly verdict: string;
  readonly isAccepted: boolean;
  /** The event, where it is not the current one. */
  readonly text?: string;
  readonly candidates: readonly (CandidateTransition & {
    readonly arrow: string;
    readonly isTaken: boolean;
  })[];
  /** What was or is due, and whatever else needs saying. */
  readonly notes: readonly string[];
}

/** Which part of the state is shown, and the branches that were opened or closed by hand. */
export interface StateFocus {
  readonly root: string;
  readonly toggled: readonly string[];
}

export interface StateRow {
  readonly path: string;
  readonly depth: number;
  readonly name: string;
  /** Empty for an open branch. */
  readonly value: string;
  /** Only for a branch. */
  readonly isOpen?: boolean;
  /** Whether the current event changed it. */
  readonly isChanged: boolean;
}

/** They stay the same through a game, so they start closed. */
const FIXED_PARTS = ["rules", "players"];
const LONGEST_VALUE = 200;
/** In a printed tree, a branch that is shorter than this stays on one line. */
const ONE_LINE = 50;

export function isMachinePane(name?: string): name is MachinePane {
  return name === "chart" || name === "why" || name === "state";
}

export function chartView({ before, event, state }: ReplayStep): ChartView {
  const arrows = PHASES.flatMap((from) =>
    PHASES.flatMap((to) => {
      const events = [
        ...new Set(TRANSITIONS[from].flatMap(({ target, eventType }) => (target === to ? eventType : []))),
      ];
      const taken = from === before.phase && to === state.phase ? event.type : undefined;
      return events.length > 0 ? { from, to, events, taken } : [];
    }),
  );
  return {
    current: state.phase,
    arrows,
    caption: `${event.type} took ${before.phase} → ${state.phase}. Due next: ${formatDue(dueOf(state))}.`,
  };
}

/** What the machine does with an event in a state. `subject` is what the verdict calls the event. */
export function whyView(subject: string, state: GameState, event: GameEvent): WhyView {
  const { accepted, from, transitions, refusal } = explain(state, event);
  const taken = transitions.find(({ guards }) => guards.every(({ holds }) => holds));
  const isUnchecked = accepted && event.type === "shot.answered" && !state.sides[event.player].ocean;
  return {
    isAccepted: accepted,
    verdict: refusal
      ? `${subject} is refused (${refusal.code}): ${refusal.message}`
      : `${subject} is accepted: ${event.type}`,
    candidates: transitions.map((each) => ({
      ...each,
      arrow: `${from} → ${each.target}`,
      isTaken: each === taken,
    })),
    notes: [
      ...(transitions.length === 0
        ? [`The state ${from} has no transition for ${event.type}, so no guard is asked.`]
        : []),
      ...(isUnchecked ? ["The fleet is hidden here, so only the answer's form is checked."] : []),
      `Due before it: ${formatDue(dueOf(state))}.`,
    ],
  };
}

/** For the event before a refused line. The guards that failed on its other transitions would look like the cause. */
export function acceptedBefore({ before, event }: ReplayStep): WhyView {
  const { candidates } = whyView("", before, event);
  return {
    isAccepted: true,
    verdict: `Before that line, event ${event.seq} was accepted: ${event.type}`,
    candidates: candidates.filter(({ isTaken }) => isTaken),
    notes: [],
  };
}

/** The tree's rows that are in sight. `isWhole` opens every branch of a chosen part that is too long for a line. */
export function stateRows(step: ReplayStep, { root, toggled }: StateFocus, isWhole?: boolean): StateRow[] {
  const rowsOf = (path: string, name: string, depth: number): StateRow[] => {
    const value = valueAt(step.state, path);
    const parts = typeof value === "object" && value ? Object.keys(value) : [];
    const text = isHidden(step.state, path) ? "hidden" : valueInWords(value);
    const isNumbers = Array.isArray(value) && typeof value[0] === "number";
    const opens =
      isWhole && root
        ? text.length > ONE_LINE && !isNumbers
        : depth < 2 && (path === root || !FIXED_PARTS.includes(path));
    const isOpen = parts.length > 0 ? opens !== toggled.includes(path) : undefined;
    return [
      { path, name, depth, isOpen, value: isOpen ? "" : text, isChanged: hasChanged(step, path) },
      ...(isOpen ? parts.flatMap((part) => rowsOf(`${path}.${part}`, part, depth + 1)) : []),
    ];
  };
  return (root ? [root] : Object.keys(step.state)).flatMap((path) => rowsOf(path, path, 0));
}

/** Whether a path leads into a fleet that is placed, but is not in this view. */
export function isHidden({ sides }: GameState, path: string): boolean {
  return Object.entries(sides).some(
    ([player, side]) => side.placed && !side.ocean && path.startsWith(`sides.${player}.ocean`),
  );
}

export function valueInWords(value: unknown): string {
  const json = JSON.stringify(value ?? null).replace(/"(\w+)":/g, "$1: ");
  return shortened(json.replace(/,(?=["a-z{])/g, ", "), LONGEST_VALUE);
}
