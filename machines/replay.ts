import { assign, setup } from "xstate";
import { clamp } from "../src/game/numbers.ts";

/** Milliseconds an event, from slowest to fastest. */
const PACES = [1000, 500, 250, 100, 40, 15];

export interface ReplayInput {
  readonly cursor: number;
  readonly last: number;
  /** Whether more events may come, so that the end is no reason to stop playing. */
  readonly following: boolean;
  breaksAt(seq: number): boolean;
}

interface Replay extends ReplayInput {
  readonly speed: number;
}

export type ReplayEvent =
  | { type: "seek"; to: number }
  | { type: "grow"; last: number }
  | { type: "speed"; by: number }
  | { type: "play" | "pause" };

export function eventsPerSecond({ speed }: Replay): number {
  return Math.round(1000 / PACES[speed]);
}

/** Where in the log the debugger stands, and whether it plays by itself. */
export const replayMachine = setup({
  types: { context: {} as Replay, input: {} as ReplayInput, events: {} as ReplayEvent },
  delays: { pace: ({ context }) => PACES[context.speed] },
  guards: {
    atEnd: ({ context }) => context.cursor === context.last && !context.following,
    nextBreaks: ({ context }) => context.cursor < context.last && context.breaksAt(context.cursor + 1),
  },
  actions: {
    step: assign({ cursor: ({ context }) => clamp(context.cursor + 1, 0, context.last) }),
    rewind: assign({ cursor: 0 }),
    seek: assign({
      cursor: ({ context, event }) =>
        event.type === "seek" ? clamp(event.to, 0, context.last) : context.cursor,
    }),
  },
}).createMachine({
  id: "replay",
  context: ({ input }) => ({ ...input, speed: 2 }),
  initial: "paused",
  on: {
    speed: {
      actions: assign({
        speed: ({ context, event }) => clamp(context.speed + event.by, 0, PACES.length - 1),
      }),
    },
    grow: {
      actions: assign(({ context, event }) => ({
        last: event.last,
        cursor: clamp(context.cursor, 0, event.last),
      })),
    },
  },
  states: {
    paused: {
      on: {
        seek: { actions: "seek" },
        play: [{ guard: "atEnd", actions: "rewind", target: "playing" }, { target: "playing" }],
      },
    },
    playing: {
      always: { guard: "atEnd", target: "paused" },
      after: {
        pace: [
          { guard: "nextBreaks", actions: "step", target: "paused" },
          { actions: "step", target: "playing", reenter: true },
        ],
      },
      on: {
        seek: { actions: "seek", target: "paused" },
        play: "paused",
        pause: "paused",
      },
    },
  },
});
