/** One `battle serve` process. Between requests it shows that the club is up, and ends the waits that are overdue. */
import { fromPromise, setup } from "xstate";

export interface ClubServerWork {
  readonly restMs: number;
  /** Notes in the database that the club is up. */
  beat(): Promise<void>;
  expireOverdue(): Promise<void>;
  /** Finishes the requests that are under way, and closes the sockets and the database. */
  close(): Promise<void>;
  report(message: string, error?: unknown): void;
}

const types: { context?: ClubServerWork; input?: ClubServerWork; events?: { type: "stop" } } = {};

export const clubServerMachine = setup({
  types,
  actors: { work: fromPromise<void, () => Promise<void>>(({ input }) => input()) },
  delays: { rest: ({ context }) => context.restMs },
}).createMachine({
  id: "clubServer",
  context: ({ input }) => input,
  initial: "serving",
  states: {
    serving: {
      initial: "resting",
      on: { stop: "stopping" },
      states: {
        resting: { after: { rest: "working" } },
        working: {
          invoke: {
            src: "work",
            input:
              ({ context }) =>
              () =>
                context.beat().then(context.expireOverdue),
            onDone: "resting",
            onError: {
              target: "#clubServer.databaseAway",
              actions: ({ context, event }) => context.report("the database does not answer", event.error),
            },
          },
        },
      },
    },
    databaseAway: {
      description: "/healthz fails, so that a load balancer sends players elsewhere.",
      initial: "waiting",
      on: { stop: "stopping" },
      states: {
        waiting: { after: { rest: "retrying" } },
        retrying: {
          invoke: {
            src: "work",
            input: ({ context }) => context.beat,
            onDone: {
              target: "#clubServer.serving",
              actions: ({ context }) => context.report("the database is back"),
            },
            onError: "waiting",
          },
        },
      },
    },
    stopping: {
      invoke: { src: "work", input: ({ context }) => context.close, onDone: "stopped", onError: "stopped" },
    },
    stopped: { type: "final" },
  },
});
