import { assign, fromCallback, fromPromise, setup } from "xstate";

export type ConnectionEvent =
  // The host has admitted a guest, or the guest connects for the first time.
  | { type: "connect" }
  // The guest's device has woken, and its socket may be dead.
  | { type: "redial" }
  // `have` is the length of the host's log.
  | { type: "welcome"; have: number }
  | { type: "logged"; have: number }
  | { type: "drop"; why: string }
  // The other side has hung up on purpose.
  | { type: "quit" }
  | { type: "win" }
  // Both logs are complete.
  | { type: "settle" }
  | { type: "ask" | "enemyAsks" }
  | { type: "close" };

interface ConnectionContext {
  readonly role: "host" | "guest";
  /** How many events this side has, and how many it must have before it may send its moves. */
  readonly have: number;
  readonly hostHas: number;
  /** Who has asked for a rematch. */
  readonly asked: boolean;
  readonly enemyAsked: boolean;
}

export const CONNECTION_DELAYS = { redial: 500, greeting: 10_000, reveal: 10_000, absence: 10_000 };

export function agreesOnRematch({ asked, enemyAsked }: ConnectionContext): boolean {
  return asked && enemyAsked;
}

/** One side of a game between two machines: how the game ends, the socket, and whether the other side is there. */
export const connectionMachine = setup({
  types: {
    context: {} as ConnectionContext,
    input: {} as Pick<ConnectionContext, "role" | "have">,
    events: {} as ConnectionEvent,
    tags: {} as "live" | "late" | "over" | "away",
  },
  actors: { socket: fromCallback<ConnectionEvent>(() => {}), nextGame: fromPromise(async () => {}) },
  delays: CONNECTION_DELAYS,
  guards: {
    // Once a rematch is agreed, the guest connects only to the new game.
    mayDial: ({ context }) => context.role === "guest" && !agreesOnRematch(context),
    hasCaughtUp: ({ context }) => context.have >= context.hostHas,
    // The host has to be ready before the guest connects.
    mayStartRematch: ({ context }) => (context.role === "host" ? context.asked : agreesOnRematch(context)),
    isWon: () => false,
    bothStay: () => false,
  },
  actions: {
    tellConnected: () => {},
    tellDropped: () => {},
    tellQuit: () => {},
    tellLeft: () => {},
    tellRevealed: () => {},
    tellEnemyAsks: () => {},
    sendUnsent: () => {},
    sendAsk: () => {},
  },
}).createMachine({
  id: "connection",
  context: ({ input }) => ({ ...input, hostHas: 0, asked: false, enemyAsked: false }),
  initial: "open",
  states: {
    open: {
      type: "parallel",
      on: { close: "closed", logged: { actions: assign({ have: ({ event }) => event.have }) } },
      states: {
        game: {
          initial: "playing",
          states: {
            // A program that resumes for a late reveal starts the clock only once the other side is back.
            playing: { on: { win: "ending", welcome: { guard: "isWon", target: "ending" } } },
            ending: {
              initial: "revealing",
              on: { settle: [{ guard: "bothStay", target: "over" }, "#closed"] },
              states: {
                revealing: { after: { reveal: "late" } },
                // The end screen is up, and a reveal is still taken.
                late: {
                  tags: "late",
                  on: { settle: { guard: "bothStay", target: "#over", actions: "tellRevealed" } },
                },
              },
            },
            // The two stay connected for a rematch, until one of them leaves.
            over: {
              id: "over",
              tags: "over",
              initial: "idle",
              on: {
                ask: { actions: [assign({ asked: true }), "sendAsk"] },
                enemyAsks: { actions: [assign({ enemyAsked: true }), "tellEnemyAsks"] },
                // A request is repeated on each new connection, if it still stands.
                welcome: { actions: assign({ enemyAsked: false }) },
                quit: { target: "#closed", actions: "tellLeft" },
              },
              states: {
                idle: { always: { guard: "mayStartRematch", target: "starting" } },
                starting: { invoke: { src: "nextGame", onDone: "#closed", onError: "retrying" } },
                retrying: { after: { redial: "starting" } },
              },
            },
          },
        },
        line: {
          initial: "down",
          on: { connect: ".up", redial: { guard: "mayDial", target: ".up" } },
          states: {
            down: { id: "down", after: { redial: { guard: "mayDial", target: "up" } } },
            up: {
              invoke: { src: "socket" },
              initial: "greeting",
              on: { drop: "down", quit: "down" },
              states: {
                greeting: {
                  after: { greeting: "#down" },
                  on: {
                    welcome: {
                      target: "catchingUp",
                      actions: [assign({ hostHas: ({ event }) => event.have }), "tellConnected"],
                    },
                  },
                },
                catchingUp: { always: { guard: "hasCaughtUp", target: "live" } },
                live: { tags: "live", entry: "sendUnsent" },
              },
            },
          },
        },
        enemy: {
          initial: "missing",
          on: { welcome: ".present" },
          states: {
            present: {
              on: {
                drop: { target: "missing", actions: "tellDropped" },
                quit: { target: "missing", actions: "tellQuit" },
              },
            },
            missing: { after: { absence: "away" } },
            away: { tags: "away" },
          },
        },
      },
    },
    closed: { id: "closed", type: "final" },
  },
});
