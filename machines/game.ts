/**
 * The order of play, as a statechart. Its events are the lines of a log, and its context is the game so far.
 *
 *   setup --> turn --> attack --> response --> win
 *              ^                      |
 *              +----------------------+
 *
 * Every live game and every fold is an actor of this machine. What is due next, and why an event is refused, are
 * worked out from the same transitions, so the order of play is written here and nowhere else.
 */

import { assign, setup } from "xstate";
import { timingAfter } from "../src/game/clocks.ts";
import {
  type EventOf,
  type EventType,
  type GameEvent,
  isOfType,
  PLAYERS,
  type Player,
} from "../src/game/events.ts";
import { assertLegal } from "../src/game/legality.ts";
import { refusalFrom } from "../src/game/refusal.ts";
import {
  defenderOf,
  type Game,
  isFleetSunk,
  isFleetUnsinkable,
  NO_GAME,
  type Phase,
  turnOf,
} from "../src/game/state.ts";
import { shootsAgain } from "../src/game/turns.ts";
import * as updates from "../src/game/updates.ts";

/** The part of an event that the order of play depends on. */
export interface PossibleMove {
  readonly type: EventType;
  readonly player?: Player;
  readonly reason?: EventOf<"game.won">["reason"];
}

/** Guards on the order of events. They need only a `PossibleMove`, so they can also be asked about an event that is still to come. */
export const ORDER_GUARDS = {
  // When?
  notStarted: (game) => game.seq < 0,
  started: (game) => game.seq >= 0,
  bothFleetsPlaced: (game) => PLAYERS.every((player) => game.sides[player].placed),
  shotsLeftInSalvo: (game) => turnOf(game).unfired > 0,
  salvoFired: (game) => turnOf(game).unfired === 0,
  answersOwed: (game) => turnOf(game).unanswered.length > 0,
  allAnswered: (game) => turnOf(game).unanswered.length === 0,
  fleetSunk: (game) => isFleetSunk(game),
  fleetUnsinkable: (game) => isFleetUnsinkable(game),
  fightGoesOn: (game) => !isFleetSunk(game) && !isFleetUnsinkable(game),
  shootsAgain: (game) => shootsAgain(game.rules, turnOf(game).hit),
  turnPasses: (game) => !shootsAgain(game.rules, turnOf(game).hit),
  answeredOnPaper: (game) => (game.claims?.length ?? 0) > 0,

  // Who? The player of `game.won` is the winner.
  byFirstPlayer: (game, { player }) => player === game.first,
  byAttacker: (game, { player }) => player === turnOf(game).player,
  byDefender: (game, { player }) => player === defenderOf(game),
  byPlayerWithoutFleet: (game, { player }) => player !== undefined && !game.sides[player].placed,
  byPlayerWithCommitment: (game, { player }) => player !== undefined && game.sides[player].sealed,

  // How is the game won?
  bySinking: (_, { reason }) => reason === "fleet-sunk",
  byGivingUp: (_, { reason }) => reason !== "fleet-sunk",
} satisfies Record<string, (game: Game, move: PossibleMove) => boolean>;

export type OrderGuard = keyof typeof ORDER_GUARDS;
export type Guard = OrderGuard | "isLegal";

export const GUARDS: Readonly<Record<Guard, (game: Game, event: GameEvent) => boolean>> = {
  ...ORDER_GUARDS,
  /** The content of an event: the next number, a fleet that obeys the rules, a new square, a true answer, its time. */
  isLegal: (game, event) => !refusalFrom(() => assertLegal(game, event)),
};

/**
 * Takes an event if all these guards hold and its content is legal. XState's `and()` would do the same, but it is a
 * function. This is plain data, so `toJSON()`, an inspector and `explain` can read the names.
 */
function when(...guards: OrderGuard[]): { type: "all"; params: Guard[] } {
  return { type: "all", params: [...guards, "isLegal"] };
}

/** An action that applies one type of event to the context. */
function apply<Type extends EventType>(
  type: Type,
  update: (game: Game, event: EventOf<Type>) => Partial<Game>,
): ReturnType<typeof assign<Game, GameEvent, undefined, GameEvent, never>> {
  return assign(({ context, event }) => {
    if (!isOfType(event, type)) throw new Error(`an action for ${type} was given ${event.type}`);
    const timing = timingAfter(context, event);
    return { seq: event.seq, ...update(context, event), ...(timing && { timing }) };
  });
}

/** Marks an event that may come, but that the game never waits for, such as a hint or a resignation. */
const OPTIONAL = { optional: true };

const types: { context?: Game; events?: GameEvent } = {};

const chart = setup({
  types,
  guards: {
    all: ({ context, event }, guards: Guard[]) => guards.every((name) => GUARDS[name](context, event)),
  },
  actions: {
    startGame: apply("game.started", updates.startGame),
    joinPlayer: apply("player.joined", updates.joinPlayer),
    placeFleet: apply("fleet.placed", updates.placeFleet),
    startTurn: apply("turn.started", updates.startTurn),
    takeHint: apply("hint.taken", updates.takeHint),
    fireShot: apply("shot.fired", updates.fireShot),
    recordAnswer: apply("shot.answered", updates.recordAnswer),
    undoShot: apply("shot.undone", updates.undoShot),
    declareWinner: apply("game.won", updates.declareWinner),
    revealFleet: apply("fleet.revealed", updates.revealFleet),
  },
});

const TO_TURN = { target: "turn", actions: "startTurn" } as const;
const TO_WIN = { target: "win", actions: "declareWinner" } as const;

const states = {
  setup: chart.createStateConfig({
    description: "The game starts, and the players place their fleets in either order.",
    on: {
      "game.started": { guard: when("notStarted"), actions: "startGame" },
      "player.joined": {
        guard: when("started", "byPlayerWithoutFleet"),
        actions: "joinPlayer",
        meta: OPTIONAL,
      },
      "fleet.placed": { guard: when("started", "byPlayerWithoutFleet"), actions: "placeFleet" },
      "turn.started": { guard: when("bothFleetsPlaced", "byFirstPlayer"), ...TO_TURN },
      "game.won": { guard: when("started", "byGivingUp"), ...TO_WIN, meta: OPTIONAL },
    },
  }),

  turn: chart.createStateConfig({
    description: "The attacker chooses a square.",
    on: {
      "shot.fired": { guard: when("byAttacker"), target: "attack", actions: "fireShot" },
      "hint.taken": { guard: when("byAttacker"), actions: "takeHint", meta: OPTIONAL },
      "shot.undone": { guard: when("answeredOnPaper", "byAttacker"), actions: "undoShot", meta: OPTIONAL },
      "game.won": { guard: when("byGivingUp"), ...TO_WIN, meta: OPTIONAL },
    },
  }),

  attack: chart.createStateConfig({
    description: "A shot waits for its answer. All the shots of a salvo are fired before any is answered.",
    on: {
      "shot.fired": { guard: when("shotsLeftInSalvo", "byAttacker"), actions: "fireShot" },
      "hint.taken": { guard: when("shotsLeftInSalvo", "byAttacker"), actions: "takeHint", meta: OPTIONAL },
      "shot.answered": {
        guard: when("salvoFired", "byDefender"),
        target: "response",
        actions: "recordAnswer",
      },
      "game.won": { guard: when("byGivingUp"), ...TO_WIN, meta: OPTIONAL },
    },
  }),

  response: chart.createStateConfig({
    description:
      "The defender has answered. Next comes the rest of a salvo's answers, a new turn or the win.",
    on: {
      "shot.answered": { guard: when("answersOwed", "fightGoesOn", "byDefender"), actions: "recordAnswer" },
      "turn.started": [
        { guard: when("allAnswered", "turnPasses", "byDefender", "fightGoesOn"), ...TO_TURN },
        { guard: when("allAnswered", "shootsAgain", "byAttacker", "fightGoesOn"), ...TO_TURN },
      ],
      "game.won": [
        { guard: when("fleetSunk", "byAttacker", "bySinking"), ...TO_WIN },
        { guard: when("fleetUnsinkable", "byAttacker", "byGivingUp"), ...TO_WIN },
        { guard: when("fightGoesOn", "byGivingUp"), ...TO_WIN, meta: OPTIONAL },
      ],
    },
  }),

  win: chart.createStateConfig({
    description: "The game is over. This state is not final, because hidden fleets are still to be revealed.",
    on: {
      "fleet.revealed": { guard: when("byPlayerWithCommitment"), actions: "revealFleet" },
    },
  }),
};

/** The game. It takes events that have passed their schema, and ignores any that is out of order or illegal. */
export const gameMachine = chart.createMachine({ id: "battle", context: NO_GAME, initial: "setup", states });

type HandledEvent = { [Name in Phase]: keyof (typeof states)[Name]["on"] }[Phase];

/** Does not compile while the schema has a type of event that no state handles. */
export type UnhandledEvent<Type extends never = Exclude<EventType, HandledEvent>> = Type;
