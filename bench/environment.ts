import { fold } from "../src/game/fold.ts";
import { PRESETS } from "../src/game/rules.ts";
import { asSolo } from "../src/game/turns.ts";
import { createEnvironment, type EnvironmentOptions } from "../src/index.ts";
import { playedGame } from "./games.ts";
import { medians, report, times } from "./measure.ts";

/** Steps a second, beside a fold of the logs of the very same games. Everything is in processor time. */
export async function environment(): Promise<void> {
  const rows: string[][] = [];
  for (const [title, opponent] of [["solo"], ["against random", "random"]] as const) {
    const rules = opponent ? PRESETS.classic : asSolo(PRESETS.classic);
    const logs = await Promise.all(Array.from({ length: 30 }, (_, seed) => playedGame(rules, seed)));
    const actions = logs.map((log) =>
      log.flatMap((event) => (event.type === "shot.fired" && event.player === "p1" ? event.square : [])),
    );
    const perStep = async (games: number, play: (seed: number) => unknown): Promise<number> => {
      const start = process.cpuUsage();
      for (let seed = 0; seed < games; seed++) await play(seed);
      const { user, system } = process.cpuUsage(start);
      return (user + system) / actions.slice(0, games).flat().length;
    };
    const stepping = (reward: EnvironmentOptions["reward"], games: number) => (): Promise<number> => {
      const { reset, step } = createEnvironment({ rules, opponent, reward });
      return perStep(games, async (seed) => {
        await reset({ seed });
        let isOver = false;
        for (const action of actions[seed]) isOver = (await step(action)).terminated;
        if (!isOver) throw new Error("the environment played another game");
      });
    };
    const folding = (): Promise<number> => perStep(logs.length, (seed) => fold(logs[seed]));
    const [bare, hit, win] = await medians(
      21,
      folding,
      stepping("hit", logs.length),
      stepping("win", logs.length),
    );
    const [regret] = await medians(3, stepping("regret", 3));
    for (const [name, microseconds] of Object.entries({ "the bare fold": bare, hit, win, regret }))
      rows.push([
        title,
        name,
        `${Math.round(1e6 / microseconds).toLocaleString("en")} steps/s`,
        times(microseconds / bare),
      ]);
  }
  report("The environment on classic, with its time as a multiple of the fold's", rows);
}
