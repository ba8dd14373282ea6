/** Time in a club's game as this device sees it pass, between two updates. */
import { timeToMove } from "../../game/clocks.ts";
import type { ClubGame } from "../../game/events.ts";
import type { Game } from "../../game/state.ts";

const LOOK_MS = 200;

export class Stopwatch {
  private startedAt = 0;

  /** Until the first update, it goes by the time that the club says is left. */
  constructor(state: Game, { timeLeft = 0 }: ClubGame) {
    this.set(Math.max(0, (timeToMove(state) ?? 0) - timeLeft));
  }

  /** Milliseconds since the last event. */
  get waited(): number {
    return performance.now() - this.startedAt;
  }

  set(waited: number): void {
    this.startedAt = performance.now() - waited;
  }
}

/** Calls the listener whenever the passing of time has changed what `shown` gives. */
export function onTick(shown: () => unknown, listener: () => void, signal: AbortSignal): void {
  if (signal.aborted) return;
  let last = JSON.stringify(shown());
  const timer = setInterval(() => {
    const before = last;
    last = JSON.stringify(shown());
    if (last !== before) listener();
  }, LOOK_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
}
