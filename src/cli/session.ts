import { enemyOf } from "../core/events.ts";
import { playGame, type Seats } from "../play/referee.ts";
import type { Debugger } from "../replay/debugger.ts";
import type { Display } from "../ui/display.ts";
import type { GameUi } from "../ui/game-ui.ts";
import { person } from "../ui/person.ts";
import { warn } from "../ui/text/output.ts";
import { openDebugger } from "./debugging.ts";
import { openDisplay } from "./display.ts";
import { forkedMatch, type Match, newMatch, type SeatFlags } from "./match.ts";
import { readyAgent } from "./opponent.ts";
import { shellPath } from "./shell-path.ts";

export interface SessionFlags extends SeatFlags {
  readonly plain?: boolean;
  readonly place?: boolean;
}

/** A person's sitting at the terminal, in which games, replays and forks lead into one another. */
export class Session {
  private match?: Match;

  private constructor(
    readonly display: Display,
    private readonly flags: SessionFlags,
  ) {}

  static async run(flags: SessionFlags, sitting: (session: Session) => Promise<unknown>): Promise<void> {
    const session = new Session(await openDisplay(flags.plain), flags);
    // However the process ends, this comes after the terminal is restored.
    process.on("exit", () => session.farewell());
    // In line mode Ctrl-C arrives as a signal, and it is a quit like any other.
    process.prependListener("SIGINT", () => process.exit(0));
    try {
      await sitting(session);
    } finally {
      session.display.close();
      await session.match?.opponent.close?.();
    }
  }

  async play(match: Match): Promise<void> {
    const { file, table, you, opponent } = match;
    if (this.match?.opponent !== opponent) await this.match?.opponent.close?.();
    this.match = match;
    await opponent.wake?.();
    const ui = this.display.game(table, you, {
      leave: () => table.close(),
      resign: () => table.record({ type: "game.won", player: enemyOf(you), reason: "resigned" }),
    });
    await playGame(table, {
      [you]: person(ui, table, you, !!this.flags.place),
      [enemyOf(you)]: opponent,
    } as Seats);
    file.close();
    await this.afterGame(ui, match);
  }

  /** Resolves to whether the debugger was simply closed, and not left for a fork or with Ctrl-C. */
  async replay(replay: Debugger, flags: SeatFlags = this.flags): Promise<boolean> {
    const ending = await this.display.replay(replay);
    if (ending === "forked")
      await this.play(await forkedMatch(replay.options.file, replay.events, replay.cursor, flags));
    return ending === "closed";
  }

  private async afterGame(ui: GameUi, { file, table, you, opponent }: Match): Promise<void> {
    let sequel = table.state.winner ? await ui.conclude() : ui.parting;
    const flags = { opponent: this.flags.opponent, timeout: this.flags.timeout };
    while (sequel?.wish === "replay" && (await this.replay(openDebugger(file.path, flags), flags)))
      sequel = await ui.conclude();
    if (sequel?.wish !== "rematch") return;
    const { rules, first } = table.state;
    await this.play(
      newMatch(
        { rules, first: first === you ? "p1" : "p2" },
        sequel.opponent ? await readyAgent(sequel.opponent) : opponent,
      ),
    );
  }

  private farewell(): void {
    if (!this.match) return;
    const { file, table, you } = this.match;
    const path = shellPath(file.path);
    const place = this.flags.place && !table.state.sides[you].placed ? " --place" : "";
    warn(
      `The game is saved. ${table.state.winner ? `To step through it: battle replay ${path}` : `To go on: battle resume ${path}${place}`}`,
    );
  }
}
