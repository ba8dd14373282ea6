/** Getting a game against the computer onto a table: a new one, or one from a log. */

import type { Agent } from "../agents/agent.ts";
import { isOpponent } from "../agents/roster.ts";
import { drawSeed } from "../core/chance.ts";
import { enemyOf, type GameEvent, type GameStarted, PLAYERS, type Player } from "../core/events.ts";
import type { Game } from "../core/game.ts";
import { orThrow, Refusal } from "../core/refusal.ts";
import { fold } from "../log/fold.ts";
import { LogFile } from "../log/log-file.ts";
import { newLogPath } from "../log/saved.ts";
import { secureChance } from "../play/secure-chance.ts";
import { opening, Table } from "../play/table.ts";
import { forkOf } from "../replay/fork.ts";
import { openly } from "../replay/timeline.ts";
import { warn } from "../ui/text/output.ts";
import { loadLog, requireIntact } from "./load.ts";
import { readyAgent } from "./opponent.ts";

export interface Match {
  readonly file: LogFile;
  readonly table: Table;
  readonly you: Player;
  readonly opponent: Agent;
}

export interface SeatFlags {
  readonly as?: Player;
  readonly opponent?: string;
  readonly timeout?: number;
  readonly save?: string;
}

const PERSON = { name: "Player", agent: "human" } as const;

export function newMatch(
  game: Pick<GameStarted, "rules" | "first" | "seed">,
  opponent: Agent,
  save?: string,
): Match {
  const { rules, first, seed = drawSeed(secureChance) } = game;
  return matchInNewLog(
    [opening({ rules, players: { p1: PERSON, p2: opponent.seat }, first, seed })],
    "p1",
    opponent,
    save,
  );
}

function matchInNewLog(events: readonly GameEvent[], you: Player, opponent: Agent, save?: string): Match {
  const table = new Table(events, { append: (more) => file.append(more) });
  const file = LogFile.create(save ?? newLogPath(), events);
  return { file, table, you, opponent };
}

/** The seat that the person takes in a logged game. */
export function personIn({ players }: Game, flags: SeatFlags): Player {
  return flags.as ?? (players.p1.agent !== "human" && players.p2.agent === "human" ? "p2" : "p1");
}

function whyNotPlayOn(game: Game, flags: SeatFlags): Refusal | undefined {
  if (game.winner)
    return new Refusal(
      "game-over",
      'the game is over: "battle replay" steps through it, and can fork it earlier',
    );
  const hidden = PLAYERS.find((player) => game.sides[player].placed && !game.sides[player].ocean);
  if (hidden)
    return new Refusal(
      "hidden-fleet",
      `${hidden}'s fleet is hidden from this log, so no one could answer the shots`,
    );
  const { agent } = game.players[enemyOf(personIn(game, flags))];
  if (flags.opponent || isOpponent(agent)) return undefined;
  return new Refusal(
    "usage",
    `the opponent (${agent}) is not built in, and a log never holds a command: name one with --opponent`,
  );
}

/** Who goes on with a logged game. */
async function seatsIn(game: Game, flags: SeatFlags): Promise<Pick<Match, "you" | "opponent">> {
  orThrow(whyNotPlayOn(game, flags));
  const you = personIn(game, flags);
  return {
    you,
    opponent: await readyAgent(flags.opponent ?? game.players[enemyOf(you)].agent, flags.timeout),
  };
}

export async function resumedMatch(path: string, flags: SeatFlags): Promise<Match> {
  const locked = path === "-" ? undefined : LogFile.reopen(path);
  const { events, state, appendable, fault } = locked ? requireIntact(path, locked.reading) : loadLog(path);
  const { you, opponent } = await seatsIn(state, flags);
  const players = playersOf(state, you, opponent, flags);
  const change = PLAYERS.find((player) => players[player] !== state.players[player]);
  if (change) {
    locked?.file.close();
    const match = matchInNewLog(forkOf(events, state.seq, path, players), you, opponent);
    warn(
      `${players[change].name} takes over from ${state.players[change].name}. A log names who fired, so the game goes on in a fork: ${match.file.path}`,
    );
    return match;
  }
  if (locked && appendable) {
    if (fault) locked.file.cutTornLine();
    return { file: locked.file, table: new Table(events, locked.file), you, opponent };
  }
  locked?.file.close();
  const match = matchInNewLog(events, you, opponent);
  warn(
    `Only a file of UTF-8 JSON Lines can be appended to, so the game goes on in a copy: ${match.file.path}`,
  );
  return match;
}

export function whyNotFork(events: readonly GameEvent[], seq: number, flags: SeatFlags): Refusal | undefined {
  return whyNotPlayOn(fold(openly(events).slice(0, seq + 1)), flags);
}

export async function forkedMatch(
  path: string,
  events: readonly GameEvent[],
  seq: number,
  flags: SeatFlags,
): Promise<Match> {
  const game = fold(openly(events).slice(0, seq + 1));
  const { you, opponent } = await seatsIn(game, flags);
  return matchInNewLog(
    forkOf(events, seq, path, playersOf(game, you, opponent, flags)),
    you,
    opponent,
    flags.save,
  );
}

/** Who sits where from now on. A seat that does not change hands keeps its entry. */
function playersOf({ players }: Game, you: Player, { seat }: Agent, flags: SeatFlags): Game["players"] {
  const logged = players[enemyOf(you)];
  const same =
    !flags.opponent || (seat.agent === logged.agent && (seat.agent !== "bot" || seat.name === logged.name));
  return {
    ...players,
    [you]: players[you].agent === "human" ? players[you] : PERSON,
    [enemyOf(you)]: same ? logged : seat,
  };
}
