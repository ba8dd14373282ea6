import { assign, type CallbackActorLogic, fromCallback, setup } from "xstate";

/** What a screen ends with. */
export type FlowEvent =
  // To a game
  | { type: "play" | "fork" }
  | { type: "resume"; file: string }
  | { type: "rematch"; opponent?: string }
  // Within one
  | { type: "opened" | "place" | "placed" | "over" }
  // To a replay, by default of the game just played
  | { type: "replay"; file?: string }
  | { type: "browse" | "back" | "quit" }
  | { type: "fail"; error: unknown };

/** A screen is given the event that led to it. */
export type Screen = CallbackActorLogic<FlowEvent, FlowEvent>;

interface Flow {
  /** The screen that a replay was opened from, and goes back to. */
  readonly behindReplay?: "ended" | "pastGames";
  readonly error?: unknown;
}

/** Runs a screen until it says what comes next. */
export function screen(show: (cause: FlowEvent) => Promise<FlowEvent>): Screen {
  return fromCallback(({ input, sendBack }) => {
    show(input).then(sendBack, (error) => sendBack({ type: "fail", error }));
  });
}

const toBeProvided = screen(() => Promise.reject(new Error("this medium has no such screen")));
const input = ({ event }: { event: FlowEvent }): FlowEvent => event;

/** How games, end screens, replays and rematches lead into one another. Each medium provides the screens. */
export const flowMachine = setup({
  types: { context: {} as Flow, events: {} as FlowEvent },
  actors: {
    openGame: toBeProvided,
    placeFleet: toBeProvided,
    play: toBeProvided,
    showEnd: toBeProvided,
    replay: toBeProvided,
    pickGame: toBeProvided,
  },
  guards: {
    cameFromEnd: ({ context }) => context.behindReplay === "ended",
    cameFromPastGames: ({ context }) => context.behindReplay === "pastGames",
  },
}).createMachine({
  id: "flow",
  context: {},
  initial: "starting",
  on: {
    quit: ".closed",
    fail: { target: ".closed", actions: assign({ error: ({ event }) => event.error }) },
  },
  states: {
    starting: { on: { play: "opening", replay: "replaying", browse: "pastGames" } },
    pastGames: {
      entry: assign({ behindReplay: "pastGames" }),
      invoke: { src: "pickGame", input },
      on: { resume: "opening", replay: "replaying", back: "closed" },
    },
    opening: { invoke: { src: "openGame", input }, on: { opened: "playing" } },
    playing: { invoke: { src: "play", input }, on: { place: "placing", over: "ended", rematch: "opening" } },
    placing: { invoke: { src: "placeFleet", input }, on: { placed: "playing" } },
    ended: {
      entry: assign({ behindReplay: "ended" }),
      invoke: { src: "showEnd", input },
      on: { rematch: "opening", replay: "replaying" },
    },
    replaying: {
      invoke: { src: "replay", input },
      on: {
        fork: "opening",
        back: [
          { guard: "cameFromEnd", target: "ended" },
          { guard: "cameFromPastGames", target: "pastGames" },
          { target: "closed" },
        ],
      },
    },
    closed: { type: "final" },
  },
});
