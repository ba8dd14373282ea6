/** Tests a program against the log files of its own games. */
import { checkAgent } from "../../../debugger/check-agent.ts";
import type { TestFailure } from "../../../debugger/check-log.ts";
import { PLAYERS, type Seat } from "../../../game/events.ts";
import { quote, Refusal } from "../../../game/refusal.ts";
import { damageIn, formatFault, openingOf, parseReading } from "../../../log/parse.ts";
import { agentOf, programNamed, readyAgent } from "../../../players/bots/named.ts";
import { isSamePlayer } from "../../../referee/seating.ts";
import { readBytes } from "../files.ts";
import type { TestResult } from "./fixture-files.ts";

export interface AgentTestOptions {
  readonly agent: string;
  /** The bot's name in the logs. */
  readonly player?: string;
  readonly timeout?: number;
}

/** One result for each file, in order. */
export async function* testAgent(
  files: readonly string[],
  options: AgentTestOptions,
): AsyncGenerator<TestResult> {
  let agent = await readyAgent(options.agent, options.timeout);
  let isFresh = true;
  const restart = async (): Promise<void> => {
    await agent.close?.();
    [agent, isFresh] = [agentOf(programNamed(options.agent), options.timeout), true];
  };
  try {
    const seat = loggedSeat(agent.seat, files, options.player);
    for (const file of files) {
      const reading = parseReading(readBytes(file));
      const { events, state } = reading;
      const players =
        events.length > 0 ? PLAYERS.filter((each) => isSamePlayer(state.players[each], seat)) : [];
      const damage = damageIn(reading);
      let failure: TestFailure | undefined = damage && {
        problem: "a log is damaged",
        got: formatFault(file, damage),
      };
      for (const player of failure ? [] : players) {
        // In an arena a program lives from game to game, and may learn. Elsewhere it starts afresh. Either may fit.
        let found = await checkAgent(agent, events, player);
        if (found && !isFresh) found = await restart().then(() => checkAgent(agent, events, player));
        isFresh = false;
        if (found || !state.winner) await restart();
        if (found && (found.seq ?? 0) < (failure?.seq ?? Number.POSITIVE_INFINITY)) failure = found;
      }
      yield failure
        ? { file, status: "failed", failure }
        : { file, status: players.length > 0 ? "passed" : "skipped" };
    }
  } finally {
    await agent.close?.();
  }
}

/** The program under test as the logs know it. A bot may have a new name, if the logs have only one bot. */
function loggedSeat(declared: Seat, files: readonly string[], name?: string): Seat {
  const programs = files
    .flatMap((file) => Object.values(openingOf(readBytes(file))?.players ?? {}))
    .filter(({ agent }) => agent !== "human" && agent !== "remote");
  const bots = programs.filter(({ agent }) => agent === declared.agent);
  const onlyBot = new Set(bots.map((bot) => bot.name)).size === 1 ? bots[0] : undefined;
  const seat =
    name === undefined
      ? (programs.find((each) => isSamePlayer(each, declared)) ?? onlyBot)
      : programs.find((each) => each.name === name);
  if (seat) return seat;
  const names = [...new Set(programs.map((each) => quote(each.name)))];
  const advice =
    names.length > 0
      ? `choose one of ${names.slice(0, 10).join(", ")} with --player`
      : 'record some with "battle arena AGENT hunt --out FOLDER"';
  throw new Refusal("usage", `${quote(name ?? declared.name)} played in none of these logs: ${advice}`);
}
