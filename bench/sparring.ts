/** Matches between the expert and partners that adapt. */
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { formatInterval, Tally } from "../src/arena/results/statistics.ts";
import type { Rules } from "../src/game/events.ts";
import { PRESETS } from "../src/game/rules.ts";
import { percent } from "../src/game/text.ts";
import type { Agent } from "../src/players/agent.ts";
import { builtIn } from "../src/players/built-in.ts";
import { checkOut, scratch } from "./commands.ts";
import { duel } from "./duel.ts";
import { report } from "./measure.ts";
import { partner } from "./partners.ts";

/** Version 1.0.0. */
const RELEASE = "019861c";
/** As in the public contests. */
const RULES: Rules = { ...PRESETS.hasbro, announce: "position" };

/** The model's settings were chosen on the partners marked `tuned`. */
const STABLE: readonly (readonly [hider: string, shooter: string, tuned?: "tuned"])[] = [
  ["uniform", "expert", "tuned"],
  ["uniform", "learns squares", "tuned"],
  ["edges", "density", "tuned"],
  ["edges", "learns both"],
  ["apart", "learns touching"],
  ["corner", "parity"],
  ["fixed", "parity", "tuned"],
  ["one of eight", "learns squares"],
  ["least shot", "learns both", "tuned"],
  ["least hit", "learns both", "tuned"],
  ["less hit", "density", "tuned"],
  ["unshot last game", "learns touching"],
  ["switching", "learns touching", "tuned"],
  ["baiting", "learns squares"],
];

interface Score {
  readonly wins: number;
  /** Shots needed for the whole fleet, in the second half of the match. */
  readonly ours: Tally;
  readonly theirs: Tally;
}

function match(p1: Agent, p2: Agent, games: number): Score {
  const [ours, theirs] = [new Tally(), new Tally()];
  let wins = 0;
  for (let game = 0; game < games; game++) {
    const { winner, attacks } = duel({ p1, p2 }, RULES, game % 2 ? "p1" : "p2", 100_000 + game);
    if (winner === "p1") wins++;
    if (2 * game < games) continue;
    ours.add(attacks.p1.length);
    theirs.add(attacks.p2.length);
  }
  return { wins: wins / games, ours, theirs };
}

/** Settings: games a match, a word that picks some partners, and the commit to compare with. */
export async function sparring(games = "1000", only = "", commit = RELEASE): Promise<void> {
  const other = await builtInOf(commit);
  const rows = STABLE.filter((pairing) => pairing.join().includes(only)).map(([hider, shooter, tuned]) => {
    const against = (agent: Agent): Score => match(agent, partner(hider, shooter), Number(games));
    return {
      names: [hider, shooter, tuned ?? ""],
      now: against(builtIn("expert")),
      other: other && against(other("expert")),
    };
  });
  const shots = ({ interval }: Tally): string => interval.mean.toFixed(1);
  const cells = (score?: Score): string[] =>
    score ? [percent(score.wins), shots(score.ours), shots(score.theirs)] : ["-", "-", "-"];
  report(
    `The expert's wins in ${games} games, and the shots that each side needs in the second half, worst first`,
    [
      ["hider", "shooter", "", "wins", "ours", "theirs", commit, "ours", "theirs"],
      ...rows
        .sort((a, b) => a.now.wins - b.now.wins)
        .map(({ names, now, other }) => [...names, ...cells(now), ...cells(other)]),
    ],
  );
}

/** Settings: games a match, and a word that picks some shooters. */
export async function hiding(games = "2000", only = ""): Promise<void> {
  const shooters = [...new Set(STABLE.map(([, shooter]) => shooter))].filter((name) => name.includes(only));
  const rows = shooters.map((shooter) => {
    const uniform = Object.assign(builtIn("expert"), { place: () => "random" as const });
    const lives = [builtIn("expert"), uniform].map(
      (agent) => match(agent, partner("uniform", shooter), Number(games)).theirs,
    );
    return [shooter, ...lives.map(({ interval }) => formatInterval(interval))];
  });
  report(`Shots that a fleet lasts in the second half of ${games} games`, [
    ["shooter", "the expert's", "uniform"],
    ...rows,
  ]);
}

async function builtInOf(commit: string): Promise<typeof builtIn | undefined> {
  const folder = checkOut(commit);
  if (!folder) return undefined;
  const outfile = join(scratch, "built-in.mjs");
  buildSync({
    entryPoints: ["players", "agents"]
      .map((name) => join(folder, "src", name, "built-in.ts"))
      .filter(existsSync),
    bundle: true,
    format: "esm",
    platform: "node",
    nodePaths: [resolve("node_modules")],
    outfile,
  });
  return (await import(pathToFileURL(outfile).href)).builtIn;
}
