/**
 * The core of event sourcing, known as a decider: the initial state, `decide`, which turns a command into an event,
 * and `evolve`, which applies an event to a state. All three are pure.
 */

import { type SnapshotFrom, transition } from "xstate";
import { gameMachine } from "../../machines/game.ts";
import { answerShot } from "./board/ocean.ts";
import { timeOfLastEvent } from "./clocks.ts";
import { commitTo } from "./commitment.ts";
import { dueOf, formatDue } from "./due.ts";
import {
  type Answer,
  type Draft,
  type EventType,
  enemyOf,
  FORMAT,
  type GameEvent,
  type GameStarted,
  type Player,
  type Salt,
  type Ship,
  type Shot,
} from "./events.ts";
import { assertAccepted } from "./explain.ts";
import { Refusal } from "./refusal.ts";
import { withoutFalseName } from "./rules.ts";
import { type GameState, NO_GAME } from "./state.ts";

export type Setup = Omit<GameStarted, "seq" | "type" | "format" | "at">;

/** What a player can do, by the type of event that it makes. The rules alone make the events that have `never`. */
interface ActionsByEvent {
  "game.started": never;
  /** Takes a seat that another person has left. */
  "player.joined": { type: "join"; name: string };
  /** With a salt the fleet is committed to, and without ships it is hidden. */
  "fleet.placed": { type: "place"; ships?: Ship[]; salt?: Salt };
  "turn.started": never;
  "hint.taken": { type: "hint" };
  "shot.fired": { type: "fire"; shot: Shot };
  /** Only a hidden fleet needs a claim. Otherwise the answer is worked out from the ships. */
  "shot.answered": { type: "answer"; claim?: Answer };
  /** Takes back the latest shot of a game on paper. */
  "shot.undone": { type: "undo" };
  "game.won": { type: "resign" } | { type: "forfeit"; cause: string; note: string };
  "fleet.revealed": { type: "reveal"; salt: Salt };
}

export type Action = Readonly<ActionsByEvent[EventType]>;

export type Command =
  // `downtime` is the part of the wait for this action that is charged to nobody.
  | (Action & { readonly player: Player; readonly downtime?: number })
  | { readonly type: "start"; readonly setup: Setup }
  // The rules' own step: the next turn, or the win.
  | { readonly type: "proceed" }
  // An event that another machine has decided.
  | { readonly type: "adopt"; readonly event: Draft };

const UNSINKABLE = {
  cause: "impossible",
  note: "no fleet could have given these answers and still be afloat",
};

/** The state before the first event. */
export const INITIAL_STATE: GameState = Object.freeze({ phase: "setup", ...NO_GAME });

/**
 * The event that a command comes to, with the time `at` if one is given. No other code makes events.
 * The schema and the machine have still to accept it.
 */
export function decide(state: GameState, command: Command, at?: string): GameEvent {
  const event = { seq: state.seq + 1, ...draftOf(state, command) };
  // Every event of a timed game has a time. Without a clock to ask, no time has passed.
  const time = at ?? timeOfLastEvent(state);
  if (time) event.at ??= time;
  if ("downtime" in command && command.downtime) Object.assign(event, { downtime: command.downtime });
  return event;
}

/**
 * The state after an event that has passed its schema. Throws a `Refusal` if the machine does not take it.
 * For a run of events, one `GameActor` is faster.
 */
export function evolve(state: GameState, event: GameEvent): GameState {
  const { phase, ...context } = state;
  const before = gameMachine.resolveState({ value: phase, context });
  const [after] = transition(gameMachine, before, event);
  if (after === before) assertAccepted(state, event);
  return stateOf(after);
}

/** A snapshot of the machine as plain data. */
export function stateOf({ value, context }: SnapshotFrom<typeof gameMachine>): GameState {
  return Object.freeze({ phase: value, ...context });
}

/** The command that the rules give by themselves now, if any: an open fleet's answer, the next turn or the win. */
export function automaticCommand(state: GameState): Command | undefined {
  const due = dueOf(state);
  switch (due.type) {
    case "shot.answered":
      return state.sides[due.player].ocean ? { type: "answer", player: due.player } : undefined;
    case "turn.started":
    case "game.won":
      return { type: "proceed" };
    case "game.started":
    case "fleet.placed":
    case "shot.fired":
    case "fleet.revealed":
    case "nothing":
      return undefined;
    default:
      return due satisfies never;
  }
}

function draftOf(state: GameState, command: Command): Draft {
  if (command.type === "start") {
    const { setup } = command;
    return { type: "game.started", format: FORMAT, ...setup, rules: withoutFalseName(setup.rules) };
  }
  if (command.type === "proceed") return nextStep(state);
  if (command.type === "adopt") return command.event;
  const { player } = command;
  switch (command.type) {
    case "join":
      return { type: "player.joined", player, name: command.name };
    case "place": {
      const { ships, salt } = command;
      const commitment = ships && salt && commitTo(ships, salt);
      return { type: "fleet.placed", player, ...(ships && { ships }), ...(commitment && { commitment }) };
    }
    case "fire":
      return { type: "shot.fired", player, ...command.shot };
    case "answer":
      return { type: "shot.answered", player, ...(command.claim ?? trueAnswer(state, player)) };
    case "undo": {
      const square = state.claims?.at(-1)?.square;
      if (!square) throw new Refusal("out-of-order", "there is no shot to take back");
      return { type: "shot.undone", player, square };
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

function nextStep(state: GameState): Draft {
  const due = dueOf(state);
  if (due.type === "turn.started") return { type: "turn.started", player: due.player };
  if (due.type === "game.won") return due.reason === "forfeit" ? { ...due, ...UNSINKABLE } : due;
  throw new Refusal("out-of-order", `the game cannot go on by itself: ${formatDue(due)} is due`);
}

function trueAnswer({ sides, turn, rules }: GameState, player: Player): Answer {
  const [{ ocean }, square] = [sides[player], turn?.unanswered[0]];
  if (!square) throw new Refusal("out-of-order", "there is no shot to answer");
  if (!ocean) throw new Refusal("hidden-fleet", `${player}'s fleet is hidden, so only ${player} can answer`);
  return answerShot(ocean, sides[enemyOf(player)].radar, square, rules);
}
