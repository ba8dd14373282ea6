/** Compares a log with its expectation, and finds the first event that differs. */
import type { Tiles } from "../game/board/tiles.ts";
import { PLAYERS } from "../game/events.ts";
import { fold } from "../game/fold.ts";
import type { GameState } from "../game/state.ts";
import { canBeSpoiled, safeViewer } from "../game/view.ts";
import { decode } from "../log/decode.ts";
import { parseReading, type Reading } from "../log/parse.ts";
import {
  BAR,
  changeIn,
  expectationOf,
  MAP_NAMES,
  type MapName,
  mapNamed,
  withChange,
} from "./expectation.ts";

export interface TestFailure {
  /** What is wrong. Logs that fail alike have the same text. */
  readonly problem: string;
  /** The first event that differs. */
  readonly seq?: number;
  /** Where the debugger can open, which is before `seq` if that event is refused. */
  readonly at?: number;
  readonly expected?: string;
  readonly got?: string;
  readonly maps?: readonly MapDifference[];
  readonly advice?: string;
}

export interface MapDifference {
  readonly name: MapName;
  readonly expected: Tiles;
  readonly got: Tiles;
}

/** A log as today's code reads it. */
export interface LogRun {
  readonly reading: Reading;
  /** The expectation that it would get. */
  readonly text: string;
  /** The message of a bug that stopped the reading. */
  readonly crash?: string;
}

export function runLog(bytes: Uint8Array): LogRun {
  const run = (input: Uint8Array | string): LogRun | Error => {
    try {
      const reading = parseReading(input);
      return { reading, text: expectationOf(reading) };
    } catch (error) {
      return error instanceof Error ? error : new Error(String(error));
    }
  };
  const whole = run(bytes);
  if (!(whole instanceof Error)) return whole;
  // The longest start of the log that can be read ends just before the event that crashes.
  const lines = decode(bytes).split(/(?<=\n)/);
  let [good, bad, reading] = [0, lines.length, parseReading("")];
  while (bad - good > 1) {
    const middle = (good + bad) >> 1;
    const part = run(lines.slice(0, middle).join(""));
    if (part instanceof Error) bad = middle;
    else [good, reading] = [middle, part.reading];
  }
  return { reading, text: "", crash: whole.message };
}

export function crashIn({ reading, crash }: LogRun): TestFailure | undefined {
  if (crash === undefined) return undefined;
  return { problem: "the engine throws an error", ...placeOf(reading, reading.events.length), got: crash };
}

/** Unless `showsAll`, the failure tells nothing of a fleet that a person has yet to find. */
export function compareRun(
  { reading, text }: LogRun,
  expectation: string,
  showsAll: boolean,
): TestFailure | undefined {
  const [expectedLines, gotLines] = [linesOf(expectation), linesOf(text)];
  const index = [...gotLines, undefined].findIndex((line, at) => line !== expectedLines[at]);
  if (index < 0) return undefined;
  const [expected = "(nothing more)", got = "(nothing more)"] = [expectedLines[index], gotLines[index]];
  const { events, state } = reading;
  const hidden = showsAll ? [] : hiddenMaps(state);
  const isEvent = isEventLine(expected) && isEventLine(got);
  const changed = isEvent ? MAP_NAMES.filter((name) => changeIn(expected, name) !== changeIn(got, name)) : [];
  const isInLastMaps =
    index > gotLines.findIndex((line) => line.startsWith("score:")) && index > events.length;
  const maps = isInLastMaps
    ? lastMapDifferences(state, expectedLines)
    : changed.flatMap((name) => mapDifference(reading, index, name, changeIn(expected, name)));
  const shown = (line: string): string =>
    isInLastMaps && hidden.length > 0 ? "(a row of the last maps)" : withoutMaps(line, hidden);
  const [problem, seq] = isInLastMaps
    ? ["the last maps differ", state.seq]
    : problemOf(expected, got, changed, reading, index);
  const isMasked = shown(expected) !== expected || shown(got) !== got;
  return {
    problem,
    ...placeOf(reading, seq),
    expected: shown(expected),
    got: shown(got),
    maps: maps.filter(({ name }) => !hidden.includes(name)),
    ...(isMasked && { advice: "The game is unfinished, so a fleet is left out. --all shows both fleets." }),
  };
}

/** Spacing, empty lines and line ends do not count, so an expectation can be edited in any editor. */
function linesOf(text: string): string[] {
  return text
    .split(/[\r\n]+/)
    .map((line) => line.trim().replace(/\s+/g, " "))
    .filter(Boolean);
}

function isEventLine(line: string): boolean {
  return /^\d+ /.test(line);
}

function problemOf(
  expected: string,
  got: string,
  changed: readonly MapName[],
  { events, state }: Reading,
  index: number,
): [problem: string, seq: number] {
  // This is how `describeLog` begins.
  if (/^(valid|refused: line \d+, [\w-]+)$/.test(expected))
    return ["the expectation is of the short kind, which --update all replaces", 0];
  const [wasRefused, isRefused] = [expected, got].map(
    (line) => /^refused: line \d+, ([\w-]+)/.exec(line)?.[1],
  );
  if (isRefused && wasRefused)
    return [isRefused === wasRefused ? "a refusal has other words" : "a refusal has another code", index];
  if (isRefused) return [`a line that was accepted is now refused (${isRefused})`, index];
  if (wasRefused) return ["a line that was refused is now accepted", index];
  if (isEventLine(expected) !== isEventLine(got))
    return [`the log is ${isEventLine(got) ? "longer" : "shorter"} than its expectation`, index];
  if (!isEventLine(got)) return ["the game ends differently", state.seq];
  const [before, now] = [expected, got].map((line) => line.split(BAR)[0].split(" "));
  if (before.toSpliced(1, 1).join() !== now.toSpliced(1, 1).join())
    return ["the log has another event", index];
  const what = before[1] !== now[1] ? "the phase" : changed.length > 0 ? "a map" : "the line";
  return [`${what} differs after ${events[index].type}`, index];
}

function placeOf({ events }: Reading, seq: number): Pick<TestFailure, "seq" | "at"> {
  return { seq, ...(events.length > 0 && { at: Math.min(seq, events.length - 1) }) };
}

/** All earlier lines agree, so the expected map is the one before this event with the expected change. */
function mapDifference(
  { events, state }: Reading,
  seq: number,
  name: MapName,
  change: string,
): MapDifference[] {
  const got = mapNamed(fold(events.slice(0, seq + 1)), name);
  const before = seq > 0 ? mapNamed(fold(events.slice(0, seq)), name) : null;
  return differing(name, withChange(before, change, state.rules), got);
}

function lastMapDifferences(state: GameState, expectedLines: readonly string[]): MapDifference[] {
  return MAP_NAMES.flatMap((name) => {
    const heading = expectedLines.findLastIndex((line) => line.endsWith(` ${name.slice(0, 2)} radar`));
    const rows = heading < 0 ? [] : expectedLines.slice(heading + 1, heading + 1 + state.rules.rows);
    const expected = rows.map((row) => row.split(" ").at(name.endsWith("own") ? 0 : -1) ?? "");
    return differing(name, expected, mapNamed(state, name));
  });
}

function differing(name: MapName, expected: Tiles, got: Tiles | null): MapDifference[] {
  return got && got.length === expected.length && got.join() !== expected.join()
    ? [{ name, expected, got }]
    : [];
}

function hiddenMaps(state: GameState): MapName[] {
  const others = canBeSpoiled(state) ? PLAYERS.filter((player) => player !== safeViewer(state)) : [];
  return others.map((player) => `${player} own` as const);
}

function withoutMaps(line: string, hidden: readonly MapName[]): string {
  return hidden.reduce(
    (text, name) => text.replace(new RegExp(`${name}\\b[^|]*?(?= \\||$)`), `${name} (not shown)`),
    line,
  );
}
