/** Playing one side of a game between two machines, as a person or by a program. */
import type { Agent } from "../agents/agent.ts";
import { cheats, isOpponent } from "../agents/roster.ts";
import { enemyOf, type Seat } from "../core/events.ts";
import { Refusal } from "../core/refusal.ts";
import { audit } from "../log/audit.ts";
import { checkWritable } from "../log/files.ts";
import type { LogFile } from "../log/log-file.ts";
import type { Reading } from "../log/parse.ts";
import { newLogPath } from "../log/saved.ts";
import type { End } from "../net/end.ts";
import { type Meeting, rejoinGame } from "../net/meet.ts";
import { LONGEST_NAME } from "../net/wire.ts";
import { playGame } from "../play/referee.ts";
import { print, warn } from "../ui/text/output.ts";
import { verdictOn } from "../ui/verdict.ts";
import { Narrator, rulesInWords, rulesTitle } from "../ui/words.ts";
import { readyAgent } from "./opponent.ts";
import { farewell, Session, type SessionFlags } from "./session.ts";

export interface RemoteFlags extends SessionFlags {
  readonly agent?: string;
  readonly name?: string;
}

/** Everything that can be refused is tried before the other side is troubled. */
export async function prepare(
  flags: RemoteFlags,
  defaultName: string,
): Promise<Pick<Meeting, "seat" | "path"> & { program?: Agent }> {
  checkWritable(flags.save ?? newLogPath());
  const program = await programNamed(flags.agent, flags);
  const seat: Seat = {
    name: (flags.name ?? program?.seat.name ?? defaultName).slice(0, LONGEST_NAME),
    agent: program?.seat.agent ?? "human",
  };
  return { seat, program, path: () => flags.save ?? newLogPath() };
}

async function programNamed(name: string | undefined, flags: RemoteFlags): Promise<Agent | undefined> {
  if (name && isOpponent(name) && cheats(name))
    throw new Refusal(
      "usage",
      `${name} cheats, and cannot see a fleet on another machine: choose an honest --agent`,
    );
  return name ? readyAgent(name, flags.timeout) : undefined;
}

export async function resumeRemote(
  file: LogFile,
  { events, state }: Reading,
  flags: RemoteFlags,
): Promise<void> {
  const { agent } = Object.values(state.players).find((seat) => seat.agent !== "remote") ?? state.players.p1;
  const named = flags.agent ?? flags.opponent;
  if (agent === "bot" && !named)
    throw new Refusal(
      "usage",
      "a bot played this side, and a log never holds a command: name it again with --agent",
    );
  const program = await programNamed(named ?? (isOpponent(agent) ? agent : undefined), flags);
  await playRemote(await rejoinGame(file, events), program, flags);
}

export async function playRemote(end: End, program: Agent | undefined, flags: RemoteFlags): Promise<void> {
  if (program) await playByProgram(end, program);
  else await Session.run(flags, (session) => session.playRemote(end));
  if (end.failure) throw end.failure;
  const cheat = audit(end.table.events);
  if (cheat) throw new Refusal("cheating", cheat.message);
}

async function playByProgram(end: End, program: Agent): Promise<void> {
  const { table, you } = end;
  const { rules } = table.state;
  const narrator = new Narrator(table.state);
  process.on("exit", () => warn(farewell(end)));
  print(
    `${narrator.name("p1")} against ${narrator.name("p2")}, ${rulesTitle(rules)}. ${rulesInWords(rules)}`,
  );
  table.watch((event) => {
    if (event.type === "shot.answered") print(narrator.exchange(enemyOf(event.player), event));
    if (event.type === "game.won") print(narrator.win(event));
  });
  end.onNews = warn;
  end.start();
  await playGame(table, { [you]: program }, { link: end });
  await Promise.all([end.close(), program.close?.()]);
  if (table.state.winner) print(verdictOn(table.events).text);
}
