import { deepStrictEqual, equal, ok } from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { allSquares, formatSquare } from "../../src/game/board/square.ts";
import type { GameEvent } from "../../src/game/events.ts";
import { pick, type RandomSource } from "../../src/game/random-source.ts";
import { CHOICES } from "../../src/game/rule-fields.ts";
import { parseReading } from "../../src/log/parse.ts";
import { BATTLE, scratch } from "../commands.ts";
import { given, type Trial } from "./trial.ts";

const KILLS_A_CASE = 5;
/** Small, because a game ends with a review that takes seconds on the classic board. */
const SIDE = 7;
/** Shots typed ahead of the one that sets off the kill, so that it lands on a busy process. */
const TYPED_AHEAD = 3;
const SHOWN_SHOT = /fires? at ([A-Z]+\d+):/g;

/** Games that are killed again and again, and must end as if they never had been. */
export const kills: Trial = {
  count: 500 / KILLS_A_CASE,
  async run(random: RandomSource): Promise<string[]> {
    const moments: string[] = [];
    while (moments.length < KILLS_A_CASE)
      moments.push(...(await killedGame(KILLS_A_CASE - moments.length, random)));
    return moments;
  },
};

async function killedGame(most: number, random: RandomSource): Promise<string[]> {
  const [file, whole] = [0, 1].map(() => join(mkdtempSync(join(scratch, "kill-")), "game.jsonl"));
  const play = [
    ...["play", "--seed", String(random.below(1e9)), pick(["--close", "--no-close"], random)],
    ...["--size", String(SIDE), "--fleet", "3,2,1"],
    ...pick([...CHOICES.turns.map((turns) => ["--turns", turns]), ["--shots", "3"]], random),
    ...["--announce", pick(CHOICES.announce, random)],
    ...["--opponent", pick(["random", "hunt", "density", "expert", "level-3"], random)],
    ...pick([[], ["--first"]], random),
  ];
  given(play.join(" "));
  const squares = shuffled(allSquares({ rows: SIDE, columns: SIDE }).map(formatSquare), random);
  const goOn = (): string[] => (existsSync(file) ? ["resume", file] : [...play, "--save", file]);
  const moments: string[] = [];
  let events: readonly GameEvent[] = [];
  const isOver = (): boolean => events.at(-1)?.type === "game.won";
  const unfired = (): string[] =>
    squares.slice(events.filter((event) => event.type === "shot.fired" && event.player === "p1").length);

  while (moments.length < most && !isOver()) {
    const shown = await killed(goOn(), unfired(), file, random);
    const before = events;
    events = eventsIn(file);
    deepStrictEqual(events.slice(0, before.length), before, "the log only grows");
    const answered = events
      .slice(before.length)
      .flatMap((event) => (event.type === "shot.answered" ? [event.square] : []));
    deepStrictEqual(answered.slice(0, shown.length), shown, "every shot that was shown is in the log");
    moments.push(momentOf(events));
  }
  if (!isOver()) playOut(goOn(), unfired());
  playOut([...play, "--save", whole], squares);
  const [actual, expected] = [file, whole].map((log) => eventsIn(log).map(({ at, ...event }) => event));
  equal(expected.at(-1)?.type, "game.won");
  deepStrictEqual(actual, expected);
  return moments;
}

/** Starts the game, kills it, and returns the shots that it had shown. */
async function killed(
  words: string[],
  squares: string[],
  file: string,
  random: RandomSource,
): Promise<string[]> {
  const atCreation = !existsSync(file) && random.below(4) > 0;
  const [prompts, delay] = [1 + random.below(4), 4 * random.fraction() ** 3];
  const litter = readdirSync(dirname(file)).length;
  const child = spawn(process.execPath, [BATTLE, ...words]);
  const kill = (): void => {
    // Timers are too coarse to land between two writes.
    for (const end = performance.now() + delay; performance.now() < end; );
    child.kill("SIGKILL");
  };
  let [output, errors] = ["", ""];
  child.stderr.on("data", (text) => {
    errors += text;
  });
  child.stdout.on("data", (text) => {
    output += text;
    if (!child.killed && (output.split("Your shot").length > prompts || output.includes("Play again?")))
      kill();
  });
  // The input stays open, so the game cannot end before the kill.
  child.stdin.on("error", () => {}).write(lines(squares.slice(0, prompts + TYPED_AHEAD)));
  if (atCreation) {
    const pause = new Int32Array(new SharedArrayBuffer(4));
    for (const end = Date.now() + 20_000; readdirSync(dirname(file)).length === litter && Date.now() < end; )
      Atomics.wait(pause, 0, 0, 0.05);
    kill();
  }
  const [, signal] = await once(child, "close");
  equal(signal, "SIGKILL", `it ended by itself: ${errors}`);
  return [...output.matchAll(SHOWN_SHOT)].map(([, square]) => square);
}

function playOut(words: string[], squares: string[]): void {
  execFileSync(process.execPath, [BATTLE, ...words], {
    input: lines(squares),
    stdio: ["pipe", "ignore", "pipe"],
    timeout: 30_000,
  });
}

function lines(squares: string[]): string {
  return squares.map((square) => `${square}\n`).join("");
}

/** A log is either not there yet, or one that `resume` takes. */
function eventsIn(file: string): readonly GameEvent[] {
  if (!existsSync(file)) return [];
  const { events, fault } = parseReading(readFileSync(file));
  ok(events.length > 0 && (!fault || fault.code === "torn"), `the log cannot be resumed: ${fault?.message}`);
  return events;
}

function momentOf(events: readonly GameEvent[]): string {
  return events.length === 0 ? "kills while creating the log" : `kills after ${events.at(-1)?.type}`;
}

function shuffled<Item>(items: readonly Item[], random: RandomSource): Item[] {
  const deck = [...items];
  return items.map(() => deck.splice(random.below(deck.length), 1)[0]);
}
