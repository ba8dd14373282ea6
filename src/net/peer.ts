import { type Actor, createActor, fromCallback, toPromise } from "xstate";
import { type ConnectionEvent, connectionMachine } from "../../machines/connection.ts";
import type { Command } from "../game/decide.ts";
import { type Due, dueIn } from "../game/due.ts";
import {
  enemyOf,
  type GameEvent,
  type PeerMessage,
  type Player,
  type Salt,
  type Secrets,
} from "../game/events.ts";
import { Refusal } from "../game/refusal.ts";
import { seenBy } from "../game/view.ts";
import { validateEvent } from "../log/validate.ts";
import { LiveGame } from "../referee/live-game.ts";
import type { OpenLog } from "../referee/open-log.ts";
import { type Conditions, type Link, Referee, type Seats } from "../referee/referee.ts";
import type { Connection } from "./connection.ts";

export interface Declined {
  readonly declined: string;
}

/** One machine's side of a game between two. The connection chart decides when it dials, waits and gives up. */
export abstract class Peer implements Link {
  readonly game: LiveGame;
  /** Told when the connection comes or goes. */
  onNews: (news: string) => void = () => {};
  protected readonly chart: Actor<typeof connectionMachine>;
  protected connection?: Connection;
  /** Whether the other side has said that it stays for a rematch. A released battle never does. */
  protected enemyStays = false;
  private referee?: Referee;
  private hearRematch = (): void => {};
  /** Resolves when the other side asks for a rematch. */
  readonly rematchAsked = new Promise<void>((resolve) => {
    this.hearRematch = resolve;
  });

  constructor(
    readonly log: OpenLog,
    events: readonly GameEvent[],
    public secrets: Secrets,
  ) {
    this.game = new LiveGame(events, log);
    const machine = connectionMachine.provide({
      actors: { socket: fromCallback(() => this.attend(this.connect())) },
      guards: { isWon: () => this.game.state.winner !== null },
      actions: {
        tellConnected: () => this.onNews(this.words.connected),
        tellDropped: ({ event }) =>
          event.type === "drop" &&
          this.onNews(this.game.closed ? `${this.enemyName} has left.` : `${event.why} ${this.words.lost}`),
        catchUpWithMoves: () => this.goLive(),
      },
    });
    const role = secrets.you === "p1" ? "host" : "guest";
    this.chart = createActor(machine, { input: { role, have: events.length } });
    this.chart.subscribe({ complete: () => this.game.close(), error: (error) => this.game.close(error) });
    this.game.subscribe((event) => this.logged(event));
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

  get awaitsRematch(): boolean {
    return this.chart.getSnapshot().hasTag("over");
  }

  /** Resolves once the line has been hung up for good, to what someone who wants a rematch is then told. */
  get whenGone(): Promise<Declined> {
    return toPromise(this.chart).then(() => ({ declined: `${this.enemyName} has left.` }));
  }

  askForRematch(): void {
    this.connection?.send({ say: "rematch" });
  }

  close(): void {
    this.tell({ type: "close" });
  }

  /** Seats this side's player. */
  seat(player: Seats[Player], conditions?: Conditions): Referee {
    this.referee = new Referee(this.game, { [this.you]: player }, { ...conditions, link: this });
    return this.referee;
  }

  /** Starts talking to the other side. */
  start(): void {
    this.chart.start();
    if (this.isComplete) this.tell({ type: "win" });
    this.playOn();
  }

  /** Waits for the reveals, or for someone to leave, and hangs up unless a rematch may follow. Throws whatever stopped the game. */
  async finish(): Promise<void> {
    try {
      await this.game.whenClosed;
    } finally {
      if (!this.awaitsRematch) this.close();
    }
  }

  isOurs(due: Due): boolean {
    if ("players" in due) return due.players.includes(this.you);
    // The host alone starts turns and declares the winner.
    return due.type === "shot.fired" || due.type === "shot.answered"
      ? due.player === this.you
      : this.you === "p1";
  }

  abstract perform(command: Command): Promise<void>;

  protected abstract readonly words: { readonly connected: string; readonly lost: string };

  /** The connection for the line that is coming up. */
  protected abstract connect(): Connection;

  /** Throws the `Refusal` of a message that ends the connection. */
  protected abstract take(message: PeerMessage): Promise<void>;

  protected abstract refuse(refusal: Refusal): void;

  /** Only a person can want a rematch. */
  protected get stays(): boolean {
    return (
      this.game.state.players[this.you].agent === "human" && !("aim" in (this.referee?.seats[this.you] ?? {}))
    );
  }

  /** Both logs are complete. */
  protected settle(): void {
    this.log.dropSecrets();
    if (this.stays && this.enemyStays) this.tell({ type: "stay" });
    this.game.close();
  }

  protected get isComplete(): boolean {
    return dueIn(this.game.state).type === "nothing";
  }

  /** The rules set no limit to hints, so without this one a peer could fill the disk. */
  protected get justHinted(): boolean {
    return this.game.events.at(-1)?.type === "hint.taken";
  }

  protected tell(event: ConnectionEvent): void {
    if (this.chart.getSnapshot().status === "active") this.chart.send(event);
  }

  protected goLive(): void {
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
    if (event instanceof Refusal) throw event;
    if (event.type === "fleet.placed" && !event.commitment)
      throw new Refusal("cheating", "a fleet must come with its commitment");
    if (event.type === "hint.taken" && this.justHinted)
      throw new Refusal("network", "only one hint is logged for a shot");
    return seenBy(event, this.you);
  }

  private takeRematch(): void {
    this.onNews(`${this.enemyName} wants a rematch.`);
    this.hearRematch();
  }

  private playOn(): void {
    // A failure closes the game, and `finish` reports it.
    this.referee?.playOn().catch(() => {});
  }

  /** Returns the way to hang up. */
  private attend(connection: Connection): () => void {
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
        if (message instanceof Refusal) throw message;
        if (!this.awaitsRematch) await this.take(message);
        else if (message.say === "rematch") this.takeRematch();
      }
      if (connection === this.connection && (!this.game.closed || this.awaitsRematch))
        this.tell({ type: "drop", why: "The connection dropped." });
    } catch (error) {
      if (!(error instanceof Refusal)) return this.game.close(error);
      if (this.awaitsRematch) return this.close();
      if (connection !== this.connection || this.game.closed) return;
      connection.hangUp(error.message);
      this.refuse(error);
    }
  }
}

/** The player who alone may say this. Turns, and wins that the rules declare, are no one's. */
export function speakerOf(event: GameEvent, due: Due): Player | undefined {
  if (event.type === "game.started" || event.type === "turn.started") return undefined;
  if (event.type !== "game.won") return event.player;
  return due.type === "game.won" ? undefined : enemyOf(event.player);
}
