import { type Actor, createActor, fromCallback, fromPromise, toPromise, waitFor } from "xstate";
import { agreesOnRematch, type ConnectionEvent, connectionMachine } from "../../machines/connection.ts";
import type { Command } from "../game/decider.ts";
import { type Due, dueOf } from "../game/due.ts";
import {
  enemyOf,
  type GameEvent,
  type PeerMessage,
  type Player,
  type Salt,
  type Secrets,
} from "../game/events.ts";
import { Refusal } from "../game/refusal.ts";
import { sentence } from "../game/text.ts";
import { seenBy } from "../game/view.ts";
import { validateEvent } from "../log/validate.ts";
import { LiveGame } from "../referee/live-game.ts";
import type { OpenLog } from "../referee/open-log.ts";
import { type Conditions, type Link, Referee, type Seats } from "../referee/referee.ts";
import type { Connection } from "./connection.ts";

/** One machine's side of a game between two. The connection chart decides when it dials, waits and gives up. */
export abstract class Peer implements Link {
  readonly game: LiveGame;
  /** Called with a message when the connection opens or drops. */
  onNews: (news: string) => void = () => {};
  /** Resolves once this side has hung up for good. */
  readonly whenClosed: Promise<unknown>;
  protected readonly chart: Actor<typeof connectionMachine>;
  protected connection?: Connection;
  /** Whether the other side stays for a rematch. A program does not. */
  protected enemyStaysForRematch = false;
  private referee?: Referee;
  private startNextGame = async (_signal: AbortSignal): Promise<void> => {};

  constructor(
    readonly log: OpenLog,
    events: readonly GameEvent[],
    public secrets: Secrets,
  ) {
    this.game = new LiveGame(events, log);
    const machine = connectionMachine.provide({
      actors: {
        socket: fromCallback(() => this.useConnection(this.connect())),
        nextGame: fromPromise(({ signal }) => this.startNextGame(signal)),
      },
      guards: {
        isWon: () => this.game.state.winner !== null,
        bothStay: () => this.isPerson && this.enemyStaysForRematch,
      },
      actions: {
        tellConnected: () => this.onNews(this.words.connected),
        tellDropped: ({ context, event }) =>
          event.type === "drop" &&
          !agreesOnRematch(context) &&
          this.onNews(`${event.why} ${this.words.lost}`),
        tellQuit: () => this.onNews(`${this.enemyName} has quit. The game goes on when they resume it.`),
        tellLeft: () => this.onNews(`${this.enemyName} has left.`),
        tellRevealed: () => this.onNews("Both fleets are revealed."),
        tellEnemyAsks: () => this.onNews(`${this.enemyName} wants a rematch.`),
        sendAsk: () => this.connection?.send({ say: "rematch" }),
        sendUnsent: ({ context }) => {
          this.onCaughtUp();
          if (context.asked) this.connection?.send({ say: "rematch" });
        },
      },
    });
    const role = secrets.you === "p1" ? "host" : "guest";
    this.chart = createActor(machine, { input: { role, have: events.length } });
    this.chart.subscribe({ complete: () => this.game.close(), error: (error) => this.game.close(error) });
    this.whenClosed = toPromise(this.chart).catch(() => {});
    this.game.subscribe((event) => this.logged(event));
    this.game.whenClosed.then(
      () => this.release(),
      (failure) => this.release(failure),
    );
  }

  get you(): Player {
    return this.secrets.you;
  }

  get seed(): number {
    return this.secrets.seed;
  }

  get salt(): Salt {
    return this.secrets.salt;
  }

  get enemyName(): string {
    return this.game.state.players[enemyOf(this.you)].name;
  }

  get allowsHints(): boolean {
    return this.secrets.hints !== false;
  }

  get offersRematch(): boolean {
    return this.chart.getSnapshot().hasTag("over");
  }

  get isRevealLate(): boolean {
    return this.chart.getSnapshot().hasTag("late");
  }

  get isEnemyAway(): boolean {
    return this.chart.getSnapshot().hasTag("away");
  }

  /** Seats this side's player. */
  seat(player: Seats[Player], conditions?: Conditions): Referee {
    this.referee = new Referee(this.game, { [this.you]: player }, { ...conditions, link: this });
    return this.referee;
  }

  /** The listener is told of every change in the connection. */
  subscribe(listener: () => void): void {
    this.chart.subscribe({ next: listener, error() {} });
  }

  /** Starts talking to the other side. */
  start(): void {
    this.chart.start();
    if (this.isComplete || (this.game.state.winner && this.isPerson)) this.tell({ type: "win" });
    this.playOn();
  }

  /** Waits until both logs are complete, a reveal is late, or this side leaves. Throws whatever stopped the game. */
  async finish(): Promise<void> {
    const late = waitFor(this.chart, (snapshot) => snapshot.hasTag("late"));
    await Promise.race([this.game.whenClosed, late.catch(() => this.game.whenClosed)]);
  }

  /** Asks for a rematch. `start` is tried until the network lets it succeed. Resolves to nothing if either side leaves first. */
  rematch<Next>(start: (signal: AbortSignal) => Promise<Next>): Promise<Next | undefined> {
    return new Promise((resolve, reject) => {
      this.startNextGame = (signal) =>
        start(signal).then(resolve, (error) => {
          if (error instanceof Refusal && error.code === "network") throw error;
          reject(error);
        });
      void this.whenClosed.then(() => resolve(undefined));
      this.tell({ type: "ask" });
    });
  }

  /** Leaves, and tells the other side so. */
  close(): void {
    this.connection?.quit();
    this.tell({ type: "close" });
  }

  isOurs(due: Due): boolean {
    switch (due.type) {
      case "fleet.placed":
      case "fleet.revealed":
        return due.players.includes(this.you);
      case "shot.fired":
      case "shot.answered":
        return due.player === this.you;
      // The host alone starts turns and declares the winner.
      case "game.started":
      case "turn.started":
      case "game.won":
      case "nothing":
        return this.you === "p1";
      default:
        return due satisfies never;
    }
  }

  abstract perform(command: Command): Promise<void>;

  protected abstract readonly words: { readonly connected: string; readonly lost: string };

  /** Gives the connection to use when the chart enters `line.up`. */
  protected abstract connect(): Connection;

  /** Throws the `Refusal` of a message that ends the connection. */
  protected abstract take(message: PeerMessage): Promise<void>;

  protected abstract refuse(refusal: Refusal): void;

  /** Only a person can want a rematch. */
  protected get isPerson(): boolean {
    return (
      this.game.state.players[this.you].agent === "human" && !("aim" in (this.referee?.seats[this.you] ?? {}))
    );
  }

  /** Both logs are complete. */
  protected settle(): void {
    this.tell({ type: "settle" });
    this.game.close();
  }

  protected get isComplete(): boolean {
    return dueOf(this.game.state).type === "nothing";
  }

  /** The rules set no limit to hints, so without this one a peer could fill the disk. */
  protected get justHinted(): boolean {
    return this.game.events.at(-1)?.type === "hint.taken";
  }

  protected tell(event: ConnectionEvent): void {
    if (this.chart.getSnapshot().status === "active") this.chart.send(event);
  }

  protected onCaughtUp(): void {
    this.playOn();
  }

  protected logged({ seq, type }: GameEvent): void {
    this.tell({ type: "logged", have: seq + 1 });
    if (type === "game.won" || this.isComplete) this.tell({ type: "win" });
    this.playOn();
  }

  /** What the other side may see of an event. */
  protected outgoing(event: object): Record<string, unknown> {
    return { ...seenBy(event as GameEvent, enemyOf(this.you)) };
  }

  /** An event from the other side, less anything that this side should not keep. Throws a `Refusal`. */
  protected incoming(value: unknown): GameEvent {
    const event = validateEvent(value);
    if (event.type === "fleet.placed" && !event.commitment)
      throw new Refusal("cheating", "a fleet must come with its commitment");
    if (event.type === "hint.taken" && this.justHinted)
      throw new Refusal("network", "only one hint is logged for a shot");
    return seenBy(event, this.you);
  }

  /** Closes the log, and the connection unless a rematch is possible. */
  private release(failure?: unknown): void {
    // `finish` has returned by then, so it cannot report the failure.
    if (failure instanceof Error && this.isRevealLate) this.onNews(sentence(failure.message));
    this.log.close();
    if (!this.offersRematch) this.close();
  }

  private playOn(): void {
    // A failure closes the game, and `finish` reports it.
    this.referee?.playOn().catch(() => {});
  }

  /** Returns a function that closes the connection. */
  private useConnection(connection: Connection): () => void {
    this.connection = connection;
    void this.listen(connection);
    return () => {
      this.connection = undefined;
      connection.hangUp();
    };
  }

  private async listen(connection: Connection): Promise<void> {
    try {
      for (let message = await connection.read(); message; message = await connection.read()) {
        if (message.say === "rematch" && this.offersRematch) this.tell({ type: "enemyAsks" });
        else await this.take(message);
      }
      if (connection === this.connection)
        this.tell(connection.hasQuit ? { type: "quit" } : { type: "drop", why: "The connection dropped." });
    } catch (error) {
      if (!(error instanceof Refusal)) return this.game.close(error);
      if (connection !== this.connection) return;
      if (this.offersRematch) return this.tell({ type: "quit" });
      if (this.game.closed) return;
      connection.hangUp(error.message);
      this.refuse(error);
    }
  }
}

/** The only player who may send this event, or undefined if the host's referee makes it. */
export function senderOf(event: GameEvent, due: Due): Player | undefined {
  switch (event.type) {
    case "game.started":
    case "player.joined":
    case "turn.started":
      return undefined;
    case "fleet.placed":
    case "hint.taken":
    case "shot.fired":
    case "shot.answered":
    case "shot.undone":
    case "fleet.revealed":
      return event.player;
    case "game.won":
      return due.type === "game.won" ? undefined : enemyOf(event.player);
    default:
      return event satisfies never;
  }
}
