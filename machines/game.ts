/** The order of play. It is written here and nowhere else: what is due, and why an event is out of order, are read from this chart. */

import { freeze, produce } from "immer";
import { and, enqueueActions, setup } from "xstate";
import { enemyOf, type GameEvent, PLAYERS, type Player } from "../src/game/events.ts";
import { CHANGES, type Change } from "../src/game/evolve.ts";
import { whyIllegal } from "../src/game/legality.ts";
import { fleetSquares } from "../src/game/rules.ts";
import { type Game, NO_GAME, shipsAfloat, squaresLeft, type Turn } from "../src/game/state.ts";
import { shootsAgain } from "../src/game/turns.ts";

/** As much of an event as the order of play depends on. */
export interface Move {
  readonly type: GameEvent["type"];
  readonly player?: Player;
  readonly reason?: string;
}

export type OrderGuard = (args: { context: Game; event: Move }) => boolean;

const turnOf = (game: Game): Turn => game.turn as Turn;
const attacker = (game: Game): Player => turnOf(game).player;
const defender = (game: Game): Player => enemyOf(attacker(game));

function isSunk(game: Game): boolean {
  return shipsAfloat(game, defender(game)) === 0;
}

/** Only a hidden fleet whose owner has lied can outlast every square, or as many hits as it has squares. */
function isUnsinkable(game: Game): boolean {
  const { hits } = game.sides[attacker(game)];
  return !isSunk(game) && (squaresLeft(game, attacker(game)) === 0 || hits === fleetSquares(game.rules));
}

export const ORDER_GUARDS = {
  // When
  notStarted: ({ context }) => context.seq < 0,
  started: ({ context }) => context.seq >= 0,
  bothFleetsPlaced: ({ context }) => PLAYERS.every((player) => context.sides[player].placed),
  shotsLeftInSalvo: ({ context }) => turnOf(context).unfired > 0,
  salvoFired: ({ context }) => turnOf(context).unfired === 0,
  answersOwed: ({ context }) => turnOf(context).unanswered.length > 0,
  allAnswered: ({ context }) => turnOf(context).unanswered.length === 0,
  fleetSunk: ({ context }) => isSunk(context),
  fleetUnsinkable: ({ context }) => isUnsinkable(context),
  fightGoesOn: ({ context }) => !isSunk(context) && !isUnsinkable(context),
  shootsAgain: ({ context }) => shootsAgain(context.rules, turnOf(context).hit),
  turnPasses: ({ context }) => !shootsAgain(context.rules, turnOf(context).hit),
  answeredOnPaper: ({ context }) => (context.claims?.length ?? 0) > 0,
  // Who
  byPlayerWithoutFleet: ({ context, event }) => context.sides[event.player as Player]?.placed === false,
  byFirstPlayer: ({ context, event }) => event.player === context.first,
  byAttacker: ({ context, event }) => event.player === attacker(context),
  byDefender: ({ context, event }) => event.player === defender(context),
  byPlayerWithCommitment: ({ context, event }) => context.sides[event.player as Player]?.sealed === true,
  // How a game ends
  bySinking: ({ event }) => event.reason === "fleet-sunk",
  byGivingUp: ({ event }) => event.reason !== "fleet-sunk",
} satisfies Record<string, OrderGuard>;

/** Immer makes the new context. XState copies its top level, which is then frozen again. */
function changing(
  change: Change,
): ReturnType<
  typeof enqueueActions<Game, GameEvent, undefined, GameEvent, never, never, never, never, never>
> {
  return enqueueActions(({ context, event, enqueue }) => {
    enqueue.assign(produce(context, (draft) => change(draft, event, context)));
    enqueue((changed) => void freeze(changed.context));
  });
}

const game = setup({
  types: { context: {} as Game, events: {} as GameEvent, meta: {} as { unasked?: true } },
  guards: {
    ...ORDER_GUARDS,
    /** The content alone: its number, a fleet that obeys the rules, a fresh square, a true answer. */
    isLegal: ({ context, event }) => whyIllegal(context, event) === undefined,
  },
  actions: Object.fromEntries(
    Object.entries(CHANGES).map(([name, change]) => [name, changing(change)]),
  ) as Record<keyof typeof CHANGES, ReturnType<typeof changing>>,
});

/** An event is taken when all these guards hold, and its content is legal. */
function when(...guards: (keyof typeof ORDER_GUARDS)[]): OrderGuard {
  return and([...guards, "isLegal"]) as unknown as OrderGuard;
}

/** A hint, an undoing, a resignation or a forfeit may come, but the game never waits for one. */
const meta = { unasked: true } as const;
const win = { actions: "declareWinner", target: "win" } as const;

/** The game. Its events are the lines of a log, and it ignores any that is out of order or illegal. */
export const gameMachine = game.createMachine({
  id: "battle",
  context: NO_GAME,
  initial: "setup",
  states: {
    setup: {
      on: {
        "game.started": { guard: when("notStarted"), actions: "startGame" },
        "fleet.placed": { guard: when("started", "byPlayerWithoutFleet"), actions: "placeFleet" },
        "turn.started": {
          guard: when("bothFleetsPlaced", "byFirstPlayer"),
          actions: "startTurn",
          target: "turn",
        },
        "game.won": { guard: when("started", "byGivingUp"), ...win, meta },
      },
    },
    turn: {
      on: {
        "shot.fired": { guard: when("byAttacker"), actions: "fireShot", target: "attack" },
        "hint.taken": { guard: when("byAttacker"), actions: "takeHint", meta },
        "shot.undone": { guard: when("answeredOnPaper", "byAttacker"), actions: "undoShot", meta },
        "game.won": { guard: when("byGivingUp"), ...win, meta },
      },
    },
    // A salvo is fired whole before any of it is answered.
    attack: {
      on: {
        "shot.fired": { guard: when("shotsLeftInSalvo", "byAttacker"), actions: "fireShot" },
        "hint.taken": { guard: when("shotsLeftInSalvo", "byAttacker"), actions: "takeHint", meta },
        "shot.answered": {
          guard: when("salvoFired", "byDefender"),
          actions: "recordAnswer",
          target: "response",
        },
        "game.won": { guard: when("byGivingUp"), ...win, meta },
      },
    },
    // The answer that ends the fight leaves the rest of its salvo unanswered.
    response: {
      on: {
        "shot.answered": { guard: when("answersOwed", "fightGoesOn", "byDefender"), actions: "recordAnswer" },
        "turn.started": [
          {
            guard: when("allAnswered", "turnPasses", "byDefender", "fightGoesOn"),
            actions: "startTurn",
            target: "turn",
          },
          {
            guard: when("allAnswered", "shootsAgain", "byAttacker", "fightGoesOn"),
            actions: "startTurn",
            target: "turn",
          },
        ],
        "game.won": [
          { guard: when("fleetSunk", "byAttacker", "bySinking"), ...win },
          { guard: when("fleetUnsinkable", "byAttacker", "byGivingUp"), ...win },
          { guard: when("fightGoesOn", "byGivingUp"), ...win, meta },
        ],
      },
    },
    // Not final: committed fleets are revealed after the win.
    win: {
      on: {
        "fleet.revealed": { guard: when("byPlayerWithCommitment"), actions: "revealFleet" },
      },
    },
  },
});
