import { assign, fromPromise, setup } from "xstate";
import type { PaperGame } from "../src/app/matches/match.ts";
import type { Navigation } from "../src/app/navigation.ts";
import { forkBeforeEnd } from "../src/app/paper/paper-game.ts";
import { type Advice, PaperRecorder } from "../src/app/paper/recorder.ts";
import type { Platform } from "../src/app/platform.ts";
import { noticeOf } from "../src/app/words/notice.ts";
import type { SquareName } from "../src/game/events.ts";
import { asRefusal } from "../src/game/refusal.ts";
import type { Odds } from "../src/odds/odds.ts";
import { type Reviewed, type Reviewing, reviewGame } from "./review.ts";

type Leave = { readonly type: "leave"; readonly to: Navigation };

/** These are queued, and obeyed one at a time in the order of their arrival. */
type Queued =
  /** Shots and their answers in words. A bare square asks for the answers that it could get. */
  | { readonly type: "report"; readonly text: string; readonly aim?: SquareName }
  | { readonly type: "undo" | "shots"; readonly count: number }
  | { readonly type: "resign" | "hint" | "dropQuestion" }
  | Leave;

export type PaperIntent = Queued | { readonly type: "aim"; readonly square: SquareName };

export interface PaperOptions {
  readonly paper: PaperGame;
  readonly platform: Platform;
  /** A script gets thorough odds only by asking, so that its advice is the same in every run. */
  readonly isScripted?: boolean;
}

export interface PaperNotice {
  readonly text: string;
  readonly tone: "good" | "warning";
}

export interface Paper extends PaperOptions, Reviewing {
  readonly recorder: PaperRecorder;
  readonly queue: readonly Queued[];
  /** The latest to leave the queue, with the seq that the log had then. */
  readonly current?: Queued & { readonly seq: number };
  readonly notices: readonly PaperNotice[];
  /** The square that the person points at in place of the advised one, until the next answer. */
  readonly aim?: SquareName;
  /** It stays until the next has come. */
  readonly advice?: Advice;
  /** Why there is no advice. */
  readonly contradiction?: string;
  readonly exit?: Navigation;
}

const input = ({ context }: { context: Paper }): Paper => context;

/** A game on paper: advice, then what the person reports, and so on. Its output is where the app goes next. */
export const paperMachine = setup({
  types: {
    context: {} as Paper,
    input: {} as PaperOptions,
    events: {} as PaperIntent | Reviewed,
    output: {} as Navigation,
  },
  actors: {
    catchUp: fromPromise<void, Paper>(({ input }) => input.recorder.referee.playOn()),
    advise: fromPromise<Advice, Paper>(({ input }) => input.recorder.advise()),
    refine: fromPromise<Odds, Paper>(({ input: { recorder }, signal }) =>
      recorder.adviser.refine(recorder.position.answers, signal),
    ),
    obey: fromPromise<string | undefined, Paper>(({ input }) => obey(input)),
    reviewGame,
    fork: fromPromise<PaperGame, Paper>(({ input }) => forkBeforeEnd(input.platform, input.paper)),
  },
  guards: {
    isOver: ({ context }) => !!context.recorder.state.winner,
    hasQueued: ({ context }) => context.queue.length > 0,
    isLeaving: ({ context }) => context.queue[0]?.type === "leave",
    isUndoingEnd: ({ context }) => context.current?.type === "undo",
    wantsFinerOdds: ({ context: { advice, isScripted, current } }) =>
      advice?.odds.exact === false && (!isScripted || current?.type === "hint"),
  },
  actions: {
    takeNext: assign(({ context: { queue, recorder } }) => ({
      current: { ...queue[0], seq: recorder.state.seq },
      queue: queue.slice(1),
    })),
    tell: assign(({ context: { recorder, current, aim } }, refusal: string | undefined) => {
      const done = recorder.notes.splice(0).join(" ");
      const notices: PaperNotice[] = [
        { text: done, tone: "good" },
        { text: refusal ?? "", tone: "warning" },
      ];
      // The aim is kept after a typo, or the corrected answer would be logged for another square.
      const isAimUsed =
        recorder.state.seq !== current?.seq && (current?.type !== "report" || current.aim === aim);
      return { notices: notices.filter(({ text }) => text), aim: isAimUsed ? undefined : aim };
    }),
  },
}).createMachine({
  id: "paper",
  context: ({ input }) => ({
    ...input,
    recorder: new PaperRecorder(input.paper.live, input.platform.findOdds),
    queue: [],
    notices: [],
    reviewed: 0,
  }),
  on: {
    aim: { actions: assign({ aim: ({ event }) => event.square }) },
    "*": {
      actions: assign({
        queue: ({ context: { queue, aim }, event }) => [...queue, { ...event, aim } as Queued],
      }),
    },
  },
  initial: "opening",
  states: {
    opening: { invoke: { src: "catchUp", input, onDone: "advising" } },
    advising: {
      always: [
        { guard: "isLeaving", target: "closed" },
        { guard: "isOver", target: "ended" },
      ],
      invoke: {
        src: "advise",
        input,
        onDone: {
          target: "asking",
          actions: assign(({ event }) => ({ advice: event.output, contradiction: undefined })),
        },
        onError: {
          target: "asking",
          actions: assign(({ event }) => ({ advice: undefined, contradiction: noticeOf(event.error) })),
        },
      },
    },
    asking: {
      always: [
        { guard: "isLeaving", target: "closed" },
        { guard: "hasQueued", target: "obeying", actions: "takeNext" },
      ],
      initial: "advised",
      states: {
        advised: { always: { guard: "wantsFinerOdds", target: "refining" } },
        refining: {
          invoke: {
            src: "refine",
            input,
            onDone: {
              target: "refined",
              actions: assign({
                advice: ({ context: { advice }, event }) => advice && { ...advice, odds: event.output },
              }),
            },
            onError: "refined",
          },
        },
        refined: {},
      },
    },
    obeying: {
      invoke: {
        src: "obey",
        input,
        onDone: { target: "advising", actions: { type: "tell", params: ({ event }) => event.output } },
      },
    },
    ended: {
      invoke: {
        src: "reviewGame",
        input: ({ context: { platform, paper } }) => ({
          reviewer: platform.review,
          events: paper.live.events,
        }),
      },
      on: { reviewed: { actions: assign(({ event: { type, ...progress } }) => progress) } },
      always: [
        { guard: "isUndoingEnd", target: "forking" },
        { guard: "isLeaving", target: "closed" },
        {
          guard: "hasQueued",
          actions: ["takeNext", { type: "tell", params: "The game is over: type replay, undo or quit." }],
        },
      ],
    },
    forking: {
      entry: assign({ notices: [] }),
      invoke: {
        src: "fork",
        input,
        onDone: {
          target: "closed",
          actions: assign({ exit: ({ event }) => ({ type: "advise", paper: event.output }) }),
        },
      },
    },
    closed: { type: "final" },
  },
  output: ({ context: { exit, queue } }) => exit ?? (queue[0] as Leave).to,
});

/** Resolves to the reason, if the line is refused. */
async function obey({ recorder, current, advice, isScripted, paper }: Paper): Promise<string | undefined> {
  try {
    if (current?.type === "report") await recorder.report(current.text, advice?.shots ?? [], current.aim);
    else if (current?.type === "undo") await recorder.undo(current.count);
    else if (current?.type === "shots") recorder.setSalvoSize(current.count);
    else if (current?.type === "resign") await recorder.resign();
    else if (current?.type === "dropQuestion") recorder.open = undefined;
    else if (!isScripted) recorder.notes.push("Thorough odds go on the map as soon as they are found.");
  } catch (error) {
    // A log that cannot be written closes the game.
    if (paper.live.closed) throw error;
    return noticeOf(asRefusal(error));
  }
}
