import { fold } from "../src/game/fold.ts";
import { PRESETS } from "../src/game/rules.ts";
import { formatLog } from "../src/log/format.ts";
import { parseReading } from "../src/log/parse.ts";
import { playInBoardgameIo } from "./boardgame.ts";
import { playedGame, playedGames } from "./games.ts";
import { cpuMilliseconds, medians, report, times } from "./measure.ts";

function cpuRace(rounds: number, ...works: (() => unknown)[]): Promise<number[]> {
  return medians(rounds, ...works.map((work) => () => cpuMilliseconds(work)));
}

export async function folding(): Promise<void> {
  // Set before boardgame.io is loaded. It is about twice as slow without this.
  process.env.NODE_ENV = "production";
  const logs = await playedGames(PRESETS.classic, 20);
  if (logs.some((log) => playInBoardgameIo(log) !== fold(log).winner))
    throw new Error("the peer plays another game");
  const texts = logs.map(formatLog);
  const shots = logs.flat().filter(({ type }) => type === "shot.fired").length;
  const [peer, folded, read] = await cpuRace(
    9,
    () => logs.map(playInBoardgameIo),
    () => logs.map(fold),
    () => texts.map(parseReading),
  );
  const rate = (taken: number): string =>
    `${Math.round((1000 * shots) / taken).toLocaleString("en")} shots/s`;

  const [small, large] = await Promise.all(
    [
      [10, 25],
      [50, 50],
    ].map(([rows, columns]) => playedGame({ ...PRESETS.classic, rows, columns }, 1)),
  );
  const [few, many] = await cpuRace(
    15,
    () => fold(small),
    () => fold(large),
  );
  report("Folding, in processor time", [
    [
      "validated events, against boardgame.io in production mode",
      times(peer / folded),
      `${rate(folded)}, ${rate(peer)}`,
    ],
    ["parsing and validating too, against the same", times(peer / read), rate(read)],
    [
      "the time for ten times the squares",
      times(many / few),
      `${times(large.length / small.length)} the events`,
    ],
  ]);
}
