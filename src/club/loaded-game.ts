/** A game that is in memory. It turns each request into an `Append`, and writes nothing itself. */
import type { ClubRequest } from "../../machines/club-game.ts";
import { formatSquare, parseSquare } from "../game/board/square.ts";
import { ABSENCE_DAYS, ABSENT, OUT_OF_TIME, runningIn, timeToMove } from "../game/clocks.ts";
import { type Action, automaticCommand } from "../game/decider.ts";
import { dueOf } from "../game/due.ts";
import {
  type ClubGameStatus,
  enemyOf,
  type FireMove,
  type GameEvent,
  type HintMove,
  type Member,
  type PlaceMove,
  type Player,
  type ResignMove,
} from "../game/events.ts";
import { Refusal } from "../game/refusal.ts";
import { isPreset } from "../game/rules.ts";
import type { GameState } from "../game/state.ts";
import type { Thread } from "../platform/thread.ts";
import type { Opponent } from "../players/roster.ts";
import type { Clock } from "../referee/clock.ts";
import { LiveGame } from "../referee/live-game.ts";
import { ratedResultOf } from "./ratings.ts";
import { type GameSettings, seatOf, settingsOf, timeToPlace } from "./settings.ts";
import * as slowWork from "./slow-work.ts";
import { haveBothFired } from "./standing.ts";
import { statusAfter } from "./status.ts";
import type { Append } from "./store/appender.ts";
import { eventsIn } from "./store/log-rows.ts";
import type { GameRow, Tables } from "./store/tables.ts";
import { type ClubTime, timeToDeadline, waitedIn } from "./store/uptime.ts";

export type ClubMove = PlaceMove | FireMove | HintMove | ResignMove;
export type SlowThread = Thread<typeof slowWork>;

export class LoadedGame {
  readonly settings: GameSettings;
  /** The keys of the moves that are stored. */
  private readonly keys = new Set<string | null | undefined>();
  /** It has no store of its own. Nobody is shown its events: views are made from what was stored. */
  private readonly live = new LiveGame([], undefined, { clock: () => this.now.time });
  private now: ClubTime = { time: 0, downtime: 0 };

  constructor(
    /** As it is stored. */
    public row: GameRow,
    private readonly thread: SlowThread,
    private readonly clock: Clock,
  ) {
    this.settings = settingsOf(row);
  }

  /** It has taken events that are not stored. Unless they are, it must be thrown away. */
  get isAhead(): boolean {
    return this.length > this.row.next;
  }

  get length(): number {
    return this.live.events.length;
  }

  get isOverdue(): boolean {
    return timeToDeadline(this.row, this.now) === 0;
  }

  /** Takes in what was stored before this game was loaded, or by another process since. */
  async catchUp(row: GameRow, appends: readonly Omit<Tables["appends"], "game">[]): Promise<void> {
    for (const { moveKey } of appends) if (moveKey) this.keys.add(moveKey);
    if (row.status === "playing")
      await this.adopt(eventsIn(...appends).filter(({ seq }) => seq >= this.length));
    this.row = row;
  }

  markStored({ after, moveKey }: Append): void {
    this.row = after;
    if (moveKey) this.keys.add(moveKey);
  }

  /** Sets the time of the next request. It never runs backwards, even if the machines' clocks differ. */
  setTime({ time, downtime }: ClubTime): void {
    this.now = { time: Math.max(time, this.row.movedAt), downtime: Math.max(downtime, this.row.downtime) };
  }

  /** A built-in opponent joins without an id. */
  async join(p1: Member, p2: Member): Promise<Append | undefined> {
    const { row } = this;
    const { rules, clock, first, rated, opponent } = this.settings;
    if (row.status === "playing" && row.p2 === p2.id) return undefined;
    const seat = p2.id === undefined ? "p2" : seatOf(row, p2.id);
    const status = statusAfter(row.status, { type: "join", seat, isSeatFree: !row.p2 && !opponent });
    const players = { p1: { name: p1.name, agent: p1.agent }, p2: { name: p2.name, agent: p2.agent } };
    const club = { game: row.id, p1: row.p1, p2: p2.id, rated };
    await this.live.perform({ type: "start", setup: { rules, players, first, clock, club } });
    return this.appendFor(status, { p2: p2.id ?? null });
  }

  /** Resolves to undefined for a move whose key is stored already. */
  async move(member: string, move: ClubMove): Promise<Append | undefined> {
    const player = seatOf(this.row, member);
    const moveKey = move.key === undefined ? undefined : JSON.stringify([player, move.key]);
    if (this.keys.has(moveKey)) return undefined;
    const status = statusAfter(this.row.status, { type: "move", seat: player });
    await this.perform(player as Player, await this.actionFor(move));
    const { opponent } = this.settings;
    if (opponent && waitingIn(this.live.state).join() === "p2") await this.playComputer(opponent);
    const isWon = this.live.state.winner !== null;
    return { moveKey, ...this.appendFor(isWon ? statusAfter(status, { type: "win" }) : status) };
  }

  callOff(member: string): Append {
    const status = this.ask(member, { type: "callOff", haveBothFired: haveBothFired(this.live.state) });
    return this.appendFor(status);
  }

  async claim(member: string): Promise<Append> {
    const { state } = this.live;
    const absent = runningIn(state);
    const isEnemyAbsent =
      absent !== undefined &&
      enemyOf(absent) === seatOf(this.row, member) &&
      waitedIn(this.row, this.now) >= (timeToMove(state) ?? 0);
    const status = this.ask(member, { type: "claim", isEnemyAbsent });
    await this.forfeit(ABSENT, `no move for ${ABSENCE_DAYS} days`);
    return this.appendFor(status);
  }

  async expire(): Promise<Append> {
    const { isOverdue, row, live } = this;
    const status = statusAfter(row.status, {
      type: "expire",
      isOverdue,
      isPlacing: live.state.phase === "setup",
    });
    if (status === "finished") await this.forfeit(OUT_OF_TIME, "the clock ran out");
    return this.appendFor(status);
  }

  private ask(member: string, request: ClubRequest): ClubGameStatus {
    return statusAfter(this.row.status, { ...request, seat: seatOf(this.row, member) });
  }

  private async actionFor(move: ClubMove): Promise<Action> {
    const { rules, rated } = this.settings;
    switch (move.type) {
      case "place": {
        if (move.ships !== "random") return { type: "place", ships: move.ships };
        if (isPreset(rules.name ?? "")) return { type: "place", ships: slowWork.secretFleet(rules) };
        return { type: "place", ships: await this.thread.run((work) => work.secretFleet(rules)) };
      }
      case "fire":
        return { type: "fire", shot: { square: formatSquare(parseSquare(move.square, rules)) } };
      case "hint":
        if (rated) throw new Refusal("forbidden", "there are no hints in a rated game");
        if (this.live.events.at(-1)?.type === "hint.taken")
          throw new Refusal("out-of-order", "a hint for this shot is in the log already");
        return { type: "hint" };
      case "resign":
        return { type: "resign" };
    }
  }

  private perform(player: Player, action: Action): Promise<void> {
    const downtime = this.isAhead ? 0 : this.now.time - this.row.movedAt - waitedIn(this.row, this.now);
    return this.live.perform({ player, downtime, ...action }, automaticCommand);
  }

  private forfeit(cause: string, note: string): Promise<void> {
    return this.perform(runningIn(this.live.state) as Player, { type: "forfeit", cause, note });
  }

  /** Its reply is stored with the person's move, so no crash can leave a game waiting for it. It thinks on its own time. */
  private async playComputer(opponent: Opponent): Promise<void> {
    const reply = await this.thread.run((work) => work.computerReply(this.live.events, opponent));
    const thought = Math.max(0, this.clock() - this.now.time);
    this.now = { ...this.now, time: this.now.time + thought };
    const isLate = thought >= (timeToMove(this.live.state) ?? Number.POSITIVE_INFINITY);
    await (isLate ? this.forfeit(OUT_OF_TIME, "the clock ran out") : this.adopt(reply));
  }

  private async adopt(events: readonly GameEvent[]): Promise<void> {
    for (const event of events) await this.live.perform({ type: "adopt", event });
  }

  private appendFor(status: ClubGameStatus, changes?: Partial<GameRow>): Append {
    const { row, settings } = this;
    const { events, state } = this.live;
    const { time, downtime } = this.now;
    const isOn = status === "playing";
    const allowed = state.phase === "setup" ? timeToPlace(settings) : settings.clock && timeToMove(state);
    const after: GameRow = {
      ...row,
      status,
      winner: state.winner,
      // A rematch that was called off can be asked for again.
      rematchOf: status === "called-off" ? null : row.rematchOf,
      changedAt: status === row.status ? row.changedAt : time,
      next: events.length,
      waitingFor: isOn ? waitingIn(state).join() : "",
      movedAt: time,
      downtime,
      deadline: isOn && allowed !== undefined ? time - downtime + allowed : null,
      ...changes,
    };
    return { before: row, after, events: events.slice(row.next), result: ratedResultOf(events) };
  }
}

function waitingIn(state: GameState): readonly Player[] {
  const running = runningIn(state);
  if (running) return [running];
  const due = dueOf(state);
  return due.type === "fleet.placed" ? due.players : [];
}
