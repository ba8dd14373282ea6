import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PassThrough, Writable } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { TerminalDisplay } from "../src/app/display.ts";
import { newMatch } from "../src/app/matches/local-match.ts";
import { TERMINAL_MENUS } from "../src/app/menus/terminal-menus.ts";
import { newPaperGame } from "../src/app/paper/paper-game.ts";
import type { Platform } from "../src/app/platform.ts";
import { interpret } from "../src/app/replay/commands.ts";
import { replayScreen } from "../src/app/replay/replay-screen.ts";
import { createApp } from "../src/app/session.ts";
import { Debugger } from "../src/debugger/debugger.ts";
import { answersTo, type Rules } from "../src/game/events.ts";
import { PRESETS } from "../src/game/rules.ts";
import { formatLog } from "../src/log/format.ts";
import { parseReading } from "../src/log/parse.ts";
import { oddsFrom, QUICK } from "../src/odds/odds.ts";
import { answerInWords } from "../src/paper/answer-words.ts";
import { NODE } from "../src/platform/node/node-platform.ts";
import { fullScreen } from "../src/ui/terminal/display.ts";
import { playedGame } from "./games.ts";
import { ms, quantile, report, times } from "./measure.ts";

const FRAME_MS = 16;
const WARM_UP = 20;
const SIZES = [
  [80, 24],
  [200, 60],
];
const ARROWS = Array.from({ length: 75 }, () => ["\x1b[C", "\x1b[B", "\x1b[D", "\x1b[A"]).flat();

const fourFold = (rules: Rules): Rules => ({
  ...rules,
  rows: 20,
  columns: 20,
  fleet: rules.fleet.flatMap((size) => [size, size, size, size]),
});
const CROWDED = fourFold(PRESETS.russian);
const SALVO: Rules = { ...fourFold(PRESETS.hasbro), turns: "salvo" };

const SCHEDULE = "/proc/thread-self/schedstat";

const queued = (): number =>
  existsSync(SCHEDULE) ? Number(readFileSync(SCHEDULE, "utf8").split(" ")[1]) / 1e6 : 0;

/** A clock that stops while other programs keep this one from a core, where the system tells that. */
function now(): number {
  const [before, time, after] = [queued(), performance.now(), queued()];
  return before === after ? time - after : now();
}

/** Work that the program gives to another thread. Here it is done between keys. */
const offThread: (() => void)[] = [];
const platform: Platform = {
  ...NODE,
  findOdds: (rules, answers, effort) =>
    new Promise((resolve) => {
      if (effort === QUICK) offThread.push(() => resolve(oddsFrom(rules, answers, effort)));
    }),
};

/** The time from each key to its first frame, and to its last, on a terminal that discards its output. */
async function frames(
  label: string,
  keys: string[],
  open: (display: TerminalDisplay) => unknown,
): Promise<string[][]> {
  const table: string[][] = [];
  for (const [columns, rows] of SIZES) {
    const input = Object.assign(new PassThrough(), { setRawMode: () => input });
    let drawnAt: number | undefined;
    const sink = new Writable({
      write(_, __, done) {
        drawnAt ??= now();
        done();
      },
    });
    const output = Object.assign(sink, { isTTY: true, columns, rows });
    const display = fullScreen(input as never, output as never, "color");
    await open(display);
    const [first, last]: number[][] = [[], []];
    for (const key of keys) {
      do {
        offThread.shift()?.();
        await nextTurn();
        await nextTurn();
      } while (offThread.length > 0);
      drawnAt = undefined;
      const start = now();
      input.emit("data", Buffer.from(key));
      await nextTurn();
      const end = now();
      first.push((drawnAt ?? end) - start);
      last.push(end - start);
    }
    display.close();
    const [median, slow] = [0.5, 0.99].map((share) => quantile(first.slice(WARM_UP), share));
    table.push([
      `${label} at ${columns}x${rows}`,
      `median ${ms(median)}`,
      `99th percentile ${ms(slow)}`,
      `${times(slow / FRAME_MS)} of ${FRAME_MS} ms`,
      `last frame ${ms(quantile(last.slice(WARM_UP), 0.99))}`,
    ]);
  }
  return table;
}

/** With its log on the disk. A shot's last frame has the opponent's reply in it. */
const game = (rules: Rules, opponent: string) => async (display: TerminalDisplay) => {
  const match = await newMatch(platform, { rules, first: "p1", seed: 1 }, opponent, {});
  createApp({ platform, display, menus: TERMINAL_MENUS, flags: {} }).start().send({ type: "play", match });
  await match.referee.playOn();
};

const paper = (rules: Rules) => async (display: TerminalDisplay) =>
  createApp({ platform, display, menus: TERMINAL_MENUS, flags: {} })
    .start()
    .send({ type: "advise", paper: await newPaperGame(platform, rules) });

/** A good player's shots in the game that `game` opens, up to the last before its end. */
async function shotsIn(rules: Rules): Promise<string[]> {
  const answers = answersTo(await playedGame(rules, 1, "density", "expert"), "p1");
  return answers.slice(0, -1).map(({ square }) => `${square}\r`);
}

async function answersIn(rules: Rules): Promise<string[]> {
  const answers = answersTo(await playedGame(rules, 1, "density"), "p1");
  return answers.slice(0, -1).map((answer) => `${answer.square} ${answerInWords(answer)}\r`);
}

export async function screens(): Promise<void> {
  const log = formatLog(await playedGame({ ...PRESETS.classic, rows: 50, columns: 50 }, 1));
  const session = new Debugger(parseReading(log), { file: "bench", viewer: "all" });
  const moves = ["\x1b[C", "\x1b[B", "\x1b[F", "S", "\x1b[D", "g7000\r", "h", "n", "\x1b[H", "s"];
  const jumps = Array.from({ length: 30 }, () => moves).flat();
  const rows = await frames("a step or jump in a full 50x50 game", jumps, (display) => {
    display.replay(
      replayScreen(
        { session, interpret },
        { go() {}, signal: new AbortController().signal, findOdds: NODE.findOdds },
      ),
    );
  });
  session.grading.stop();
  const memory = process.resourceUsage().maxRSS / 1024;

  const home = mkdtempSync(join(tmpdir(), "battle-bench-"));
  process.env.BATTLE_HOME = home;
  const { close } = PRESETS;
  for (const [label, keys, open] of [
    ["a shot under close", await shotsIn(close), game(close, "expert")],
    ["a shot among 40 ships", await shotsIn(CROWDED), game(CROWDED, "expert")],
    ["a shot in salvos of 20", await shotsIn(SALVO), game(SALVO, "expert")],
    ["an arrow over a hint", ["hint\r", ...ARROWS], game(close, "random")],
    ["an answer on paper under close", await answersIn(close), paper(close)],
    ["an answer on paper among 40 ships", await answersIn(CROWDED), paper(CROWDED)],
  ] as const)
    rows.push(...(await frames(label, [...keys], open)));
  rmSync(home, { recursive: true });
  report(`Key to frame, on 20x20 but for the debugger, whose peak memory is ${Math.round(memory)} MB`, rows);
}
