/**
 * What a player's device waits for from a club: its socket, the lobby, and the storing of each move.
 *
 *   connection:  calling --> live --> away --> calling ...
 *   lobby:       idle --> loading --> resting --> idle ...
 *   outbox:      idle --> sending --> idle, or --> pausing --> idle ...
 */
import { assign, fromCallback, fromPromise, sendTo, setup } from "xstate";

export type ClubSocketEvent = { readonly type: "heard" | "dropped" };
export type ClubSocketOrder = { readonly type: "ping" };

const REPLY_MS = 8000;
const QUIET_MS = 15_000;
const FIRST_RETRY_MS = 250;
/** Short, because a clock may be running. */
const LONGEST_RETRY_MS = 3000;
/** A busy club changes many times a second. */
const LOBBY_REST_MS = 400;
const RESEND_MS = 1000;

export const clubConnectionMachine = setup({
  types: {
    context: {} as { failures: number; isLobbyStale: boolean },
    events: {} as ClubSocketEvent | { readonly type: "redial" | "lobbyChanged" },
  },
  actors: {
    socket: fromCallback<ClubSocketOrder>(() => {}),
    loadLobby: fromPromise<void>(async () => {}),
  },
  delays: { retry: ({ context }) => Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** context.failures) },
}).createMachine({
  id: "clubConnection",
  context: { failures: 0, isLobbyStale: false },
  type: "parallel",
  states: {
    socket: {
      initial: "open",
      // A phone that slept may hold a socket that is dead without knowing it.
      on: { redial: ".open" },
      states: {
        open: {
          invoke: { id: "socket", src: "socket" },
          on: { dropped: "away" },
          initial: "calling",
          states: {
            calling: { on: { heard: "live" }, after: { [REPLY_MS]: "#away" } },
            live: {
              tags: "live",
              entry: assign({ failures: 0 }),
              on: { heard: { target: "live", reenter: true } },
              after: { [QUIET_MS]: "pinging" },
            },
            pinging: {
              tags: "live",
              entry: sendTo("socket", { type: "ping" }),
              on: { heard: "live" },
              after: { [REPLY_MS]: "#away" },
            },
          },
        },
        away: {
          id: "away",
          entry: assign({ failures: ({ context }) => context.failures + 1 }),
          after: { retry: "open" },
        },
      },
    },
    lobby: {
      on: { lobbyChanged: { actions: assign({ isLobbyStale: true }) } },
      initial: "idle",
      states: {
        idle: { always: { guard: ({ context }) => context.isLobbyStale, target: "loading" } },
        loading: {
          entry: assign({ isLobbyStale: false }),
          invoke: { src: "loadLobby", onDone: "resting", onError: "failed" },
        },
        resting: { after: { [LOBBY_REST_MS]: "idle" } },
        failed: { after: { [LONGEST_RETRY_MS]: "loading" } },
      },
    },
  },
});

/** Moves go one at a time and in order. Each has a key, so one that is sent again is still made only once. */
export const clubOutboxMachine = setup({
  types: { events: {} as { readonly type: "changed" } },
  actors: { sendFirst: fromPromise<void>(async () => {}) },
  guards: { hasMoveToSend: () => false },
}).createMachine({
  id: "clubOutbox",
  initial: "idle",
  states: {
    idle: {
      always: { guard: "hasMoveToSend", target: "sending" },
      on: { changed: { target: "idle", reenter: true } },
    },
    sending: { invoke: { src: "sendFirst", onDone: "idle", onError: "pausing" } },
    pausing: { after: { [RESEND_MS]: "idle" } },
  },
});
