import type { Command } from "../game/decider.ts";
import { dueOf } from "../game/due.ts";
import type { GameEvent, Hello, PeerMessage, Rules, Secrets } from "../game/events.ts";
import { Refusal } from "../game/refusal.ts";
import type { GameState } from "../game/state.ts";
import type { OpenLog } from "../referee/open-log.ts";
import type { Connection } from "./connection.ts";
import type { Listener, SeatPolicy } from "./listener.ts";
import { Peer, senderOf } from "./peer.ts";
import { digestOf, sameSecret } from "./secrets.ts";
import { PROTOCOL, whyUnknownTo } from "./wire.ts";

/** Why this guest cannot play a game whose log has `length` events, in words for the guest. */
export function whyNotAdmit({ have, knows }: Hello, rules: Rules, length: number): string | undefined {
  if (have > length) return "your log is longer than the host's, so this is not the same game";
  return whyUnknownTo(rules, knows);
}

/** The host is p1. It numbers every event, and sends the guest its view of each. */
export class Host extends Peer implements SeatPolicy {
  protected readonly words = {
    connected: "The guest is connected.",
    lost: "Waiting for the guest to come back…",
  };
  /** The connection of a guest who has been admitted, until the chart starts to use it. */
  private admitted?: Connection;

  constructor(
    log: OpenLog,
    events: readonly GameEvent[],
    secrets: Secrets,
    readonly listener: Listener,
  ) {
    super(log, events, secrets);
    listener.policy = this;
    void this.whenClosed.then(() => {
      const servesRematch = listener.policy instanceof Host && listener.policy !== this;
      if (!servesRematch) listener.close();
    });
  }

  override start(): void {
    if (!this.admitted) this.onNews(this.words.lost);
    super.start();
  }

  seatFor(token: string): "theirs" | "free" | "taken" {
    if (sameSecret(token, this.secrets.token)) return "theirs";
    // A guest who disconnected before placing a fleet may have no log, so the seat is free again.
    const { sides, winner } = this.game.state;
    return this.connection || this.admitted || sides.p2.placed || winner ? "taken" : "free";
  }

  isGuest(digest: string): boolean {
    return sameSecret(digest, digestOf(this.secrets.token));
  }

  async admit(connection: Connection, hello: Hello): Promise<void> {
    const { game } = this;
    const { token, have, name, rematch } = hello;
    const reason = whyNotAdmit(hello, game.state.rules, game.events.length);
    if (reason) return connection.hangUp(reason);
    if (token !== this.secrets.token) {
      if (name !== this.enemyName) await game.perform({ type: "join", player: "p2", name });
      this.secrets = { ...this.secrets, token };
      await this.log.keepSecrets(this.secrets);
    }
    this.admitted?.hangUp();
    this.admitted = connection;
    this.enemyStaysForRematch = !!rematch;
    const { hints, series } = this.secrets;
    connection.send({
      say: "welcome",
      protocol: PROTOCOL,
      have: game.events.length,
      rematch: this.isPerson,
      hints,
      series,
    });
    for (const event of game.events.slice(have)) this.relay(connection, event);
    this.tell({ type: "connect" });
    this.tell({ type: "welcome", have: 0 });
  }

  perform(command: Command): Promise<void> {
    return this.game.perform(() => (command.type === "hint" && this.justHinted ? undefined : command));
  }

  protected connect(): Connection {
    const connection = this.admitted as Connection;
    this.admitted = undefined;
    return connection;
  }

  protected override logged(event: GameEvent): void {
    this.relay(this.connection, event);
    super.logged(event);
  }

  protected async take(message: PeerMessage): Promise<void> {
    // A guest who reconnects after the game only repeats messages that the host already has.
    if (this.offersRematch) return;
    if (message.say === "move") return this.game.perform((state) => this.adopt(message.event, state));
    if (message.say === "refused") throw new Refusal("network", `it gave up, saying: ${message.reason}`);
    if (message.say !== "bye" || !this.isComplete)
      throw new Refusal("network", `a guest cannot say "${message.say}" now`);
    this.log.dropSecrets();
    this.settle();
  }

  protected refuse({ message }: Refusal): void {
    this.tell({ type: "drop", why: `The guest was dropped: ${message}.` });
  }

  private relay(connection: Connection | undefined, event: GameEvent): void {
    connection?.send({ say: "event", event: this.outgoing(event) });
  }

  private adopt(move: object, state: GameState): Command | undefined {
    const event = this.incoming({ ...move, seq: state.seq + 1, at: undefined });
    // A move may have crossed with the end of the game, which is declared a moment after the last answer.
    const due = dueOf(state);
    if (due.type === "game.won" || (state.winner && event.type !== "fleet.revealed")) return undefined;
    if (senderOf(event, due) !== "p2") throw new Refusal("wrong-player", "a guest speaks only for p2");
    return { type: "adopt", event };
  }
}
