import diff from "microdiff";
import { type Command, evolve } from "../game/decider.ts";
import { type Due, dueOf } from "../game/due.ts";
import type { GameEvent, PeerMessage, Secrets, Welcome } from "../game/events.ts";
import { Refusal } from "../game/refusal.ts";
import type { GameState } from "../game/state.ts";
import { eventFor } from "../referee/live-game.ts";
import type { OpenLog } from "../referee/open-log.ts";
import { Connection, type Dial } from "./connection.ts";
import { Peer, senderOf } from "./peer.ts";

type Move = Secrets["outbox"][number];

/**
 * The guest is p2. It asks the host for its moves, and logs what the host has logged.
 * Each move is stored before it is sent. So the host cannot invent one, and none is lost while the host is away.
 */
export class Guest extends Peer {
  protected readonly words = { connected: "Connected to the host.", lost: "Reconnecting…" };
  private outbox: Move[];
  private readonly beingSaved = new Set<Move>();

  /** `first` is the connection on which the game's opening came. */
  constructor(
    log: OpenLog,
    events: readonly GameEvent[],
    secrets: Secrets,
    readonly dial: Dial,
    private first?: { readonly connection: Connection; readonly welcome?: Welcome },
  ) {
    super(log, events, secrets);
    this.outbox = secrets.outbox.filter(
      (move) => !events.slice(move.since).some((event) => this.isEchoOf(event, move)),
    );
    // Until the guest leaves, a reloaded page needs its secrets to come back for a rematch.
    this.chart.subscribe({ complete: () => this.isComplete && log.dropSecrets(), error() {} });
  }

  override start(): void {
    const { first } = this;
    super.start();
    this.tell({ type: "connect" });
    if (first) this.welcome({ ...first.welcome, have: 0 });
    else this.onNews("Waiting for the host to come back…");
  }

  /** For a device that has slept, whose socket may be dead without knowing it. */
  redial(): void {
    this.tell({ type: "redial" });
  }

  override isOurs(due: Due): boolean {
    const givingUp = !this.game.state.winner && this.awaits("game.won");
    return !givingUp && super.isOurs(due) && !this.awaits(due.type);
  }

  async perform(command: Command): Promise<void> {
    if (command.type === "hint" && (this.justHinted || this.awaits("hint.taken"))) return;
    const state = command.type === "fire" ? this.stateAfterPendingShots() : this.game.state;
    const { seq, ...event } = eventFor(state, command);
    const move = { since: this.game.events.length, event };
    this.outbox.push(move);
    this.beingSaved.add(move);
    try {
      await this.log.keepSecrets({ ...this.secrets, outbox: this.outbox });
    } catch (error) {
      this.game.close(error);
      throw error;
    }
    this.beingSaved.delete(move);
    if (this.isLive) this.post(move);
    else if (command.type === "fire") this.onNews("Your shot is saved, and is sent when the host is back.");
  }

  protected connect(): Connection {
    const { first, game } = this;
    const hello = { name: game.state.players.p2.name, have: game.events.length, rematch: this.isPerson };
    this.first = undefined;
    return first?.connection ?? Connection.dial(this.dial, this.secrets, hello);
  }

  protected override onCaughtUp(): void {
    for (const move of this.outbox) if (!this.beingSaved.has(move)) this.post(move);
    this.leaveIfComplete();
    super.onCaughtUp();
  }

  protected override logged(event: GameEvent): void {
    const echoed = this.outbox.find((move) => this.isEchoOf(event, move));
    this.outbox = this.outbox.filter((move) => move !== echoed);
    super.logged(event);
    this.leaveIfComplete();
  }

  protected async take(message: PeerMessage): Promise<void> {
    if (message.say === "refused") throw new Refusal("network", message.reason);
    if (message.say === "event") return this.game.perform(() => this.adopt(message.event));
    if (message.say !== "welcome") throw new Refusal("network", `a host cannot say "${message.say}"`);
    this.welcome(message);
  }

  protected refuse({ message }: Refusal): void {
    this.game.close(new Refusal("network", `the game with the host cannot go on: ${message}`));
  }

  private welcome({ have, rematch, hints }: Pick<Welcome, "have" | "rematch" | "hints">): void {
    this.enemyStaysForRematch = !!rematch;
    this.secrets = { ...this.secrets, hints };
    this.tell({ type: "welcome", have });
  }

  private get isLive(): boolean {
    return this.chart.getSnapshot().hasTag("live");
  }

  private leaveIfComplete(): void {
    if (!this.isComplete) return;
    this.connection?.send({ say: "bye" });
    this.settle();
  }

  /** The whole of a salvo can be fired before its first shot comes back from the host. */
  private stateAfterPendingShots(): GameState {
    let { state } = this.game;
    for (const { event } of this.outbox) {
      if (event.type !== "shot.fired") continue;
      const shot = { ...event, seq: state.seq + 1 } as GameEvent;
      state = evolve(state, shot);
    }
    return state;
  }

  /** Whether a move of this type has yet to come back from the host. */
  private awaits(type: string): boolean {
    return this.outbox.some(({ event }) => event.type === type);
  }

  private post({ event }: Move): void {
    this.connection?.send({ say: "move", event: this.outgoing(event) });
  }

  private adopt(value: unknown): Command {
    const echo = this.incoming(value);
    // The guest's own log names its players once, in the opening.
    if (echo.type === "player.joined")
      return { type: "adopt", event: { ...echo, name: this.game.state.players[echo.player].name } };
    if (senderOf(echo, dueOf(this.game.state)) !== "p2") return { type: "adopt", event: echo };
    const move = this.outbox.find((each) => this.isEchoOf(echo, each));
    if (!move)
      throw new Refusal(
        "cheating",
        `it logged a ${echo.type} in your name, as event ${echo.seq}, that you never sent`,
      );
    // The guest's own copy has what the host may not see.
    return { type: "adopt", event: { seq: echo.seq, ...move.event, at: echo.at } as GameEvent };
  }

  private isEchoOf(event: GameEvent, move: Move): boolean {
    const { seq, at, ...said } = this.outgoing(event);
    return diff(said, this.outgoing(move.event)).length === 0;
  }
}
