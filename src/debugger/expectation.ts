import { PLAYERS } from "../game/events.ts";
import { mapsOf } from "../game/state.ts";
import { faultIn } from "../log/audit.ts";
import { parseReading } from "../log/parse.ts";

/**
 * What a log comes to, as text for a reviewer to read and a snapshot test to keep.
 * It leaves out messages, whose wording may improve from one release to the next.
 */
export function describeLog(input: string | Uint8Array): string {
  const reading = parseReading(input);
  const { events, state } = reading;
  const fault = faultIn(reading);
  const lines = [fault ? `refused: line ${fault.line}, ${fault.code}` : "valid", `events: ${events.length}`];
  if (events.length > 0)
    lines.push(
      `phase: ${state.phase}`,
      `winner: ${state.winner ? `${state.winner} (${state.reason})` : "none"}`,
    );
  for (const player of events.length > 0 ? PLAYERS : []) {
    const { own, radar } = mapsOf(state, player);
    const pair = (left: string, right: string): string =>
      `${left.padEnd(Math.max(state.rules.columns, 9))}   ${right}`;
    lines.push(
      "",
      pair(`${player} ${own ? "own" : "hidden"}`, `${player} radar`),
      ...radar.map((row, index) => pair(own?.[index] ?? "", row)),
    );
  }
  return `${lines.join("\n")}\n`;
}
