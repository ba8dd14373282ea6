import { assign, enqueueActions, fromCallback, fromPromise, not, setup } from "xstate";
import type { ClubEnding, Match } from "../src/app/matches/match.ts";
import type { Navigation } from "../src/app/navigation.ts";
import { aimAfter, shotsLeft } from "../src/app/play/aim.ts";
import {
  arrangementFor,
  arrangementView,
  forgetArrangement,
  rearranged,
} from "../src/app/play/arrangement.ts";
import { type Hint, hintFor } from "../src/app/play/hint.ts";
import type { AimIntent, PlayIntent } from "../src/app/play/intents.ts";
import {
  type Message,
  withAdvice,
  withConnection,
  withEvent,
  withHint,
  withHintComing,
  withRetry,
  withTooEarly,
} from "../src/app/play/message-log.ts";
import {
  allowsHints,
  dueSeat,
  isRemote,
  narratorOf,
  offersRematch,
  type Play,
  type PlayOptions,
  startingPlay,
} from "../src/app/play/play-state.ts";
import { gradeOfRetry } from "../src/app/play/retry.ts";
import { carrySeries } from "../src/app/play/series.ts";
import { STYLE } from "../src/app/words/line.ts";
import { noticeOf } from "../src/app/words/notice.ts";
import { isToShoot } from "../src/game/due.ts";
import type { GameEvent, Player } from "../src/game/events.ts";
import { Refusal } from "../src/game/refusal.ts";
import { type Reviewed, reviewGame } from "./review.ts";

type PlayEvent =
  | PlayIntent
  | { readonly type: "leave"; readonly to: Navigation }
  // From the game, as each seat sees it
  | { readonly type: "logged"; readonly seenBy: Player; readonly event: GameEvent }
  | { readonly type: "connection"; readonly text: string }
  | { readonly type: "changed" }
  | { readonly type: "coached"; readonly message: Message }
  | Reviewed;

/** Longer than the gap between two presses that were meant as one, even on a touch screen. */
const CURTAIN_DOWN_MS = 800;
const CURTAIN_UP_MS = 200;
/** By now the turn has been drawn, and the person is thinking. */
const THINKING_MS = 250;

const input = ({ context }: { context: Play }): Play => context;

/** One game as the people at this screen go through it. Its output is where the app goes next. */
export const playMachine = setup({
  types: {
    context: {} as Play,
    input: {} as PlayOptions,
    events: {} as PlayEvent,
    output: {} as Navigation,
  },
  actors: {
    followGame: fromCallback<PlayEvent, Play>(({ input: { match, seats }, sendBack }) => {
      for (const seat of seats)
        seat.subscribe((event) => sendBack({ type: "logged", seenBy: seat.you, event }));
      const changed = (): void => sendBack({ type: "changed" });
      seats[0].onIdle(changed);
      match.start((text) => sendBack({ type: "connection", text }), changed);
    }),
    coachRetry: fromCallback<PlayEvent, Play>(({ input: { match, seat, platform }, sendBack }) => {
      if (!match.lesson) return;
      const tell = (message: Message): void => sendBack({ type: "coached", message });
      tell({ text: match.lesson, style: STYLE.warning });
      gradeOfRetry(seat, platform).then(tell, (error) =>
        tell({ text: noticeOf(error), style: STYLE.warning }),
      );
    }),
    sendMove: fromPromise<void, Play>(({ input: { seat, outbox } }) => seat.perform(outbox[0])),
    takeHint: fromPromise<Hint, Play>(async ({ input: { seat, aim, platform } }) => {
      await seat.perform({ type: "hint" });
      return hintFor(seat, aim.chosen, platform.findOdds);
    }),
    finishGame: fromPromise<void, Play>(({ input: { match, seat } }) => {
      if (!seat.state.winner) seat.leave();
      return match.finish();
    }),
    prepareReview: fromCallback<PlayEvent, Play>(({ input: { match, platform } }) => {
      const timer = setTimeout(() => platform.prepareReview?.(match.referee.game.events), THINKING_MS);
      return () => clearTimeout(timer);
    }),
    reviewGame,
    agreeRematch: fromPromise<Match, Play>(async ({ input: { match, series, platform }, signal }) => {
      const rematch = await match.rematch(signal);
      carrySeries(series, match, rematch, platform.drafts);
      return rematch;
    }),
    dismissOpponent: fromPromise<void, Play>(async ({ input: { match, exit } }) => {
      const playsAgain = exit?.type === "play" && match.opponent && match.opponent === exit.match.opponent;
      if (!playsAgain) await match.dismiss();
    }),
  },
  delays: {
    curtainDown: ({ context }) => (context.isScripted ? 0 : CURTAIN_DOWN_MS),
    curtainUp: ({ context }) => (context.isScripted ? 0 : CURTAIN_UP_MS),
  },
  guards: {
    isOver: ({ context: { seat } }) => seat.isClosed || !!seat.state.winner,
    isLeaving: ({ context }) => !!context.exit,
    staysForEnd: ({ context }) => !!context.seat.state.winner && !context.exit,
    hasMoveToSend: ({ context: { outbox, seat } }) =>
      outbox.length > 0 && (outbox[0].type !== "place" || seat.isToPlace),
    isOtherPersonDue: ({ context }) => {
      const due = dueSeat(context);
      return !!due && (context.isCurtainDown || due !== context.seat);
    },
    isToPlace: ({ context }) => context.seat.isToPlace,
    isToFire: ({ context }) => context.seat.awaits("shot.fired"),
    isFleetLegal: ({ context: { arrangement } }) => !!arrangement && !arrangementView(arrangement).clash,
    hasChosen: ({ context }) => context.aim.chosen.length > 0,
    hasChosenAll: ({ context: { aim, seat } }) => shotsLeft(aim, seat.state) === 0,
    isRemote: ({ context }) => isRemote(context),
    allowsHints: ({ context }) => allowsHints(context),
    offersRematch: ({ context }) => offersRematch(context),
    isRefusal: (_, { error }: { error: unknown }) => error instanceof Refusal,
  },
  actions: {
    advise: assign(({ context }, text: string) => ({ messages: withAdvice(context.messages, text) })),
    leaveFor: assign((_, exit: Navigation) => ({ exit })),
    fail: assign((_, { error }: { error: unknown }) => ({ exit: { type: "fail", error } })),
    dropCurtain: assign(({ context }) => ({ seat: dueSeat(context), isCurtainDown: true, typedAhead: [] })),
    drawFleet: assign(({ context: { match, seat, platform } }) => ({
      arrangement: arrangementFor(
        `${match.path} ${seat.you}`,
        seat.state.rules,
        () => seat.drawFleet(),
        platform.drafts,
      ),
    })),
    fireChosen: assign(({ context: { aim, outbox } }) => ({
      outbox: [...outbox, ...aim.chosen.map((square) => ({ type: "fire", shot: { square } }) as const)],
      aim: { chosen: [] },
    })),
    keepForTurn: assign(({ context }, intent: AimIntent) => ({
      typedAhead: [...context.typedAhead, intent],
    })),
    obeyTypedAhead: enqueueActions(({ context, enqueue }) => {
      for (const intent of context.typedAhead) enqueue.raise(intent);
      enqueue.assign({ typedAhead: [] });
    }),
    askClubToEnd: enqueueActions(({ context: { match, messages }, enqueue }, ending: ClubEnding) => {
      const club = match.extras?.club;
      if (club) enqueue(() => club.end(ending));
      else enqueue.assign({ messages: withAdvice(messages, "Only a club's game ends that way.") });
    }),
    refuseTooEarly: assign(({ context: { messages, seat, match } }) => ({
      messages: withTooEarly(
        messages,
        isToShoot(seat.state, seat.you)
          ? `The ${match.extras?.club ? "club" : "host"} has yet to answer.`
          : "It is not your turn yet.",
      ),
    })),
  },
}).createMachine({
  id: "play",
  context: ({ input }) => startingPlay(input),
  invoke: [
    { src: "coachRetry", input },
    { src: "followGame", input },
  ],
  on: {
    logged: {
      guard: ({ context, event }) => event.seenBy === context.seat.you,
      actions: assign({
        messages: ({ context, event }) =>
          withEvent(context.messages, event.event, context.seat, narratorOf(context)),
      }),
    },
    coached: {
      actions: assign({ messages: ({ context, event }) => withRetry(context.messages, event.message) }),
    },
    connection: {
      actions: assign({ messages: ({ context, event }) => withConnection(context.messages, event.text) }),
    },
    // A new snapshot, so that the screen is drawn from the game as it now stands.
    changed: { actions: assign({}) },
  },
  initial: "playing",
  states: {
    playing: {
      always: { guard: "isOver", target: "finishing" },
      on: {
        // The squares chosen for a salvo are fired, so that they are not lost on leaving.
        leave: {
          target: ".waiting",
          actions: [{ type: "leaveFor", params: ({ event }) => event.to }, "fireChosen"],
        },
        resign: { target: ".sending", actions: assign({ outbox: [{ type: "resign" }] }) },
        callOff: { actions: { type: "askClubToEnd", params: "callOff" } },
        claim: { actions: { type: "askClubToEnd", params: "claim" } },
        "aim.*": [
          // A remote player may think for a long time, so a shot typed meanwhile is refused, not queued.
          { guard: "isRemote", actions: "refuseTooEarly" },
          { actions: { type: "keepForTurn", params: ({ event }) => event } },
        ],
      },
      initial: "waiting",
      states: {
        waiting: {
          always: [
            { guard: "hasMoveToSend", target: "sending" },
            { guard: "isLeaving", target: "#play.finishing" },
            { guard: "isOtherPersonDue", target: "curtain" },
            { guard: "isToPlace", target: "placing" },
            { guard: "isToFire", target: "turn" },
          ],
        },
        curtain: {
          entry: "dropCurtain",
          on: { "aim.*": {} },
          initial: "falling",
          states: {
            // A key that is pressed twice, or held, must not show the next person's fleet.
            falling: {
              after: { curtainDown: "down" },
              on: { liftCurtain: { target: "falling", reenter: true } },
            },
            down: { on: { liftCurtain: "rising" } },
            // Nor may it fire that person's shot.
            rising: {
              after: {
                curtainUp: { target: "#play.playing.waiting", actions: assign({ isCurtainDown: false }) },
              },
            },
          },
        },
        placing: {
          entry: "drawFleet",
          // In a club, the same person may have moved on another device.
          always: { guard: not("isToPlace"), target: "waiting" },
          on: {
            arrange: {
              actions: assign(({ context: { arrangement, seat, platform }, event }) => ({
                arrangement:
                  arrangement &&
                  rearranged(arrangement, event.change, () => seat.drawFleet(), platform.drafts),
              })),
            },
            place: {
              guard: "isFleetLegal",
              target: "sending",
              actions: [
                ({ context: { arrangement, platform } }) =>
                  arrangement && forgetArrangement(arrangement, platform.drafts),
                assign({
                  outbox: ({ context, event }) => [
                    { type: "place", ships: event.ships ?? context.arrangement?.ships },
                  ],
                }),
              ],
            },
          },
        },
        turn: {
          entry: "obeyTypedAhead",
          invoke: { src: "prepareReview", input },
          always: [
            { guard: not("isToFire"), target: "waiting", actions: assign({ aim: { chosen: [] } }) },
            { guard: "hasChosenAll", target: "waiting", actions: "fireChosen" },
          ],
          on: {
            "aim.hint": [
              { guard: "allowsHints", target: ".hinting" },
              {
                guard: ({ context }) => !!context.match.extras?.club,
                actions: { type: "advise", params: "There are no hints in a rated game." },
              },
              { actions: { type: "advise", params: "The host has turned hints off for this game." } },
            ],
            "aim.*": {
              actions: assign(({ context, event }) => {
                if (event.type === "aim.hint") return {};
                const { advice, ...aim } = aimAfter(context.aim, event, context.seat);
                return { aim, messages: withAdvice(context.messages, advice) };
              }),
            },
          },
          initial: "aiming",
          states: {
            aiming: { always: { guard: "hasChosen", target: "choosingSalvo" } },
            choosingSalvo: { always: { guard: not("hasChosen"), target: "aiming" } },
            // A shot leaves this state, and so drops a hint that it has put out of date.
            hinting: {
              entry: assign({ messages: ({ context }) => withHintComing(context.messages) }),
              invoke: {
                src: "takeHint",
                input,
                onDone: {
                  target: "aiming",
                  actions: assign({
                    messages: ({ context, event }) => withHint(context.messages, event.output),
                  }),
                },
                onError: {
                  target: "aiming",
                  actions: { type: "advise", params: ({ event }) => noticeOf(event.error) },
                },
              },
            },
          },
        },
        sending: {
          on: { leave: { actions: { type: "leaveFor", params: ({ event }) => event.to } } },
          invoke: {
            src: "sendMove",
            input,
            onDone: {
              target: "waiting",
              actions: assign({ outbox: ({ context }) => context.outbox.slice(1) }),
            },
            onError: [
              {
                guard: { type: "isRefusal", params: ({ event }) => event },
                target: "waiting",
                actions: [
                  assign({ outbox: [] }),
                  { type: "advise", params: ({ event }) => noticeOf(event.error) },
                ],
              },
              { target: "#play.finishing", actions: { type: "fail", params: ({ event }) => event } },
            ],
          },
        },
      },
    },
    // Across a network, the fleets have yet to be revealed.
    finishing: {
      on: {
        leave: {
          actions: [
            { type: "leaveFor", params: ({ event }) => event.to },
            ({ context }) => context.seat.leave(),
          ],
        },
      },
      invoke: {
        src: "finishGame",
        input,
        onDone: [{ guard: "staysForEnd", target: "ended" }, { target: "closing" }],
        onError: { target: "closing", actions: { type: "fail", params: ({ event }) => event } },
      },
    },
    ended: {
      invoke: {
        src: "reviewGame",
        input: ({ context: { platform, match } }) => ({
          reviewer: platform.review,
          events: match.referee.game.events,
        }),
      },
      on: {
        reviewed: { actions: assign(({ event: { type, ...progress } }) => progress) },
        leave: { target: "closing", actions: { type: "leaveFor", params: ({ event }) => event.to } },
      },
      initial: "showingResult",
      states: {
        showingResult: { on: { rematch: { guard: "offersRematch", target: "agreeingRematch" } } },
        agreeingRematch: {
          on: { cancelRematch: "showingResult" },
          invoke: {
            src: "agreeRematch",
            input,
            onDone: {
              target: "#play.closing",
              actions: { type: "leaveFor", params: ({ event }) => ({ type: "play", match: event.output }) },
            },
            onError: {
              target: "showingResult",
              actions: { type: "advise", params: ({ event }) => noticeOf(event.error) },
            },
          },
        },
      },
    },
    closing: { invoke: { src: "dismissOpponent", input, onDone: "closed" } },
    closed: { type: "final" },
  },
  output: ({ context }) => context.exit ?? { type: "quit" },
});
