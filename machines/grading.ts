import { assign, fromPromise, setup } from "xstate";
import type { GradingJob } from "../src/app/stats/coach.ts";

export type GradingIntent = { readonly type: "skipRest" };

/** The wait while saved games are graded, before stats or training. */
export const gradingMachine = setup({
  types: {
    context: {} as { readonly job: GradingJob; readonly done: number },
    input: {} as GradingJob,
    events: {} as GradingIntent | { readonly type: "graded"; readonly count: number },
  },
  actors: {
    grade: fromPromise<void, { job: GradingJob; advance(count: number): void }>(({ input, signal }) =>
      input.job.run(input.advance, signal),
    ),
  },
}).createMachine({
  id: "grading",
  context: ({ input }) => ({ job: input, done: 0 }),
  initial: "grading",
  states: {
    grading: {
      invoke: {
        src: "grade",
        input: ({ context: { job }, self }) => ({
          job,
          advance: (count) =>
            count > 0 && self.getSnapshot().status === "active" && self.send({ type: "graded", count }),
        }),
        onDone: "finished",
      },
      on: {
        graded: { actions: assign({ done: ({ context, event }) => context.done + event.count }) },
        skipRest: "finished",
      },
    },
    finished: { type: "final" },
  },
});
