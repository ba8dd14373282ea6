/** Getting a game against the computer onto a table: a new one, or one from a log. */
import { webcrypto } from "node:crypto";
import type { Agent } from "../agents/agent.ts";
import { isOpponent } from "../agents/roster.ts";
import { chanceFrom, drawSeed } from "../core/chance.ts";
import { enemyOf, type GameEvent, type GameStarted, PLAYERS, type Player } from "../core/events.ts";
import type { Game } from "../core/game.ts";
import { Refusal } from "../core/refusal.ts";
import { LogFile } from "../log/log-file.ts";
import { newLogPath } from "../log/saved.ts";
import { opening, Table } from "../play/table.ts";
import { agentNamed } from "./opponent.ts";

export interface Match {
  readonly file: LogFile;
  readonly table: Table;
  readonly you: Player;
  readonly opponent: Agent;
}

export const PERSON = { name: "Player", agent: "human" } as const;

export const secureChance = chanceFrom({ next: () => webcrypto.getRandomValues(new Int32Array(1))[0] });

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

export function matchInNewLog(
  events: readonly GameEvent[],
  you: Player,
  opponent: Agent,
  save?: string,
): Match {
  const table = new Table(events, { append: (more) => file.append(more) });
  const file = LogFile.create(save ?? newLogPath(), events);
  return { file, table, you, opponent };
}

/** The seat that the person takes in a logged game. */
export function personIn({ players }: Game): Player {
  return players.p1.agent !== "human" && players.p2.agent === "human" ? "p2" : "p1";
}

/** The opponent with whom a logged game goes on. */
export function opponentIn(game: Game, file: string, chosen?: string): Promise<Agent> {
  const hidden = PLAYERS.find((player) => game.sides[player].placed && !game.sides[player].ocean);
  if (hidden)
    throw new Refusal(
      "unreadable",
      `cannot play on from ${file}: ${hidden}'s fleet is hidden from this log, so no one could answer the shots`,
    );
  const { agent } = game.players[enemyOf(personIn(game))];
  if (chosen || isOpponent(agent)) return agentNamed(chosen ?? agent);
  throw new Refusal(
    "usage",
    `the opponent in ${file} was a ${agent}, and a log never holds a command: name one with --opponent`,
  );
}
