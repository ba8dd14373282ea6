/** The library. Whatever is exported here keeps working in every later release. */

import { type Review, reviewOf as wholeReviewOf } from "./coach/review.ts";
import { answersTo, type GameEvent, type Player } from "./game/events.ts";
import { type EventExplanation, explain as explainValid } from "./game/explain.ts";
import { fold as foldValid } from "./game/fold.ts";
import { asRefusal } from "./game/refusal.ts";
import type { GameState } from "./game/state.ts";
import { type ParsedLog, parseReading } from "./log/parse.ts";
import { validateEvent } from "./log/validate.ts";
import { type Odds, oddsFrom } from "./odds/odds.ts";

export { gameMachine } from "../machines/game.ts";
export type { Grade, Scorecard } from "./coach/grades.ts";
export { describeLog } from "./debugger/expectation.ts";
export { type Due, dueOf } from "./game/due.ts";
export type { GameEvent, Player, Rules, Ship } from "./game/events.ts";
export type { CandidateTransition, EventExplanation } from "./game/explain.ts";
export { Refusal, type RefusalCode } from "./game/refusal.ts";
export { PRESETS, type Preset } from "./game/rules.ts";
export { type GameState, type Maps, mapsOf, type Phase } from "./game/state.ts";
export { viewOf } from "./game/view.ts";
export {
  createEnvironment,
  type Environment,
  type EnvironmentInfo,
  type EnvironmentOptions,
  type EnvironmentStep,
} from "./library/environment.ts";
export type { LibraryGame as Game, PlayerView } from "./library/game.ts";
export type { LibraryBot as Bot, LibraryStrategy as Strategy, StrategyView } from "./library/players.ts";
export {
  createGame,
  type GameOptions,
  playGames,
  type ResumeOptions,
  resumeGame,
  type SeriesOptions,
} from "./library/start.ts";
export { formatLog } from "./log/format.ts";
export type { Fault, ParsedLog } from "./log/parse.ts";
export type { Odds } from "./odds/odds.ts";
export type { Observation } from "./players/observation.ts";
export { OPPONENTS, type Opponent } from "./players/roster.ts";
export type { Store } from "./referee/live-game.ts";

/** Reads a log in any of its forms, as far as it is good. It never throws: damage comes back as `fault`. */
export function parseLog(input: string | Uint8Array): ParsedLog {
  const { events, state, fault } = parseReading(input);
  return { events, state, ...(fault && { fault }) };
}

/** The state after these events. Throws the `Refusal` of one that fails its schema or is illegal. */
export function fold(events: Iterable<GameEvent>): GameState {
  return foldValid(Array.from(events, (event) => validateEvent(event)));
}

/** What the machine would do with an event: its transitions, each guard's verdict, and the refusal if there is one. */
export function explain(state: GameState, event: GameEvent): EventExplanation {
  try {
    return explainValid(state, validateEvent(event));
  } catch (error) {
    return {
      accepted: false,
      from: state.phase,
      to: state.phase,
      transitions: [],
      refusal: asRefusal(error),
    };
  }
}

/** The chance of a ship on each square, from the answers to one player's shots. Throws a `Refusal` if no fleet could give them. */
export function oddsOf(events: readonly GameEvent[], player: Player): Odds {
  return oddsFrom(fold(events).rules, answersTo(events, player));
}

/** Every shot graded, each player's score and lessons, and the turning points, as `battle review --json` prints them. */
export function reviewOf(events: readonly GameEvent[]): Omit<Review, "game"> {
  fold(events);
  const { game, ...review } = wholeReviewOf(events);
  return review;
}
