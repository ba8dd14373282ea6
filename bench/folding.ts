import { fold } from "../src/game/fold.ts";
import { PRESETS } from "../src/game/rules.ts";
import { formatLog } from "../src/log/format.ts";
import { parseReading } from "../src/log/parse.ts";
import { playInBoardgameIo } from "./boardgame.ts";
import { playedGame, playedGames } from "./games.ts";
import { race, report, times } from "./measure.ts";

export async function folding(): Promise<void> {
  const logs = await playedGames(PRESETS.classic, 20);
  if (logs.some((log) => playInBoardgameIo(log) !== fold(log).winner))
    throw new Error("the peer plays another game");
  const texts = logs.map(formatLog);
  const shots = logs.flat().filter(({ type }) => type === "shot.fired").length;
  const peerIn = (mode: string) => () => {
    process.env.NODE_ENV = mode;
    logs.map(playInBoardgameIo);
  };
  const [peer, tunedPeer, folded, read] = await race(
    9,
    peerIn("development"),
    peerIn("production"),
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
  const [few, many] = await race(
    15,
    () => fold(small),
    () => fold(large),
  );
  report("Folding", [
    [
      "validated events, against boardgame.io with its log on",
      times(peer / folded),
      `${rate(folded)}, ${rate(peer)}`,
    ],
    ["the same, with NODE_ENV=production for boardgame.io", times(tunedPeer / folded), rate(tunedPeer)],
    ["parsing and validating too, against the first", times(peer / read), rate(read)],
    [
      "the time for ten times the squares",
      times(many / few),
      `${times(large.length / small.length)} the events`,
    ],
  ]);
}
