/** Commands into events. Nothing else drafts one. */

import { validateEvent } from "../log/validate.ts";
import { answerShot } from "./board/ocean.ts";
import { commitTo } from "./commitment.ts";
import { dueIn, formatDue } from "./due.ts";
import {
  type Answer,
  type Draft,
  enemyOf,
  FORMAT,
  type GameEvent,
  type GameStarted,
  type Player,
  type Salt,
  type Ship,
  type Shot,
} from "./events.ts";
import { advance } from "./fold.ts";
import { Refusal } from "./refusal.ts";
import { withoutFalseName } from "./rules.ts";
import type { GameState } from "./state.ts";

export type Setup = Omit<GameStarted, "seq" | "type" | "format" | "at">;

/** What a player can do. */
export type Action =
  // With a salt the fleet is committed to, and without ships it is hidden.
  | { readonly type: "place"; readonly ships?: Ship[]; readonly salt?: Salt }
  | { readonly type: "fire"; readonly shot: Shot }
  // Only a hidden fleet needs a claim: the answer of any other follows from its ships.
  | { readonly type: "answer"; readonly claim?: Answer }
  // Takes back the latest shot of a game on paper.
  | { readonly type: "undo" }
  | { readonly type: "hint" }
  | { readonly type: "resign" }
  | { readonly type: "forfeit"; readonly cause: string; readonly note: string }
  | { readonly type: "reveal"; readonly salt: Salt };

export type Command =
  | (Action & { readonly player: Player })
  | { readonly type: "start"; readonly setup: Setup }
  // The rules' own step: the next turn, or the win.
  | { readonly type: "proceed" }
  // An event that another machine has decided.
  | { readonly type: "adopt"; readonly event: Draft };

export interface Decision {
  readonly event: GameEvent;
  /** After the event. */
  readonly state: GameState;
}

const UNSINKABLE = {
  cause: "impossible",
  note: "no fleet could have given these answers and still be afloat",
};

/** The event that a command comes to, once it has passed its schema and the chart. `at` is the time to put on it. */
export function decide(before: GameState, command: Command, at?: string): Decision | Refusal {
  const draft = draftOf(before, command);
  if (draft instanceof Refusal) return draft;
  const numbered = { seq: before.seq + 1, ...draft };
  if (at) numbered.at ??= at;
  const event = validateEvent(numbered);
  if (event instanceof Refusal) return event;
  const state = advance(before, event);
  return state instanceof Refusal ? state : { event, state };
}

function draftOf(state: GameState, command: Command): Draft | Refusal {
  if (command.type === "start")
    return {
      type: "game.started",
      format: FORMAT,
      ...command.setup,
      rules: withoutFalseName(command.setup.rules),
    };
  if (command.type === "proceed") return nextStep(state);
  if (command.type === "adopt") return command.event;
  const { player } = command;
  switch (command.type) {
    case "place": {
      const { ships, salt } = command;
      const commitment = ships && salt && commitTo(ships, salt);
      return { type: "fleet.placed", player, ...(ships && { ships }), ...(commitment && { commitment }) };
    }
    case "fire":
      return { type: "shot.fired", player, ...command.shot };
    case "answer": {
      const answer = command.claim ?? trueAnswer(state, player);
      return answer instanceof Refusal ? answer : { type: "shot.answered", player, ...answer };
    }
    case "undo": {
      const square = state.claims?.at(-1)?.square;
      return square
        ? { type: "shot.undone", player, square }
        : new Refusal("out-of-order", "there is no shot to take back");
    }
    case "hint":
      return { type: "hint.taken", player };
    case "resign":
      return { type: "game.won", player: enemyOf(player), reason: "resigned" };
    case "forfeit": {
      const { cause, note } = command;
      return { type: "game.won", player: enemyOf(player), reason: "forfeit", cause, note };
    }
    case "reveal": {
      const ships = state.sides[player].ocean?.ships ?? [];
      const bare = ships.map(({ size, square, direction }) => ({ size, square, direction }));
      return { type: "fleet.revealed", player, ships: bare, salt: command.salt };
    }
  }
}

function nextStep(state: GameState): Draft | Refusal {
  const due = dueIn(state);
  if (due.type === "turn.started") return { type: "turn.started", player: due.player };
  if (due.type === "game.won") return due.reason === "forfeit" ? { ...due, ...UNSINKABLE } : due;
  return new Refusal("out-of-order", `the game cannot go on by itself: ${formatDue(due)} is due`);
}

function trueAnswer({ sides, turn, rules }: GameState, player: Player): Answer | Refusal {
  const [{ ocean }, square] = [sides[player], turn?.unanswered[0]];
  if (!square) return new Refusal("out-of-order", "there is no shot to answer");
  if (!ocean) return new Refusal("hidden-fleet", `${player}'s fleet is hidden, so only ${player} can answer`);
  return answerShot(ocean, sides[enemyOf(player)].radar, square, rules);
}
