/** The library. Whatever is exported here keeps working in every later release. */
import { type ParsedLog, parseReading } from "./log/parse.ts";

export { gameMachine } from "../machines/game.ts";
export type { GameEvent, Player, Rules, Ship } from "./core/events.ts";
export { type GameState, type Maps, mapsOf, type Phase } from "./core/game.ts";
export { Refusal, type RefusalCode } from "./core/refusal.ts";
export { viewOf } from "./core/view.ts";
export { describeLog } from "./log/expectation.ts";
export { fold } from "./log/fold.ts";
export type { Fault, ParsedLog } from "./log/parse.ts";

/** Reads a log in any of its forms, as far as it is good. It never throws: damage comes back as `fault`. */
export function parseLog(input: string | Uint8Array): ParsedLog {
  const { events, state, fault } = parseReading(input);
  return { events, state, ...(fault && { fault }) };
}
