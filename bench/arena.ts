import type { GameEvent } from "../src/core/events.ts";
import { PRESETS } from "../src/core/rules.ts";
import { fold } from "../src/log/fold.ts";
import { battle, peakMemory } from "./commands.ts";
import { playedGames } from "./games.ts";
import { race, report, times } from "./measure.ts";

export async function arena(): Promise<void> {
  const playAll = (): Promise<GameEvent[][]> => playedGames(PRESETS.classic, 50);
  const logs = await playAll();
  const [playing, folding] = await race(7, playAll, () => logs.map(fold));
  const onJobs = (jobs: string) => () =>
    battle("arena", "random", "random", "--games", "3000", "--jobs", jobs);
  const [one, two] = await race(1, onJobs("1"), onJobs("2"));
  const [few, many] = ["1000", "100000"].map((games) =>
    peakMemory("arena", "random", "random", "--size", "4", "--fleet", "3,2", "--games", games),
  );
  report("The arena, with random against random", [
    ["a classic game, against folding its log", times(playing / folding)],
    ["the speed of two jobs, against one, over 3,000 games", times(one / two)],
    ["peak memory for 100,000 games on 4x4, against 1,000", times(many / few), `${many} MB, ${few} MB`],
  ]);
}
