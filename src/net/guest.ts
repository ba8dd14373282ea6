import { isDeepStrictEqual } from "node:util";
import { type Due, dueIn } from "../core/due.ts";
import type { Draft, GameEvent, PeerMessage, Secrets } from "../core/events.ts";
import { whyNot } from "../core/legality.ts";
import { Refusal } from "../core/refusal.ts";
import type { LogFile } from "../log/log-file.ts";
import { Call, type Listener } from "./call.ts";
import { End, speakerOf } from "./end.ts";
import { dropSecrets, saveSecrets } from "./secrets.ts";

const REDIAL_MS = 500;

type Posted = Secrets["outbox"][number];

/**
 * The guest is p2. It asks the host for its moves, and logs what the host has logged.
 * Each move is on the guest's disk before it is sent, so the host cannot invent one, even across a crash.
 */
export class Guest extends End implements Listener {
  private call?: Call;
  private redial?: NodeJS.Timeout;
  /** The length of the host's log at the welcome. Moves wait until this one has caught up with it. */
  private target = Number.POSITIVE_INFINITY;
  private sent = new Set<Posted>();
  private outbox: Posted[];
  private lost = false;

  constructor(file: LogFile, events: readonly GameEvent[], secrets: Secrets, call?: Call) {
    super(file, events, secrets);
    this.outbox = secrets.outbox.filter(
      (move) => !events.slice(move.since).some((event) => this.isEchoOf(event, move)),
    );
    this.call = call;
    if (call) [call.listener, this.target] = [this, 0];
  }

  override start(): void {
    super.start();
    if (!this.call) this.drop("");
  }

  override isOurs(due: Due): boolean {
    const caughtUp = this.table.events.length >= this.target;
    const givingUp = !this.table.state.winner && this.awaits("game.won");
    return caughtUp && !givingUp && super.isOurs(due) && !this.awaits(due.type);
  }

  hear(message: PeerMessage | Refusal): void {
    const refusal = message instanceof Refusal ? message : this.take(message);
    if (refusal) {
      this.failure = new Refusal("network", `the game with the host cannot go on: ${refusal.message}`);
      this.call?.end(refusal.message);
      this.table.close();
      return;
    }
    this.post();
    if (this.table.events.length === this.target) this.table.nudge();
  }

  drop(why: string): void {
    if (this.table.closed) return;
    if (!this.lost)
      this.onNews(why ? "The connection dropped. Reconnecting…" : "Waiting for the host to come back…");
    this.lost = true;
    this.target = Number.POSITIVE_INFINITY;
    this.redial = setTimeout(
      () => {
        this.call = new Call(
          this.secrets,
          { name: this.table.state.players.p2.name, have: this.table.events.length },
          this,
        );
      },
      why ? REDIAL_MS : 0,
    );
  }

  override async close(): Promise<void> {
    await super.close();
    clearTimeout(this.redial);
    if (this.complete) {
      this.call?.send({ say: "bye" });
      dropSecrets(this.file.path);
    }
    this.call?.end();
  }

  protected submit(draft: Draft): void {
    this.outbox.push({ since: this.table.events.length, event: { ...draft } });
    saveSecrets(this.file.path, { ...this.secrets, outbox: this.outbox });
    this.post();
  }

  protected override repeatsHint(draft: Draft): boolean {
    return super.repeatsHint(draft) || (draft.type === "hint.taken" && this.awaits(draft.type));
  }

  /** Whether a move of this type has yet to come back from the host. */
  private awaits(type: string): boolean {
    return this.outbox.some(({ event }) => event.type === type);
  }

  private post(): void {
    if (this.table.events.length < this.target) return;
    for (const move of this.outbox.filter((each) => !this.sent.has(each))) {
      this.sent.add(move);
      this.call?.send({ say: "move", event: this.outgoing(move.event as unknown as GameEvent) });
    }
  }

  private take(message: PeerMessage): Refusal | undefined {
    if (message.say === "refused") return new Refusal("network", message.reason);
    if (message.say === "event") return this.log(message.event);
    if (message.say !== "welcome") return new Refusal("network", `a host cannot say "${message.say}"`);
    [this.target, this.sent, this.lost] = [message.have, new Set(), false];
    this.onNews("Connected to the host.");
    this.countDown();
    return undefined;
  }

  private log(value: unknown): Refusal | undefined {
    const { state } = this.table;
    const echo = this.incoming(value);
    if (echo instanceof Refusal) return echo;
    const own = speakerOf(echo, dueIn(state)) === "p2";
    const move = own ? this.outbox.find((each) => this.isEchoOf(echo, each)) : undefined;
    if (own && !move)
      return new Refusal(
        "cheating",
        `it logged a ${echo.type} in your name, as event ${echo.seq}, that you never sent`,
      );
    // The guest's own copy has what the host may not see.
    const event = (move ? { seq: echo.seq, ...move.event, at: echo.at } : echo) as GameEvent;
    const refusal = whyNot(state, event);
    if (refusal) return refusal;
    this.outbox = this.outbox.filter((each) => each !== move);
    this.table.record(event);
    return undefined;
  }

  private isEchoOf(event: GameEvent, move: Posted): boolean {
    const { seq, at, ...said } = this.outgoing(event);
    return isDeepStrictEqual(said, this.outgoing(move.event as unknown as GameEvent));
  }
}
