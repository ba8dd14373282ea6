import { assign, fromCallback, setup, stateIn } from "xstate";

export type ConnectionEvent =
  // The host has let a guest in, or the guest is to dial.
  | { type: "connect" }
  // `have` is the length of the host's log.
  | { type: "welcome"; have: number }
  | { type: "logged"; have: number }
  | { type: "drop"; why: string }
  | { type: "win" | "stay" | "close" };

interface Connection {
  readonly role: "host" | "guest";
  /** How many events this side has, and how many it must have before it may move. */
  readonly have: number;
  readonly hostHas: number;
}

export const CONNECTION_DELAYS = { redial: 500, greeting: 10_000, reveal: 10_000 };

/** One side of a game between two machines: the line to the other side, and the time left for the reveals. */
export const connectionMachine = setup({
  types: {
    context: {} as Connection,
    input: {} as Pick<Connection, "role" | "have">,
    events: {} as ConnectionEvent,
  },
  actors: { socket: fromCallback<ConnectionEvent>(() => {}) },
  delays: CONNECTION_DELAYS,
  guards: {
    isGuest: ({ context }) => context.role === "guest",
    hasCaughtUp: ({ context }) => context.have >= context.hostHas,
    lineIsDown: stateIn("#down"),
    isWon: () => false,
  },
  actions: { tellConnected: () => {}, tellDropped: () => {}, catchUpWithMoves: () => {} },
}).createMachine({
  id: "connection",
  context: ({ input }) => ({ ...input, hostHas: 0 }),
  initial: "open",
  states: {
    open: {
      type: "parallel",
      on: { close: "closed", logged: { actions: assign({ have: ({ event }) => event.have }) } },
      states: {
        line: {
          initial: "down",
          on: { connect: ".up" },
          states: {
            down: { id: "down", after: { redial: { guard: "isGuest", target: "up" } } },
            up: {
              invoke: { src: "socket" },
              initial: "greeting",
              on: { drop: { target: "down", actions: "tellDropped" } },
              states: {
                // A redial that fails is no news: the line was down already.
                greeting: {
                  after: { greeting: "#down" },
                  on: {
                    drop: "#down",
                    welcome: {
                      target: "catchingUp",
                      actions: [assign({ hostHas: ({ event }) => event.have }), "tellConnected"],
                    },
                  },
                },
                catchingUp: { always: { guard: "hasCaughtUp", target: "live" } },
                live: { tags: "live", entry: "catchUpWithMoves" },
              },
            },
          },
        },
        game: {
          initial: "playing",
          states: {
            // A side that resumes for a late reveal starts the clock only once the other is back.
            playing: { on: { win: "revealing", welcome: { guard: "isWon", target: "revealing" } } },
            revealing: { after: { reveal: "#connection.closed" }, on: { stay: "over" } },
            // Both logs are complete, and the line is kept for a rematch. It is not worth a redial.
            over: { tags: "over", always: { guard: "lineIsDown", target: "#connection.closed" } },
          },
        },
      },
    },
    closed: { type: "final" },
  },
});
