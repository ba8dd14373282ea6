import type { BoardsView, CurtainView, GameScreen, GameView, PlacingView } from "../../app/play/game-view.ts";
import { endsGame, intentIn } from "../../app/play/intents.ts";
import type { News } from "../../app/play/message-log.ts";
import { flowed, type Line } from "../../app/words/line.ts";
import { PERCENT_TITLE } from "../../app/words/odds-words.ts";
import { legend } from "../board.ts";
import { EndDialogue } from "./game-end.ts";
import { heatLines, sceneLines } from "./maps.ts";
import { clearScreen, outputWidth, print, ring, warn } from "./output.ts";
import { PlacingDialogue } from "./placing.ts";
import type { Prompt, Question } from "./prompt.ts";

/** How long a script's quit or resignation waits for the other side, whose move may yet end the game. Longer than a bot may think. */
const GRACE_MS = 2500;

/** A game as a dialogue, for pipes, scripts and screen readers. It reads a line only when the game is ready for one. */
export class GameDialogue {
  private newsTold: number;
  /** When the game last moved on. */
  private heardAt = Date.now();
  private phase?: GameView["phase"];
  /** How many shots had been answered when the maps were last printed. */
  private mapsAt?: number;
  private placing?: PlacingDialogue;
  private readonly end: EndDialogue;

  constructor(
    private readonly prompt: Prompt,
    private readonly screen: GameScreen,
  ) {
    const view = screen.view();
    const isBackFromReplay = view.phase === "ended";
    this.newsTold = isBackFromReplay ? view.news.length : 0;
    this.end = new EndDialogue(prompt, screen, GRACE_MS);
    if (!isBackFromReplay) print(...view.introduction, ...helpLines(view));
    screen.signal.addEventListener("abort", () => {
      const last = screen.view();
      this.tellNews(last);
      if (last.sharesScreen && !("result" in last && last.result)) clearScreen();
    });
    prompt.converse(screen, () => this.next(screen.view()));
  }

  /** Prints what is new, and says what to ask. */
  private next(view: GameView): Question | undefined {
    const isNew = view.phase !== this.phase;
    if (isNew || view.news.length > this.newsTold) this.heardAt = Date.now();
    this.phase = view.phase;
    this.tellNews(view);
    switch (view.phase) {
      case "curtain":
        return this.atCurtain(view, isNew);
      case "placing":
        return this.whilePlacing(view, isNew);
      case "aiming":
        return this.whileAiming(view);
      case "waiting":
        return this.whileWaiting(view);
      case "ended":
        return this.end.next(view, () => printMaps(view));
      case "agreeingRematch":
        if (isNew && view.isRemote) print("Rematch. Ctrl-C gives up.", view.status);
        return undefined;
      case "hinting":
      case "finishing":
        return undefined;
    }
  }

  private atCurtain({ recap, call, mayLift }: CurtainView, isNew: boolean): Question | undefined {
    if (isNew && clearScreen()) print(...recap);
    this.mapsAt = undefined;
    if (!mayLift && this.prompt.isScript) return undefined;
    // Only a bare Enter lifts it: a shot typed by the last player must not show the next one's fleet.
    const lift = (line: string): void =>
      void (line.trim() === "" && this.screen.send({ type: "liftCurtain" }));
    return { text: mayLift ? `\n${call.byKey}` : undefined, answer: (line) => this.obey(line, lift) };
  }

  private whilePlacing({ rules }: PlacingView, isNew: boolean): Question {
    if (isNew || !this.placing)
      this.placing = new PlacingDialogue(rules, (ships) => this.screen.send({ type: "place", ships }));
    const { placing } = this;
    return { text: placing.question, answer: (line) => this.obey(line, (typed) => placing.answer(typed)) };
  }

  private whileAiming(view: BoardsView): Question {
    if (this.mapsAt !== view.moves.length) printMaps(view);
    this.mapsAt = view.moves.length;
    const text = view.salvoLeft === undefined ? "Your shot:" : `Your shot (${view.salvoLeft} left):`;
    return { text, answer: (line) => this.obey(line) };
  }

  /** A typed shot waits for the person's turn. Quitting and resigning do not wait. */
  private whileWaiting({ rules, missing }: BoardsView): Question | undefined {
    const { next, isScript, leavesLater } = this.prompt;
    const intent = typeof next === "string" ? intentIn(next, rules) : next;
    if (intent === undefined) return undefined;
    if (intent === null || typeof intent === "string" || endsGame(intent))
      return {
        delayMs: isScript ? Math.max(0, this.heardAt + GRACE_MS - Date.now()) : 0,
        answer: (line) => this.obey(line),
      };
    if (isScript && leavesLater && missing === "enemy") {
      print("The other side is away, so the rest of the input is not played.");
      this.screen.go({ type: "quit" });
    }
    return undefined;
  }

  /** Some words may be typed at any time. `otherwise` takes any other line, where that is no shot. */
  private obey(line: string | null, otherwise?: (line: string) => void): void {
    const { screen } = this;
    const intent = line === null ? "quit" : intentIn(line, screen.view().rules, true);
    if (intent === "quit") screen.go({ type: "quit" });
    else if (intent === "help") print(...helpLines(screen.view()));
    else if (otherwise && !endsGame(intent)) otherwise(line ?? "");
    else screen.send(intent);
  }

  private tellNews(view: GameView): void {
    for (const news of view.news.slice(this.newsTold)) this.tell(news, view);
    this.newsTold = view.news.length;
  }

  private tell({ kind, text, odds }: News, view: GameView): void {
    if (odds && "maps" in view) print(...heatLines(PERCENT_TITLE, view.maps[1].tiles, odds, view.rules));
    if (kind === "yourTurn") ring();
    else if (kind === "connection") this.prompt.interject(text);
    else if (kind === "notice") warn(text);
    else print(text);
  }
}

function helpLines({ rules, rulesInWords, howToType }: GameView): (string | Line)[] {
  return [rulesInWords, ...flowed(legend(rules.close), outputWidth()), ...howToType];
}

function printMaps({ maps, rules, race, result }: BoardsView): void {
  const shown = race && !result ? maps.slice(1) : maps;
  print("", ...sceneLines(shown, rules, outputWidth()), ...(race?.standing ? [race.standing] : []), "");
}
