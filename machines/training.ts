import { assign, fromPromise, setup } from "xstate";
import type { Coach } from "../src/app/stats/coach.ts";
import { isSolvedBy, type Judgement, type TrainingPosition } from "../src/coach/training.ts";
import type { SquareName } from "../src/game/events.ts";
import { drawSeed } from "../src/game/random-source.ts";
import { secureRandom } from "../src/referee/secure-random.ts";

export type TrainingIntent =
  | { readonly type: "choose"; readonly square: SquareName }
  | { readonly type: "mistyped"; readonly advice: string }
  /** A position that is skipped does not count. */
  | { readonly type: "next" }
  /** Goes back to the position that was answered last. Only its first answer counts. */
  | { readonly type: "retry" };

export interface TrainingOptions {
  readonly coach: Omit<Coach, "history" | "solved">;
  /** The person's own, which come before those from computer play. */
  readonly positions: readonly TrainingPosition[];
}

export interface Training extends TrainingOptions {
  /** The place in `positions`. */
  readonly index: number;
  /** For each position that was answered, whether it was solved. */
  readonly results: readonly boolean[];
  /** The latest answer. */
  readonly answer?: { readonly index: number; readonly judgement: Judgement; readonly isRetry: boolean };
  readonly advice?: string;
}

/** A position, a square, its grade and the lesson, and then the same position again or the next. */
export const trainingMachine = setup({
  types: { context: {} as Training, input: {} as TrainingOptions, events: {} as TrainingIntent },
  actors: {
    findPositions: fromPromise<readonly TrainingPosition[], Training>(({ input, signal }) =>
      input.coach.computerPositions(drawSeed(secureRandom), signal),
    ),
    judge: fromPromise<Judgement, Training & { square: SquareName }>(
      async ({ input: { coach, positions, index, square } }) => coach.judge(positions[index], square),
    ),
  },
  guards: {
    hasPosition: ({ context }) => context.index < context.positions.length,
    hasAnswer: ({ context }) => !!context.answer,
    isShotAt: ({ context: { positions, index } }, { square }: { square: SquareName }) =>
      positions[index].answers.some((answer) => answer.square === square),
  },
  actions: {
    advise: assign((_, advice: string) => ({ advice })),
    goToNext: assign({ index: ({ context }) => context.index + 1 }),
    goToAnswered: assign({ index: ({ context }) => context.answer?.index ?? 0 }),
    keepAnswer: assign(({ context: { index, answer, results } }, judgement: Judgement) => {
      const isRetry = answer?.index === index;
      return {
        answer: { index, judgement, isRetry },
        results: isRetry ? results : [...results, isSolvedBy(judgement)],
      };
    }),
    storeIfSolved({ context: { coach, positions, index, answer, results } }) {
      const { origin } = positions[index];
      if (origin && !answer?.isRetry && results.at(-1)) coach.markSolved(origin.id);
    },
  },
}).createMachine({
  id: "training",
  context: ({ input }) => ({ ...input, index: 0, results: [] }),
  initial: "dealing",
  states: {
    dealing: {
      always: { guard: "hasPosition", target: "asking" },
      invoke: {
        src: "findPositions",
        input: ({ context }) => context,
        // A game of the computer may have no mistake, and then another is played.
        onDone: {
          target: "dealing",
          reenter: true,
          actions: assign({ positions: ({ context, event }) => [...context.positions, ...event.output] }),
        },
      },
    },
    asking: {
      exit: assign({ advice: undefined }),
      on: {
        choose: [
          {
            guard: { type: "isShotAt", params: ({ event }) => event },
            actions: {
              type: "advise",
              params: ({ event }) => `${event.square} has been shot at. Try another square.`,
            },
          },
          { target: "judging" },
        ],
        mistyped: { actions: { type: "advise", params: ({ event }) => event.advice } },
        next: { target: "dealing", actions: "goToNext" },
        retry: [
          { guard: "hasAnswer", target: "dealing", actions: "goToAnswered" },
          { actions: { type: "advise", params: "There is no answer to try again yet." } },
        ],
      },
    },
    judging: {
      invoke: {
        src: "judge",
        input: ({ context, event }) => ({ ...context, square: event.type === "choose" ? event.square : "" }),
        onDone: {
          target: "explaining",
          actions: [{ type: "keepAnswer", params: ({ event }) => event.output }, "storeIfSolved"],
        },
      },
    },
    explaining: { on: { retry: "asking", next: { target: "dealing", actions: "goToNext" } } },
  },
});
