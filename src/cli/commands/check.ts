import { STYLE } from "../../app/words/line.ts";
import { type Entrant, type EntrantFlags, entrantsFrom } from "../../arena/entrants/entrants.ts";
import { titleOf } from "../../arena/entrants/names.ts";
import { isSandboxed } from "../../arena/entrants/sandbox.ts";
import type { GameWon, Player, Rules } from "../../game/events.ts";
import { PRESETS } from "../../game/rules.ts";
import { plural } from "../../game/text.ts";
import type { Forfeit } from "../../players/agent.ts";
import { ProcessBot } from "../../players/bots/bot.ts";
import { agentOf } from "../../players/bots/named.ts";
import { builtIn } from "../../players/built-in.ts";
import { playWholeGame } from "../../referee/whole-game.ts";
import { print } from "../../ui/text/output.ts";

const { classic, close, hasbro, russian } = PRESETS;

const CHECKS: readonly (readonly [title: string, rules: Rules, seat: Player])[] = [
  ["classic, as p1", classic, "p1"],
  ["a second game in a row, as p2", hasbro, "p2"],
  ["russian: ships apart, and a hit earns another shot", russian, "p1"],
  ['close: 20x20, with "close" and "cleared"', close, "p2"],
  ["salvo: several shots before any answer", { ...hasbro, turns: "salvo", announce: "sunk" }, "p1"],
  ['salvos of 3, and a "ship" on every hit', { ...hasbro, turns: "salvo", shots: 3, announce: "hit" }, "p2"],
  [
    "solo on 28x4: rows beyond Z",
    { ...classic, rows: 28, columns: 4, fleet: [6, 2], gap: "sides", turns: "solo" },
    "p1",
  ],
];

const HINTS: Readonly<Record<Forfeit["cause"], string>> = {
  timeout:
    "Flush standard output after every reply (in Python, print(..., flush=True)), and read the input a line at a time.",
  exit: "Its standard error, above, may say why. A bot lives through many games, and ends only when its input closes.",
  flood:
    'Only a line with "ask" gets a reply, and only one. Send debugging output to standard error, in moderation.',
  malformed:
    'Replies are {"name": "..."}, {"ships": "random"} and {"square": "A7"}, one a line. Send anything else to standard error.',
  illegal:
    "Take the board and the fleet from game.started, forget old shots at each new game, and note each shot when you fire it.",
};

const SANDBOX_HINT =
  'In the sandbox a bot has only its own folder and the programs under /usr. To add more, see "battle starter sandbox"; --no-sandbox lifts it.';

export async function run(agents: string[], flags: EntrantFlags & { timeout?: number }): Promise<void> {
  const entrants = entrantsFrom(agents, flags);
  const failed: string[] = [];
  for (const entrant of entrants) {
    if (entrants.length > 1) print([[titleOf(entrant), STYLE.strong]]);
    if (!(await passes(entrant, flags.timeout))) failed.push(titleOf(entrant));
    if (entrants.length > 1) print("");
  }
  if (entrants.length > 1) {
    const passed = `${entrants.length - failed.length} of ${entrants.length} entrants passed.`;
    print(failed.length > 0 ? `${passed} Failed: ${failed.join(", ")}.` : passed);
  }
  if (failed.length > 0) process.exitCode = 1;
}

async function passes(entrant: Entrant, timeout?: number): Promise<boolean> {
  if (!entrant.program) {
    printFailure("starting", [`${titleOf(entrant)} cannot be run: ${entrant.problem}`]);
    return false;
  }
  const agent = agentOf(entrant.program, timeout);
  let failures = 0;
  for (const [seed, [title, rules, seat]] of CHECKS.entries()) {
    const seats = { p1: builtIn("random"), p2: builtIn("random"), [seat]: agent };
    const { events } = await playWholeGame(seats, { rules, first: "p1", seed });
    const { cause, note = "" } = events.at(-1) as GameWon;
    if (!cause) {
      print([["ok    ", STYLE.good], title]);
      continue;
    }
    failures++;
    const startUpError = agent instanceof ProcessBot && agent.startUpError;
    printFailure(startUpError ? "starting" : title, [
      ...`${cause}: ${note}`.split("\n"),
      HINTS[cause as Forfeit["cause"]],
      ...(cause === "exit" && isSandboxed(entrant) ? [SANDBOX_HINT] : []),
    ]);
    if (startUpError) break;
  }
  await agent.close?.();
  if (agent instanceof ProcessBot && agent.heatProblem)
    print([["note  ", STYLE.warning], `its "heat" was passed over: ${agent.heatProblem}`]);
  const name = entrant.name ?? agent.seat.name;
  print(failures > 0 ? `${plural(failures, "check")} failed.` : `${name} speaks the protocol.`);
  return failures === 0;
}

function printFailure(title: string, details: readonly string[]): void {
  print([["FAIL  ", STYLE.bad], title], ...details.map((line) => `      ${line}`));
}
