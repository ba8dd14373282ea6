import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PRESETS } from "../src/game/rules.ts";
import { formatLog } from "../src/log/format.ts";
import { BATTLE, battle, node, peakMemory, scratch } from "./commands.ts";
import { playedGames } from "./games.ts";
import { ms, race, report, times } from "./measure.ts";

/** Passes the pipes off as a terminal, and ends the process as soon as the prompt has been drawn. */
const FIRST_FRAME = `
  Object.assign(process.stdin, { isTTY: true, setRawMode() { return this; }, on() { return this; } });
  Object.assign(process.stdout, { isTTY: true, columns: 80, rows: 24, write: (text) => text.includes("Fire") && process.reallyExit(0) });
  process.env.TERM = "xterm";
  process.on("exit", () => process.reallyExit(1));`;

/** A finished game to show, and the script to `--require` for a first frame. */
export async function startUpFiles(): Promise<{ log: string; terminal: string }> {
  const [events] = await playedGames(PRESETS.classic, 1);
  const [log, terminal] = [join(scratch, "game.jsonl"), join(scratch, "terminal.cjs")];
  writeFileSync(log, formatLog(events));
  writeFileSync(terminal, FIRST_FRAME);
  return { log, terminal };
}

export async function startUp(): Promise<void> {
  const { log, terminal } = await startUpFiles();
  const [bare, show, frame] = await race(
    31,
    () => node("-e", "0"),
    () => battle("show", log),
    () => node("--require", terminal, BATTLE),
  );
  report(`Start-up, against "node -e 0" (${ms(bare)})`, [
    ["battle show, on a finished classic game", times(show / bare)],
    ["the first full-screen frame", times(frame / bare)],
  ]);
}

export async function manyLogs(): Promise<void> {
  const texts = (await playedGames(PRESETS.classic, 50)).map(formatLog);
  const [few, many] = [1_000, 10_000].map((count) => {
    const folder = join(scratch, count === 1_000 ? "home" : "many");
    mkdirSync(folder, { recursive: true });
    for (let index = 0; index < count; index++)
      writeFileSync(join(folder, `${index}.jsonl`), texts[index % texts.length]);
    return folder;
  });
  const memory: number[] = [];
  const [short, long] = await race(
    1,
    ...[few, many].map((folder) => () => memory.push(peakMemory("verify", folder))),
  );
  const [bare, list] = await race(
    5,
    () => node("-e", "0"),
    () => battle("games"),
  );
  report("Many classic logs", [
    ["the time to verify 10,000, against 1,000", times(long / short), `${ms(long)}, ${ms(short)}`],
    ["the peak memory for that", times(memory[1] / memory[0]), `${memory[1]} MB, ${memory[0]} MB`],
    ['battle games with 1,000, against "node -e 0"', times(list / bare), ms(list)],
  ]);
}
