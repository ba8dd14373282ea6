/** A player's moves that the log does not show yet. They are kept on the device, so a reload loses none. */
import { type Actor, createActor, fromPromise, waitFor } from "xstate";
import { clubOutboxMachine } from "../../../machines/club-client.ts";
import type { ClubMove } from "../../club/loaded-game.ts";
import type { ClubGame, GameEvent, Player } from "../../game/events.ts";
import { isRecord } from "../../log/validate.ts";
import type { Settings } from "../platform.ts";
import { type ClubApi, isTemporary, jsonIn } from "./api.ts";

/** How long leaving a game waits for a move that is on its way. */
const CLOSING_MS = 2000;

interface WaitingMove {
  readonly move: ClubMove;
  /** The length of the log when the move was made. */
  readonly since: number;
}

export interface OutboxOptions {
  readonly game: string;
  readonly you: Player;
  readonly account: Settings;
  /** The log so far. */
  readonly events: readonly GameEvent[];
  /** Whether the log is up to date. Another device may have made this move already, or a different one. */
  isCurrent(): boolean;
  send(move: ClubMove): Promise<void>;
  /** A move has not got through. If the club refused it, every waiting move has been dropped. */
  onFailure(error: unknown): void;
}

export class Outbox {
  private waiting: readonly WaitingMove[];
  /** The club has stored these, and the socket has yet to bring their events. */
  private readonly stored = new Set<WaitingMove>();
  private readonly chart: Actor<typeof clubOutboxMachine>;

  constructor(private readonly options: OutboxOptions) {
    const kept = keptIn(options.account)[options.game];
    this.waiting = Array.isArray(kept) ? kept.filter((each) => isRecord(each?.move)) : [];
    const machine = clubOutboxMachine.provide({
      actors: { sendFirst: fromPromise(() => this.sendFirst()) },
      guards: { hasMoveToSend: () => options.isCurrent() && !!this.firstUnsent },
    });
    this.chart = createActor(machine).start();
  }

  get moves(): ClubMove[] {
    return this.stillWaiting.map(({ move }) => move);
  }

  add(move: ClubMove): void {
    const since = this.options.events.length;
    // The same move from the same position is one move, even if two devices make it.
    const key = `${since} ${move.type === "fire" ? move.square : move.type}`;
    this.keep([...this.stillWaiting, { move: { ...move, key }, since }]);
  }

  /** Call it when the log or the connection has changed. */
  update(): void {
    this.keep(this.stillWaiting);
  }

  /** What has not been sent by now stays on the device, for `sendWaitingMoves`. */
  async close(): Promise<void> {
    const isDone = (): boolean => !this.firstUnsent || this.chart.getSnapshot().matches("pausing");
    await waitFor(this.chart, isDone, { timeout: CLOSING_MS }).catch(() => {});
    this.chart.stop();
  }

  /** Tries each move once, whether or not the log is known to be up to date, and closes. */
  async flush(): Promise<void> {
    this.chart.stop();
    this.update();
    while (this.firstUnsent) await this.sendFirst();
  }

  private get stillWaiting(): WaitingMove[] {
    const { events, you } = this.options;
    return this.waiting.filter(
      ({ move, since }) => !events.slice(since).some((event) => ends(event, move, you)),
    );
  }

  private get firstUnsent(): WaitingMove | undefined {
    return this.stillWaiting.find((each) => !this.stored.has(each));
  }

  private async sendFirst(): Promise<void> {
    const first = this.firstUnsent;
    if (!first) return;
    try {
      await this.options.send(first.move);
      this.stored.add(first);
    } catch (error) {
      if (!isTemporary(error)) this.keep([]);
      this.options.onFailure(error);
      throw error;
    }
  }

  private keep(waiting: readonly WaitingMove[]): void {
    const { account, game } = this.options;
    const isSame = waiting.length === this.waiting.length && waiting.at(-1) === this.waiting.at(-1);
    this.waiting = waiting;
    if (!isSame)
      account.save({
        moves: JSON.stringify({ ...keptIn(account), [game]: waiting.length > 0 ? waiting : undefined }),
      });
    if (this.chart.getSnapshot().status === "active") this.chart.send({ type: "changed" });
  }
}

/** For games that are not open on this device. It fails only if a later try may work. */
export async function sendWaitingMoves(
  api: ClubApi,
  account: Settings,
  games: readonly ClubGame[],
): Promise<void> {
  const kept = keptIn(account);
  for (const { id, you } of games) {
    if (!you || !kept[id]) continue;
    try {
      const { events } = await api.log(id);
      await new Outbox({
        ...{ game: id, you, account, events },
        isCurrent: () => false,
        send: (move) => api.move(id, move),
        onFailure() {},
      }).flush();
    } catch (error) {
      if (isTemporary(error)) throw error;
    }
  }
}

function keptIn(account: Settings): Record<string, unknown> {
  const kept = jsonIn(account.load().moves);
  return isRecord(kept) ? kept : {};
}

/** Whether the event shows the move, or shows that its time has passed. */
function ends(event: GameEvent, move: ClubMove, you: Player): boolean {
  const isYours = "player" in event && event.player === you;
  switch (move.type) {
    case "place":
      return event.type === "game.won" || (event.type === "fleet.placed" && isYours);
    case "fire":
      return event.type === "shot.fired"
        ? isYours && event.square === move.square
        : event.type === "game.won" || event.type === "turn.started";
    case "hint":
      return true;
    default:
      return event.type === "game.won";
  }
}
