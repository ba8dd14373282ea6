/** All that may take long, and so is done in a worker. */
import { type Endpoint, proxy } from "comlink";
import type { Review } from "../../coach/review.ts";
import { summarise } from "../../coach/summary.ts";
import { computerPositions, judge } from "../../coach/training.ts";
import { Grading } from "../../debugger/grading.ts";
import type { GameEvent, Ship, Shot } from "../../game/events.ts";
import { randomFor } from "../../game/random-source.ts";
import { oddsFrom } from "../../odds/odds.ts";
import type { Agent } from "../../players/agent.ts";
import { builtIn } from "../../players/built-in.ts";
import type { Opponent } from "../../players/roster.ts";
import { serve } from "../thread.ts";

const REPORT_MS = 100;

export interface WorkingAgent {
  readonly sit: Agent["sit"];
  see(event: GameEvent): void;
  place(seed: number): Promise<Ship[] | "random">;
  aim(): Promise<Shot>;
}

export const WORK = {
  summarise,
  judge,
  computerPositions,
  oddsFrom,

  async review(events: readonly GameEvent[], onProgress: (share: number) => void): Promise<Review> {
    const grading = new Grading(events);
    for (let due = performance.now() + REPORT_MS; grading.step(); ) {
      if (performance.now() < due) continue;
      onProgress((3 * grading.grades.size + grading.forecasts) / (4 * grading.shots || 1));
      // Where there is no worker, this lets the page breathe.
      await new Promise((resolve) => setTimeout(resolve));
      due = performance.now() + REPORT_MS;
    }
    return grading.finishReview();
  },

  agent(name: Opponent): WorkingAgent {
    const agent = builtIn(name);
    return proxy<WorkingAgent>({
      sit: (...seating) => agent.sit(...seating),
      see: (event) => agent.see(event),
      place: async (seed) => agent.place(randomFor(seed)),
      aim: async () => agent.aim(),
    });
  },
};

export function serveWork(): void {
  serve(WORK, self as Endpoint);
}
