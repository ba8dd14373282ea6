import { dueIn } from "../core/due.ts";
import { enemyOf } from "../core/events.ts";
import type { End } from "../net/end.ts";
import { playGame } from "../play/referee.ts";
import type { Debugger } from "../replay/debugger.ts";
import type { Display } from "../ui/display.ts";
import type { GameUi, Sequel } from "../ui/game-ui.ts";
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

type Seated = Pick<Match, "file" | "table" | "you">;

/** A person's sitting at the terminal, in which games, replays and forks lead into one another. */
export class Session {
  private match?: Match;
  private latest?: Seated;

  private constructor(
    readonly display: Display,
    private readonly flags: SessionFlags,
  ) {}

  static async run(flags: SessionFlags, sitting: (session: Session) => Promise<unknown>): Promise<void> {
    const session = new Session(await openDisplay(flags.plain), flags);
    // However the process ends, this comes after the terminal is restored.
    process.on("exit", () => session.latest && warn(farewell(session.latest, flags.place)));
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
    const ui = this.attend(match);
    await playGame(table, {
      [you]: person(ui, table, you, !!this.flags.place),
      [enemyOf(you)]: opponent,
    });
    file.close();
    await this.afterGame(ui, match);
  }

  async playRemote(end: End): Promise<void> {
    const { file, table, you } = end;
    const ui = this.attend(end);
    end.onNews = (news) => ui.announce(news);
    end.start();
    await playGame(table, { [you]: person(ui, table, you, !!this.flags.place) }, { link: end });
    await end.close();
    file.close();
    if (table.state.winner) await this.conclude(ui, file.path);
  }

  /** Resolves to whether the debugger was simply closed, and not left for a fork or with Ctrl-C. */
  async replay(replay: Debugger, flags: SeatFlags = this.flags): Promise<boolean> {
    const ending = await this.display.replay(replay);
    if (ending === "forked")
      await this.play(await forkedMatch(replay.options.file, replay.events, replay.forkPoint, flags));
    return ending === "closed";
  }

  /** The end screen, which a replay comes back to. */
  private async conclude(ui: GameUi, path: string): Promise<Sequel> {
    const flags = { opponent: this.flags.opponent, timeout: this.flags.timeout };
    for (;;) {
      const sequel = await ui.conclude();
      if (sequel.wish !== "replay" || !(await this.replay(await openDebugger(path, flags), flags)))
        return sequel;
    }
  }

  private async afterGame(ui: GameUi, { file, table, you, opponent }: Match): Promise<void> {
    const sequel = table.state.winner ? await this.conclude(ui, file.path) : ui.parting;
    if (sequel?.wish !== "rematch") return;
    const { rules, first } = table.state;
    await this.play(
      newMatch(
        { rules, first: first === you ? "p1" : "p2" },
        sequel.opponent ? await readyAgent(sequel.opponent) : opponent,
      ),
    );
  }

  private attend(seated: Seated): GameUi {
    const { table, you } = seated;
    this.latest = seated;
    return this.display.game(table, you, {
      leave: () => table.close(),
      resign: () => table.submit({ type: "game.won", player: enemyOf(you), reason: "resigned" }),
    });
  }
}

export function farewell({ file, table, you }: Seated, placesByHand = false): string {
  const path = shellPath(file.path);
  if (dueIn(table.state).type === "nothing")
    return `The game is saved. To step through it: battle replay ${path}`;
  return `The game is saved. To go on: battle resume ${path}${placesByHand && !table.state.sides[you].placed ? " --place" : ""}`;
}
