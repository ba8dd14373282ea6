/** Makes a valid log from some of a game's moves. The turns, the answers and the win are worked out again. */
import { shipIndexAt } from "../game/board/ocean.ts";
import { squareOf } from "../game/board/square.ts";
import { automaticCommand, type Command, decide } from "../game/decider.ts";
import { dueOf } from "../game/due.ts";
import {
  type Answer,
  answersTo,
  enemyOf,
  type FleetRevealed,
  type GameEvent,
  isHit,
  PLAYERS,
  type Player,
  type Ship,
  type ShotAnswered,
} from "../game/events.ts";
import { explain } from "../game/explain.ts";
import { GameActor } from "../game/fold.ts";
import { randomFor } from "../game/random-source.ts";
import { unlessRefused } from "../game/refusal.ts";
import type { GameState, Phase } from "../game/state.ts";
import { isInOrder } from "../game/transitions.ts";
import { revealFleet } from "../game/updates.ts";
import { drawFleetFitting } from "../odds/draw-fleet.ts";

export class Rebuilder {
  /** The events that a player chose, which can be left out: shots, hints, a resignation and so on. */
  readonly moves: GameEvent[] = [];
  /** Moves that tend to matter together: each player's, the misses, and the hits on each ship, longest first. */
  readonly groups: GameEvent[][];
  /** The start and the fleets, which every log needs. */
  private readonly opening: GameEvent[] = [];
  private readonly answers = new Map<GameEvent, ShotAnswered>();
  /** Shots whose answer cannot be worked out, such as a lie. It stays as it was. */
  private readonly claimed = new Set<GameEvent>();
  /** In a timed game, the milliseconds that each move took. It takes as long in the new log. */
  private readonly durations = new Map<GameEvent, number>();
  /** The phase in which a player gave up, if one did. */
  private givenUpIn?: Phase;
  private readonly hiddenFleets: Partial<Record<Player, Ship[]>> = {};

  constructor(events: readonly GameEvent[]) {
    const actor = new GameActor();
    const hitsByShip = new Map<string, GameEvent[]>();
    for (const event of events) {
      const { state } = actor;
      if (event.type === "game.started" || event.type === "fleet.placed") this.opening.push(event);
      else if (event.type === "shot.answered") {
        const shot = this.moves.findLast(
          (move) => move.type === "shot.fired" && move.square === event.square,
        ) as GameEvent;
        const open = this.withFleetOpen(state, event.player);
        const { ocean } = open.sides[event.player];
        this.answers.set(shot, event);
        if (!ocean || !explain(open, event).accepted) this.claimed.add(shot);
        const ship = ocean && isHit(event) && `${event.player} ${shipIndexAt(ocean, squareOf(event.square))}`;
        if (ship) hitsByShip.set(ship, [...(hitsByShip.get(ship) ?? []), shot]);
      } else if (
        event.type !== "turn.started" &&
        !(event.type === "game.won" && dueOf(state).type === event.type)
      )
        this.moves.push(event);
      if (state.timing) this.durations.set(event, Date.parse(event.at as string) - state.timing.at);
      if (event.type === "game.won") this.givenUpIn = state.phase;
      if (event.type === "fleet.placed" && !event.ships)
        this.hiddenFleets[event.player] = hiddenFleetOf(events, state, event.player);
      actor.send(event);
    }
    const byPlayer = PLAYERS.map((player) =>
      this.moves.filter((move) => "player" in move && move.player === player),
    );
    const byShip = [...hitsByShip.values()].sort((one, other) => other.length - one.length);
    const hits = new Set(byShip.flat());
    const misses = this.moves.filter((move) => move.type === "shot.fired" && !hits.has(move));
    this.groups = [...byPlayer, misses, ...byShip];
  }

  /** Each player makes the chosen moves as soon as the rules allow, and meanwhile fires other shots of the old game. */
  build(chosen: readonly GameEvent[]): GameEvent[] {
    const actor = new GameActor();
    const events: GameEvent[] = [];
    const perform = (command: Command, move?: GameEvent): void => {
      const event = decide(actor.state, command);
      const { timing } = actor.state;
      if (timing && move) event.at = new Date(timing.at + (this.durations.get(move) ?? 0)).toISOString();
      actor.send(event);
      events.push(event);
    };
    const waiting = [...this.opening, ...chosen].sort((one, other) => one.seq - other.seq);
    const spare = this.spareShots(new Set(chosen));
    const unanswered: GameEvent[] = [];
    for (;;) {
      const { state } = actor;
      const due = dueOf(state);
      // Giving up ends the game, so it waits for all earlier moves, and for the same phase.
      const index = waiting.findIndex(
        (move, place) =>
          (move.type !== "game.won" || (place === 0 && state.phase === this.givenUpIn)) &&
          isInOrder(state, move),
      );
      const needsShot = due.type === "shot.fired" && (waiting.length > 0 || state.phase === "attack");
      const move = index >= 0 ? waiting.splice(index, 1)[0] : needsShot && spare[due.player].shift();
      if (move) {
        const { seq, ...event } = move;
        // A move may become illegal without the others, and is then left out.
        unlessRefused(() => {
          perform(
            move.type === "shot.undone" ? { type: "undo", player: move.player } : { type: "adopt", event },
            move,
          );
          if (move.type === "shot.fired") unanswered.push(move);
        });
        continue;
      }
      const command =
        due.type === "shot.answered"
          ? this.answerTo(unanswered.shift(), state, due.player)
          : automaticCommand(state);
      if (!command) return events;
      perform(command);
    }
  }

  /** Misses come first, because they change the least. */
  private spareShots(chosen: ReadonlySet<GameEvent>): Record<Player, GameEvent[]> {
    const hits = (shot: GameEvent): number => Number(isHit(this.answers.get(shot) ?? { result: "hit" }));
    const shotsOf = (player: Player): GameEvent[] =>
      this.moves
        .filter((move) => move.type === "shot.fired" && move.player === player && !chosen.has(move))
        .sort((one, other) => hits(one) - hits(other));
    return { p1: shotsOf("p1"), p2: shotsOf("p2") };
  }

  private answerTo(shot: GameEvent | undefined, state: GameState, player: Player): Command | undefined {
    if (state.sides[player].ocean) return { type: "answer", player };
    // Only its owner could answer a shot that a hidden fleet never answered.
    const recorded = shot && this.answers.get(shot);
    if (!recorded) return undefined;
    const given = this.claimed.has(shot)
      ? recorded
      : decide(this.withFleetOpen(state, player), { type: "answer", player });
    const { square, result, ship, cleared } = given as Answer;
    return {
      type: "answer",
      player,
      claim: { square, result, ...(ship && { ship }), ...(cleared && { cleared }) },
    };
  }

  private withFleetOpen(state: GameState, player: Player): GameState {
    const ships = this.hiddenFleets[player];
    return ships ? { ...state, ...revealFleet(state, { player, ships } as FleetRevealed) } : state;
  }
}

/** The fleet that was revealed, or else any that would have given the same answers. It stays out of the new log. */
function hiddenFleetOf(
  events: readonly GameEvent[],
  { rules }: GameState,
  player: Player,
): Ship[] | undefined {
  for (const event of events)
    if (event.type === "fleet.revealed" && event.player === player) return event.ships;
  return unlessRefused(() =>
    drawFleetFitting(rules, answersTo(events, enemyOf(player)), randomFor("shrink")),
  );
}
