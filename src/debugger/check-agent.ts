/** Shows a program its own recorded game again, and finds the first shot that it now aims elsewhere. */
import { isOnBoard, squareOf } from "../game/board/square.ts";
import {
  answersTo,
  enemyOf,
  type GameEvent,
  type GameStarted,
  type Player,
  type ShotFired,
} from "../game/events.ts";
import { GameActor } from "../game/fold.ts";
import { unlessRefused } from "../game/refusal.ts";
import { seenBy } from "../game/view.ts";
import { oddsFrom } from "../odds/odds.ts";
import { type Agent, Forfeit } from "../players/agent.ts";
import { agentSeedOf, fleetSourceOf, seedOf } from "../referee/referee.ts";
import type { TestFailure } from "./check-log.ts";

/** The agent is told and asked all that the referee told and asked it. Its fleet is not compared. */
export async function checkAgent(
  agent: Agent,
  events: readonly GameEvent[],
  player: Player,
): Promise<TestFailure | undefined> {
  const start = events[0] as GameStarted;
  const actor = new GameActor();
  // In a fork, the earlier shots may be another player's, or come from another seed.
  const inherited = start.forkedFrom?.seq ?? 0;
  await agent.wake?.();
  agent.sit(player, agentSeedOf(seedOf(start), player), start.knowledge);
  agent.spy?.(() => actor.state.sides[enemyOf(player)].ocean);
  for (const event of events) {
    const { seq } = event;
    try {
      if (event.type === "shot.fired" && event.player === player && seq > inherited) {
        const { square } = await agent.aim();
        if (square !== event.square) return otherShot(events, event, square);
      }
      actor.send(event);
      agent.see(seenBy(event, player));
      if (
        seq === 0 &&
        events.some((each) => each.type === "fleet.placed" && each.player === player && each.seq > inherited)
      )
        await agent.place(fleetSourceOf(seedOf(start), player));
    } catch (error) {
      if (!(error instanceof Forfeit)) throw error;
      return { problem: `the bot now forfeits (${error.cause})`, seq, at: seq, got: error.message };
    }
  }
  return undefined;
}

function otherShot(events: readonly GameEvent[], recorded: ShotFired, square: string): TestFailure {
  const { rules } = events[0] as GameStarted;
  const { seq, player } = recorded;
  const earlier = events.slice(0, seq);
  const found = unlessRefused(() => oddsFrom(rules, answersTo(earlier, player)));
  const described = (name: string): string => {
    const target = squareOf(name);
    if (!isOnBoard(target, rules)) return `${name}, which is off the board`;
    if (
      earlier.some((event) => event.type === "shot.fired" && event.player === player && event.square === name)
    )
      return `${name}, which it has shot at already`;
    if (!found) return name;
    const chance = (100 * found.odds[target.row][target.column]).toFixed(1);
    return `${name}, where the chance of a ship is ${found.exact ? "" : "about "}${chance}%`;
  };
  return {
    problem: "the bot now fires at another square",
    seq,
    at: seq,
    expected: described(recorded.square),
    got: described(square),
  };
}
