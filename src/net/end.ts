import { commitTo } from "../core/commitment.ts";
import { type Due, dueIn } from "../core/due.ts";
import { type Draft, enemyOf, type GameEvent, type Player, type Secrets } from "../core/events.ts";
import { Refusal } from "../core/refusal.ts";
import { seenBy } from "../core/view.ts";
import type { LogFile } from "../log/log-file.ts";
import { validateEvent } from "../log/validate.ts";
import type { Link } from "../play/link.ts";
import { secureChance } from "../play/secure-chance.ts";
import { Table } from "../play/table.ts";

/** How long after the win the other side has to reveal its fleet. */
const REVEAL_MS = 10_000;

/** One machine's end of a game between two. */
export abstract class End implements Link {
  readonly table: Table;
  readonly chance = secureChance;
  /** Told when the connection comes or goes. */
  onNews: (news: string) => void = () => {};
  /** Why the game cannot go on from here. */
  failure?: Refusal;
  private deadline?: NodeJS.Timeout;

  constructor(
    readonly file: LogFile,
    events: readonly GameEvent[],
    protected secrets: Secrets,
  ) {
    this.table = new Table(events, file, (draft) => {
      if (!this.repeatsHint(draft)) this.submit(this.sealed(draft));
    });
    this.table.watch((event) => (event.type === "game.won" || this.complete) && this.countDown());
  }

  get you(): Player {
    return this.secrets.you;
  }

  get seed(): number {
    return this.secrets.seed;
  }

  /** Starts listening to the other side. */
  start(): void {
    if (this.complete) this.countDown();
  }

  isOurs(due: Due): boolean {
    if ("players" in due) return due.players.includes(this.you);
    // The host alone starts turns and declares the winner.
    return due.type === "shot.fired" || due.type === "shot.answered"
      ? due.player === this.you
      : this.you === "p1";
  }

  reveal(): Draft {
    const ships = this.table.state.sides[this.you].ocean?.ships.map(({ size, square, direction }) => ({
      size,
      square,
      direction,
    }));
    return { type: "fleet.revealed", player: this.you, ships: ships ?? [], salt: this.secrets.salt };
  }

  async close(): Promise<void> {
    clearTimeout(this.deadline);
    this.table.close();
  }

  protected get complete(): boolean {
    return dueIn(this.table.state).type === "nothing";
  }

  /** A side that resumes for a late reveal calls this only once the other is back. */
  protected countDown(): void {
    if (this.table.state.winner) this.deadline ??= setTimeout(() => this.table.close(), REVEAL_MS);
  }

  /** The rules set no limit to hints, so without this one a peer could fill the disk. */
  protected repeatsHint({ type }: Draft): boolean {
    return type === "hint.taken" && this.justHinted;
  }

  /** Gets one of this side's own moves into the log. */
  protected abstract submit(draft: Draft): void;

  /** What the other side may see of an event. */
  protected outgoing(event: GameEvent): Record<string, unknown> {
    return { ...seenBy(event, enemyOf(this.you)) };
  }

  /** An event from the other side, if it passes its schema, less anything that this side should not keep. */
  protected incoming(value: unknown): GameEvent | Refusal {
    const event = validateEvent(value);
    if (event instanceof Refusal) return event;
    if (event.type === "fleet.placed" && !event.commitment)
      return new Refusal("cheating", "a fleet must come with its commitment");
    if (event.type === "hint.taken" && this.justHinted)
      return new Refusal("network", "only one hint is logged for a shot");
    return seenBy(event, this.you);
  }

  private get justHinted(): boolean {
    return this.table.events.at(-1)?.type === "hint.taken";
  }

  private sealed(draft: Draft): Draft {
    return draft.type === "fleet.placed" && draft.ships
      ? { ...draft, commitment: commitTo(draft.ships, this.secrets.salt) }
      : draft;
  }
}

/** The player who alone may say this. Turns, and wins that the rules declare, are no one's. */
export function speakerOf(event: GameEvent, due: Due): Player | undefined {
  if (event.type === "game.started" || event.type === "turn.started") return undefined;
  if (event.type !== "game.won") return event.player;
  return due.type === "game.won" ? undefined : enemyOf(event.player);
}
