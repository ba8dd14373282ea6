/** All that may take long, and so is done in a worker. */

import { type Endpoint, proxy } from "comlink";
import { reviewsInSlices } from "../../app/review/reviewer.ts";
import { summarise } from "../../coach/summary.ts";
import { computerPositions, judge } from "../../coach/training.ts";
import type { GameEvent, Ship, Shot } from "../../game/events.ts";
import { randomFor } from "../../game/random-source.ts";
import { oddsFrom } from "../../odds/odds.ts";
import type { Agent } from "../../players/agent.ts";
import { builtIn } from "../../players/built-in.ts";
import type { Opponent } from "../../players/roster.ts";
import { serve } from "../thread.ts";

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

  // Where there is no worker, the pauses let the page answer.
  ...reviewsInSlices((slice) => setTimeout(slice), 100),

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
