import { assign, type CallbackActorLogic, fromCallback, setup } from "xstate";

/** What a screen ends with. */
export type FlowEvent =
  // To a game
  | { type: "play" | "fork" | "daily" }
  | { type: "new"; kind: string; answers: Readonly<Record<string, string>> }
  | { type: "resume"; file: string }
  | { type: "rematch"; opponent?: string }
  // Within one
  | { type: "opened" | "openedOnPaper" | "place" | "handOver" | "ready" | "over" }
  // To a replay, by default of the game just played
  | { type: "replay"; file?: string }
  // Among the menus. A notice says why the person is back there.
  | { type: "home" | "back"; notice?: string }
  | { type: "choose"; kind: string }
  | { type: "friend" | "browse" | "stats" | "train" | "quit" }
  | { type: "fail"; error: unknown };

/** A screen is given the event that led to it. */
export type Screen = CallbackActorLogic<FlowEvent, FlowEvent>;

interface Flow {
  /** The screen that a replay was opened from, and goes back to. */
  readonly behindReplay?: "ended" | "pastGames" | "advising";
  /** If not, going back from the first screen leaves the program. */
  readonly hasBeenHome?: boolean;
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

/** How menus, games, end screens, replays and rematches lead into one another. Each medium provides the screens. */
export const flowMachine = setup({
  types: { context: {} as Flow, events: {} as FlowEvent },
  actors: {
    showHome: toBeProvided,
    pickFriend: toBeProvided,
    fillForm: toBeProvided,
    pickGame: toBeProvided,
    showStats: toBeProvided,
    train: toBeProvided,
    openGame: toBeProvided,
    placeFleet: toBeProvided,
    showCurtain: toBeProvided,
    play: toBeProvided,
    showEnd: toBeProvided,
    advise: toBeProvided,
    replay: toBeProvided,
  },
  guards: {
    cameFromEnd: ({ context }) => context.behindReplay === "ended",
    cameFromPastGames: ({ context }) => context.behindReplay === "pastGames",
    cameFromPaper: ({ context }) => context.behindReplay === "advising",
    hasBeenHome: ({ context }) => context.hasBeenHome === true,
  },
}).createMachine({
  id: "flow",
  context: {},
  initial: "starting",
  on: {
    home: ".home",
    back: [{ guard: "hasBeenHome", target: ".home" }, { target: ".closed" }],
    quit: ".closed",
    fail: { target: ".closed", actions: assign({ error: ({ event }) => event.error }) },
  },
  states: {
    starting: {
      on: {
        play: "opening",
        resume: "opening",
        replay: "replaying",
        choose: "choosing",
        browse: "pastGames",
        stats: "stats",
        train: "training",
      },
    },
    home: {
      entry: assign({ hasBeenHome: true, behindReplay: undefined }),
      invoke: { src: "showHome", input },
      on: {
        new: "opening",
        resume: "opening",
        choose: "choosing",
        friend: "friends",
        browse: "pastGames",
        stats: "stats",
        train: "training",
        daily: "opening",
      },
    },
    friends: { invoke: { src: "pickFriend", input }, on: { choose: "choosing" } },
    choosing: { invoke: { src: "fillForm", input }, on: { new: "opening", resume: "opening" } },
    pastGames: {
      entry: assign({ behindReplay: "pastGames" }),
      invoke: { src: "pickGame", input },
      on: { resume: "opening", replay: "replaying" },
    },
    stats: { invoke: { src: "showStats", input }, on: { train: "training" } },
    training: { invoke: { src: "train", input } },
    opening: {
      invoke: { src: "openGame", input },
      on: { opened: "playing", openedOnPaper: "advising", over: "ended", choose: "choosing" },
    },
    playing: {
      invoke: { src: "play", input },
      on: { place: "placing", handOver: "curtain", over: "ended", rematch: "opening" },
    },
    placing: { invoke: { src: "placeFleet", input }, on: { ready: "playing" } },
    curtain: { invoke: { src: "showCurtain", input }, on: { ready: "playing" } },
    ended: {
      entry: assign({ behindReplay: "ended" }),
      invoke: { src: "showEnd", input },
      on: { rematch: "opening", replay: "replaying" },
    },
    advising: {
      entry: assign({ behindReplay: "advising" }),
      invoke: { src: "advise", input },
      on: { replay: "replaying" },
    },
    replaying: {
      invoke: { src: "replay", input },
      on: {
        fork: "opening",
        back: [
          { guard: "cameFromEnd", target: "ended" },
          { guard: "cameFromPastGames", target: "pastGames" },
          { guard: "cameFromPaper", target: "advising" },
        ],
      },
    },
    closed: { type: "final" },
  },
});
