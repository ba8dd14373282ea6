import { PassThrough, Writable } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import { builtIn } from "../src/agents/built-in.ts";
import { PRESETS } from "../src/core/rules.ts";
import { allSquares, formatSquare } from "../src/core/square.ts";
import { LiveGame, opening } from "../src/engine/live-game.ts";
import { PlayerSeat } from "../src/engine/player-seat.ts";
import { Referee } from "../src/engine/referee.ts";
import { formatLog } from "../src/log/format.ts";
import { parseReading } from "../src/log/parse.ts";
import { Debugger } from "../src/replay/debugger.ts";
import type { Display } from "../src/ui/display.ts";
import { PlayPresenter } from "../src/ui/play-presenter.ts";
import { fullScreen } from "../src/ui/terminal/display.ts";
import { playedGame } from "./games.ts";
import { milliseconds, ms, quantile, report, times } from "./measure.ts";

const FRAME_MS = 16;
const WARM_UP = 20;

/** The time from each key to the end of its frame, on a terminal that discards its output. */
async function frames(
  label: string,
  [columns, rows]: number[],
  keys: string[],
  open: (display: Display) => void,
): Promise<string[]> {
  const input = Object.assign(new PassThrough(), { setRawMode: () => input });
  const output = Object.assign(new Writable({ write: (_, __, done) => done() }), {
    isTTY: true,
    columns,
    rows,
  });
  const display = fullScreen(input as never, output as never, "color");
  open(display);
  const taken: number[] = [];
  for (const key of keys) {
    await nextTurn();
    taken.push(await milliseconds(() => input.emit("data", Buffer.from(key)) && nextTurn()));
  }
  display.close();
  const [median, slow] = [0.5, 0.99].map((share) => quantile(taken.slice(WARM_UP), share));
  return [
    `${label} at ${columns}x${rows}`,
    `median ${ms(median)}`,
    `99th percentile ${ms(slow)}`,
    `${times(slow / FRAME_MS)} of ${FRAME_MS} ms`,
  ];
}

function game(display: Display): void {
  const players = { p1: { name: "Player", agent: "human" }, p2: builtIn("random").seat } as const;
  const live = new LiveGame(opening({ rules: PRESETS.close, players, first: "p1", seed: 1 }));
  const referee = new Referee(live, { p1: { placesByHand: false }, p2: builtIn("random") });
  void display.game(new PlayPresenter([new PlayerSeat(referee, "p1")])).play();
  void referee.playOn();
}

export async function screens(): Promise<void> {
  const log = formatLog(await playedGame({ ...PRESETS.classic, rows: 50, columns: 50 }, 1));
  const session = new Debugger(parseReading(log), { file: "bench", viewer: "all" });
  const replay = (display: Display): void => void display.replay(session);
  const moves = ["\x1b[C", "\x1b[B", "\x1b[F", "S", "\x1b[D", "g7000\r", "h", "n", "\x1b[H", "s"];
  const jumps = Array.from({ length: 30 }, () => moves).flat();
  const shots = allSquares(PRESETS.close)
    .slice(0, 300)
    // Twice, since a shot at proven water is questioned once.
    .map((square) => `${formatSquare(square)}\r`.repeat(2));
  const overHeat = [
    "hint\r",
    ...Array.from({ length: 75 }, () => ["\x1b[C", "\x1b[B", "\x1b[D", "\x1b[A"]).flat(),
  ];
  const rows: string[][] = [];
  for (const size of [
    [80, 24],
    [200, 60],
  ])
    rows.push(await frames("a step or jump in a full 50x50 game", size, jumps, replay));
  session.grading.stop();
  const memory = process.resourceUsage().maxRSS / 1024;
  for (const size of [
    [80, 24],
    [200, 60],
  ])
    rows.push(
      await frames("a shot on 20x20", size, shots, game),
      await frames("an arrow over a hint on 20x20", size, overHeat, game),
    );
  report(`Key to frame (the debugger's peak memory: ${Math.round(memory)} MB)`, rows);
}
