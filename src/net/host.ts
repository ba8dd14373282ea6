import type { WebSocket } from "ws";
import { dueIn } from "../core/due.ts";
import type { Draft, GameEvent, Hello, PeerMessage, Secrets } from "../core/events.ts";
import { whyNot } from "../core/legality.ts";
import { Refusal } from "../core/refusal.ts";
import type { LogFile } from "../log/log-file.ts";
import type { Door, Keeper } from "./door.ts";
import { End, speakerOf } from "./end.ts";
import { dropSecrets, sameSecret, saveSecrets } from "./secrets.ts";
import { hangUp, keepAlive, PROTOCOL, parseMessage, send } from "./wire.ts";

/** The host is p1. It numbers every event, and sends the guest its view of each. */
export class Host extends End implements Keeper {
  private guest?: WebSocket;

  constructor(
    file: LogFile,
    events: readonly GameEvent[],
    secrets: Secrets,
    private readonly door: Door,
  ) {
    super(file, events, secrets);
    this.table.watch((event) => this.relay(event));
    door.keeper = this;
  }

  override start(): void {
    super.start();
    if (!this.guest) this.onNews("Waiting for the guest to come back…");
  }

  seatFor(token: string): "theirs" | "free" | "taken" {
    if (sameSecret(token, this.secrets.token)) return "theirs";
    // A guest who was lost before placing a fleet may have no log to come back with.
    return this.guest || this.table.state.sides.p2.placed ? "taken" : "free";
  }

  admit(socket: WebSocket, { token, have }: Hello): void {
    const { events } = this.table;
    if (have > events.length) {
      hangUp(socket, "your log is longer than the host's, so this is not the same game");
      return;
    }
    if (token !== this.secrets.token) {
      this.secrets = { ...this.secrets, token };
      saveSecrets(this.file.path, this.secrets);
    }
    hangUp(this.guest);
    this.guest = socket;
    keepAlive(socket);
    socket.on("message", (data) => this.hear(parseMessage(data)));
    socket.on("close", () => this.guest === socket && this.lose("The connection dropped."));
    send(socket, { say: "welcome", protocol: PROTOCOL, have: events.length });
    for (const event of events.slice(have)) this.relay(event);
    this.onNews("The guest is connected.");
    this.countDown();
  }

  /** A finished game stays open until the guest has all of it, or the time for that is up. */
  override async close(): Promise<void> {
    while (this.complete && !this.table.closed) await this.table.changed();
    await super.close();
    hangUp(this.guest);
    this.door.close();
  }

  protected submit(draft: Draft): void {
    this.table.record(draft);
  }

  private relay(event: GameEvent): void {
    send(this.guest, { say: "event", event: this.outgoing(event) });
  }

  private hear(message: PeerMessage | Refusal): void {
    const refusal = message instanceof Refusal ? message : this.take(message);
    if (!refusal) return;
    hangUp(this.guest, refusal.message);
    this.lose(`The guest was dropped: ${refusal.message}.`);
  }

  private take(message: PeerMessage): Refusal | undefined {
    const { state } = this.table;
    if (message.say === "bye" && this.complete) {
      dropSecrets(this.file.path);
      this.table.close();
      return undefined;
    }
    if (message.say === "refused") return new Refusal("network", `it gave up, saying: ${message.reason}`);
    if (message.say !== "move") return new Refusal("network", `a guest cannot say "${message.say}" now`);
    const event = this.incoming({ ...message.event, seq: state.seq + 1, at: undefined });
    if (event instanceof Refusal) return event;
    // A move may have crossed with the end of the game, which is declared a moment after the last answer.
    const due = dueIn(state);
    if (due.type === "game.won" || (state.winner && event.type !== "fleet.revealed")) return undefined;
    if (speakerOf(event, due) !== "p2") return new Refusal("wrong-player", "a guest speaks only for p2");
    const refusal = whyNot(state, event);
    if (!refusal) this.table.record(event);
    return refusal;
  }

  private lose(why: string): void {
    this.guest = undefined;
    if (!this.table.closed) this.onNews(`${why} Waiting for the guest to come back…`);
  }
}
