import { assign, setup } from "xstate";
import type { GameEvent } from "../src/core/events.ts";
import * as evolve from "../src/core/evolve.ts";
import { type Game, NO_GAME } from "../src/core/game.ts";
import { whyNot } from "../src/core/legality.ts";

type Assignment = ReturnType<typeof assign<Game, GameEvent, undefined, GameEvent, never>>;

/** The chart pairs each action with its own type of event, which XState's types cannot see. */
function applying<Event extends GameEvent>(change: (game: Game, event: Event) => evolve.Change): Assignment {
  return assign(({ context, event }) => change(context, event as Event));
}

const guard = "isLegal";
const startTurn = { guard, actions: "startTurn", target: "turn" } as const;
const takeHint = { guard, actions: "takeHint" } as const;
const fireShot = { guard, actions: "fireShot", target: "attack" } as const;
const recordAnswer = { guard, actions: "recordAnswer", target: "response" } as const;
const declareWinner = { guard, actions: "declareWinner", target: "win" } as const;

/** The game. Its events are the lines of a log, and it ignores any that is illegal. */
export const gameMachine = setup({
  types: { context: {} as Game, events: {} as GameEvent },
  guards: { isLegal: ({ context, event }) => whyNot(context, event) === undefined },
  actions: {
    startGame: applying(evolve.startGame),
    placeFleet: applying(evolve.placeFleet),
    startTurn: applying(evolve.startTurn),
    takeHint: applying(evolve.takeHint),
    fireShot: applying(evolve.fireShot),
    recordAnswer: applying(evolve.recordAnswer),
    declareWinner: applying(evolve.declareWinner),
    revealFleet: applying(evolve.revealFleet),
  },
}).createMachine({
  id: "battle",
  context: NO_GAME,
  initial: "setup",
  states: {
    setup: {
      on: {
        "game.started": { guard, actions: "startGame" },
        "fleet.placed": { guard, actions: "placeFleet" },
        "turn.started": startTurn,
        "game.won": declareWinner,
      },
    },
    turn: {
      on: {
        "hint.taken": takeHint,
        "shot.fired": fireShot,
        "game.won": declareWinner,
      },
    },
    // A salvo stays here until its last shot is fired, and in `response` until the last is answered.
    attack: {
      on: {
        "hint.taken": takeHint,
        "shot.fired": fireShot,
        "shot.answered": recordAnswer,
        "game.won": declareWinner,
      },
    },
    response: {
      on: {
        "shot.answered": recordAnswer,
        "turn.started": startTurn,
        "game.won": declareWinner,
      },
    },
    // Not final: committed fleets are revealed after the win.
    win: {
      on: {
        "fleet.revealed": { guard, actions: "revealFleet" },
      },
    },
  },
});
