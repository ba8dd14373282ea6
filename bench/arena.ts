import type { GameEvent } from "../src/game/events.ts";
import { fold } from "../src/game/fold.ts";
import { PRESETS } from "../src/game/rules.ts";
import { battle, peakMemory } from "./commands.ts";
import { playedGames } from "./games.ts";
import { race, report, times } from "./measure.ts";

export async function arena(): Promise<void> {
  const playAll = (): Promise<GameEvent[][]> => playedGames(PRESETS.classic, 50);
  const logs = await playAll();
  const [playing, folding] = await race(7, playAll, () => logs.map(fold));
  const onJobs = (jobs: string) => () =>
    battle("arena", "random", "random", "--games", "1500", "--jobs", jobs);
  const [one, two] = await race(1, onJobs("1"), onJobs("2"));
  const [few, many] = ["1000", "100000"].map((games) =>
    peakMemory("arena", "random", "random", "--size", "2", "--fleet", "1", "--games", games),
  );
  report("The arena, with random against random", [
    ["a classic game, against folding its log", times(playing / folding)],
    ["the speed of two jobs, against one, over 1,500 games", times(one / two)],
    ["peak memory for 100,000 games on 2x2, against 1,000", times(many / few), `${many} MB, ${few} MB`],
  ]);
}
