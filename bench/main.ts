import { execFileSync } from "node:child_process";
import { against } from "./against.ts";
import { arena } from "./arena.ts";
import { calibration } from "./calibration.ts";
import { clubArchive, clubCrowd, clubMoves } from "./club/benchmarks.ts";
import { boardgameServer } from "./club/peer.ts";
import { contest } from "./contest.ts";
import { environment } from "./environment.ts";
import { estimates } from "./estimates.ts";
import { fitWinChance } from "./fit-win-chance.ts";
import { folding } from "./folding.ts";
import { learning, memory } from "./learning.ts";
import { odds } from "./odds.ts";
import { opponents, pauses } from "./opponents.ts";
import { page } from "./page.ts";
import { regret } from "./regret.ts";
import { review } from "./review.ts";
import { screens } from "./screens.ts";
import { hiding, sparring } from "./sparring.ts";
import { manyLogs, startUp } from "./start-up.ts";
import { stats } from "./stats.ts";
import { strength } from "./strength.ts";
import { tune } from "./tune.ts";
import { luck, ratings, untilSure } from "./verdicts.ts";

const BENCHMARKS: Record<string, (...settings: string[]) => Promise<void>> = {
  folding,
  environment,
  "start-up": startUp,
  screens,
  page,
  "many-logs": manyLogs,
  stats,
  odds,
  estimates,
  review,
  calibration,
  arena,
  contest,
  "club-moves": clubMoves,
  "club-crowd": clubCrowd,
  "club-archive": clubArchive,
  ratings,
  "until-sure": untilSure,
  luck,
  regret,
  opponents,
  strength,
  pauses,
  sparring,
  hiding,
  learning,
  memory,
  against,
};

/** These run only by name, since they change the source, or serve another benchmark. */
const TOOLS: typeof BENCHMARKS = {
  "boardgame-server": boardgameServer,
  "fit-win-chance": fitWinChance,
  tune,
};

const [name, ...settings] = process.argv.slice(2);
if (name === undefined) {
  // Each in a process of its own, so that none inherits another's memory or warm code.
  for (const each of Object.keys(BENCHMARKS))
    execFileSync(process.execPath, [process.argv[1], each], { stdio: "inherit" });
} else if (Object.hasOwn(BENCHMARKS, name)) await BENCHMARKS[name](...settings);
else if (Object.hasOwn(TOOLS, name)) await TOOLS[name](...settings);
else {
  console.error(`The benchmarks are ${Object.keys(BENCHMARKS).join(", ")}.`);
  process.exitCode = 2;
}
