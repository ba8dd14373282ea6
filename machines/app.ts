import { assign, type CallbackActorLogic, fromCallback, raise, sendTo, setup } from "xstate";
import type { MatchOpened, Navigation, PaperOpened } from "../src/app/navigation.ts";
import type { PlayOptions } from "../src/app/play/play-state.ts";
import { noticeOf } from "../src/app/words/notice.ts";
import { Refusal } from "../src/game/refusal.ts";
import { playMachine } from "./play.ts";

export interface AppOptions extends Pick<PlayOptions, "platform" | "isScripted"> {
  /** A page cannot quit, so quitting leads to the home screen. */
  readonly staysOpen?: boolean;
}

export interface AppContext extends AppOptions {
  /** The game that is open, or was left last. */
  readonly latest?: MatchOpened | PaperOpened;
  /** Until then, going back from the first screen leaves the program. */
  readonly hasBeenHome?: boolean;
  /** The way back from a replay to the screen that opened it. */
  readonly behindReplay?: Navigation;
  readonly error?: unknown;
}

/** What a state's work is given. */
export interface WorkScope {
  /** The event that led to the state. */
  readonly cause: Navigation;
  readonly latest: AppContext["latest"];
  /** Aborted when the state is left, by whatever way. */
  readonly signal: AbortSignal;
  go(next: Navigation): void;
}

type WorkInput = Pick<WorkScope, "cause" | "latest">;
export type Work = CallbackActorLogic<Navigation, WorkInput>;

/** Turns a function into the work of a state, which is cancelled on leaving it. */
export function work(run: (scope: WorkScope) => void | Promise<void>): Work {
  return fromCallback(({ input, sendBack }) => {
    const leaving = new AbortController();
    const start = async (): Promise<void> => run({ ...input, signal: leaving.signal, go: sendBack });
    start().catch((error) => sendBack({ type: "fail", error }));
    return () => leaving.abort();
  });
}

const providedBySession = work(() => {});
const input = ({ context, event }: { context: AppContext; event: Navigation }): WorkInput => ({
  cause: event,
  latest: context.latest,
});

/** How menus, games and replays lead into one another, in the terminal and in the browser. */
export const appMachine = setup({
  types: {
    context: {} as AppContext,
    input: {} as AppOptions,
    events: {} as Navigation,
    children: {} as { play: "play" },
  },
  actors: {
    play: playMachine,
    showHome: providedBySession,
    showFriends: providedBySession,
    showForm: providedBySession,
    showPastGames: providedBySession,
    showStats: providedBySession,
    showTraining: providedBySession,
    openGame: providedBySession,
    showGame: providedBySession,
    showPaper: providedBySession,
    showReplay: providedBySession,
    showClub: providedBySession,
  },
  guards: {
    staysOpen: ({ context }) => !!context.staysOpen,
    hasHome: ({ context }) => !!(context.staysOpen || context.hasBeenHome),
    // A refusal ends a command with its message. If the person came from the menu, the menu shows it.
    isToldAtHome: ({ context }, { error }: { error: unknown }) =>
      !!context.staysOpen || (!!context.hasBeenHome && error instanceof Refusal),
    hasScreenBehind: ({ context }) => !!context.behindReplay,
    isThisWonGame: ({ context: { latest } }, { file }: { file: string }) =>
      latest?.type === "play" && latest.match.path === file && !!latest.match.referee.game.state.winner,
  },
  actions: {
    keepAsLatest: assign((_, latest: MatchOpened | PaperOpened) => ({ latest })),
    keepError: assign((_, { error }: { error: unknown }) => ({ error })),
  },
}).createMachine({
  id: "app",
  context: ({ input }) => input,
  initial: "idle",
  on: {
    home: ".home",
    friend: ".friends",
    choose: ".form",
    browse: ".pastGames",
    stats: ".stats",
    train: ".training",
    club: ".club",
    new: ".opening",
    resume: ".opening",
    daily: ".opening",
    fork: ".opening",
    playAgainst: ".opening",
    play: { target: ".game", actions: { type: "keepAsLatest", params: ({ event }) => event } },
    advise: { target: ".paper", actions: { type: "keepAsLatest", params: ({ event }) => event } },
    replay: ".replay",
    back: [{ guard: "hasHome", target: ".home" }, { target: ".closed" }],
    quit: [{ guard: "staysOpen", target: ".home" }, { target: ".closed" }],
    fail: [
      {
        guard: { type: "isToldAtHome", params: ({ event }) => event },
        actions: raise(({ event }) => ({ type: "home", notice: noticeOf(event.error) })),
      },
      { target: ".closed", actions: { type: "keepError", params: ({ event }) => event } },
    ],
  },
  states: {
    idle: {},
    home: {
      entry: assign({ hasBeenHome: true, behindReplay: undefined }),
      invoke: { src: "showHome", input },
      on: { fail: { target: "closed", actions: { type: "keepError", params: ({ event }) => event } } },
    },
    friends: { invoke: { src: "showFriends", input } },
    form: { invoke: { src: "showForm", input } },
    pastGames: {
      invoke: { src: "showPastGames", input },
      on: {
        replay: {
          target: "replay",
          actions: assign({ behindReplay: ({ event: { file } }) => ({ type: "browse", file }) }),
        },
      },
    },
    stats: { invoke: { src: "showStats", input } },
    training: { invoke: { src: "showTraining", input } },
    // A club's lobby is its home, and every way back or failure leads there.
    club: {
      entry: assign({ hasBeenHome: true, behindReplay: undefined }),
      invoke: { src: "showClub", input },
    },
    opening: { invoke: { src: "openGame", input } },
    game: {
      entry: assign({ behindReplay: undefined }),
      invoke: {
        id: "play",
        src: "play",
        input: ({ context: { latest, platform, isScripted } }) => ({
          ...(latest as MatchOpened),
          platform,
          isScripted,
        }),
        onDone: {
          target: "idle",
          actions: raise(({ event }) => event.output),
        },
      },
      on: {
        replay: [
          { guard: { type: "isThisWonGame", params: ({ event }) => event }, target: ".replay" },
          { target: ".leaving" },
        ],
        resume: [
          { guard: { type: "isThisWonGame", params: ({ event }) => event }, target: ".shown" },
          { target: ".leaving" },
        ],
        "*": ".leaving",
      },
      initial: "shown",
      states: {
        shown: { invoke: { src: "showGame", input } },
        replay: { invoke: { src: "showReplay", input }, on: { back: "shown" } },
        // Before another screen opens, the chosen part of a salvo is fired and the log is closed.
        leaving: { entry: sendTo("play", ({ event }) => ({ type: "leave", to: event })) },
      },
    },
    paper: {
      entry: assign({
        behindReplay: ({ context }) => ({
          type: "resume",
          file: (context.latest as PaperOpened).paper.log.path,
        }),
      }),
      invoke: { src: "showPaper", input },
    },
    replay: {
      invoke: { src: "showReplay", input },
      on: {
        back: {
          guard: "hasScreenBehind",
          actions: raise(({ context }) => context.behindReplay as Navigation),
        },
      },
    },
    closed: { type: "final" },
  },
});
