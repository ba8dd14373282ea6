import { expect, test, vi } from "vitest";
import { reviewsInSlices } from "../../src/app/review/reviewer.ts";
import { reviewOf } from "../../src/coach/review.ts";
import { evidenceOf } from "../../src/odds/evidence.ts";
import { builtIn } from "../../src/players/built-in.ts";
import { playWholeGame } from "../../src/referee/whole-game.ts";
import { smallRules } from "../support/rules.ts";

// It is called once for each position that is worked on.
vi.mock("../../src/odds/evidence.ts", { spy: true });

async function game(seed, changes = {}) {
  const seats = { p1: builtIn("random"), p2: builtIn("hunt") };
  return (await playWholeGame(seats, { rules: smallRules(changes), first: "p1", seed })).events;
}

/** Each slice is one step, and runs only when the test says so. */
function reviews() {
  const slices = [];
  const work = reviewsInSlices((slice) => slices.push(slice), 0);
  const run = (most = Number.POSITIVE_INFINITY) => {
    for (let count = 0; count < most && slices.length > 0; count++) slices.shift()();
  };
  const review = (events) => {
    const reviewed = work.review(events, () => {});
    run();
    return reviewed;
  };
  return { prepare: work.prepareReview, run, review };
}

test.each([{}, { turns: "salvo", shots: 3 }])(
  "a review is the same wherever its preparation was cut short: %j",
  async (changes) => {
    const events = await game(1, changes);
    const { prepare, run, review } = reviews();
    for (let length = 1; length < events.length; length += 5) {
      prepare(events.slice(0, length));
      run(length);
    }
    expect(await review(events)).toEqual(reviewOf(events));
  },
);

test("a prepared review works only on the last shots", async () => {
  const events = await game(1);
  const { prepare, run, review } = reviews();
  prepare(events.slice(0, -3));
  run();
  evidenceOf.mockClear();
  await review(events);
  expect(evidenceOf.mock.calls.length).toBeGreaterThan(0);
  expect(evidenceOf.mock.calls.length).toBeLessThan(15);
});

test("nothing of one game is used for another", async () => {
  const [first, second] = [await game(1), await game(2)];
  const { prepare, run, review } = reviews();
  prepare(first.slice(0, 20));
  run();
  expect(await review(second)).toEqual(reviewOf(second));
});
