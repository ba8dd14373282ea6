import { opponentMenu } from "../../../app/menus/opponents.ts";
import type { BoardsView, GameScreen } from "../../../app/play/game-view.ts";
import { ENDING_WORDS, intentIn } from "../../../app/play/intents.ts";
import type { GameEnding } from "../../../app/play/result.ts";
import { type Line, STYLE } from "../../../app/words/line.ts";
import { formatSquare, type Square, squareOf, stepped } from "../../../game/board/square.ts";
import type { Player } from "../../../game/events.ts";
import { isSalvo } from "../../../game/turns.ts";
import { helpOverlay, playingKeys } from "../game-help.ts";
import { gamePanel } from "../game-panel.ts";
import { layOut } from "../layout.ts";
import { MapPanes } from "../map-panes.ts";
import type { Key, Pane, PaneSize, Stage } from "../pane.ts";
import { racePane } from "../race-pane.ts";
import type { Terminal } from "../terminal.ts";
import { ARROWS, appended, edited, footer, type KeyHint, promptLine, QUIT_PROMPT } from "../widgets.ts";
import { menuOver } from "./menu.ts";
import { ReviewStage } from "./review-stage.ts";

const PLAYING_HINTS: readonly KeyHint[] = [
  ["click", "fire"],
  ["arrows", "aim"],
  ["A7 Enter", "fire"],
  ["hint", "odds"],
  ["Esc", "menu"],
  ["?", "help"],
  ["q", "quit"],
];
const ENDING_HINTS: readonly KeyHint[] = [
  ["o", "opponent"],
  ["r", "rematch"],
  ["v", "review"],
  ["d", "replay"],
  ["Esc", "menu"],
  ["q", "quit"],
];
const RADAR = 1;
/** How long the row and column of the enemy's shot stay lit. */
const FLASH_MS = 700;

/** Both maps of a game, during play and at its end. */
export class BoardsStage implements Stage {
  /** The review, or the list of opponents, while it is open. */
  cover?: Stage;
  private readonly maps = new MapPanes();
  private seat?: Player;
  private cursor: Square = { row: 0, column: 0 };
  private typed = "";
  private helping = false;
  private newsSeen: number;
  private flash?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly terminal: Terminal,
    private readonly screen: GameScreen,
  ) {
    this.newsSeen = screen.view().news.length;
  }

  press(key: Key): void {
    const { view, helping, typed, screen } = this;
    const { name } = key;
    this.helping = !helping && (name === "?" || name === "f1");
    if (helping && name === "o") this.chooseOpponent();
    else if (helping || this.helping) return;
    else if (name === "escape" && view.phase === "agreeingRematch") screen.send({ type: "cancelRematch" });
    else if (name === "escape" && !typed) screen.go({ type: "home" });
    else if (ARROWS[name]) this.aimAt(stepped(this.cursor, ARROWS[name], view.rules));
    else if (view.result) this.pressAfterGame(name, view.result);
    else if (name === "backspace" && !typed && view.phase === "aiming" && isSalvo(view.rules))
      screen.send({ type: "aim.undo" });
    else if (name !== "enter") this.type(edited(typed, key) ?? typed);
    else if (typed.trim()) this.enter(typed);
    else this.choose(this.cursor);
  }

  paste(text: string): void {
    if (!this.helping && !this.view.result) this.type(appended(this.typed, text));
  }

  click(x: number, y: number): void {
    const square = this.maps.squareAt(RADAR, x, y);
    if (this.helping) this.helping = false;
    else if (square && !this.view.result) this.choose(square);
  }

  interrupt(): void {
    this.afterShots(() => this.screen.go({ type: "quit" }));
  }

  draw(size: PaneSize): Pane[] {
    const { view, cursor } = this;
    const { rules, maps, race, result, offers } = view;
    this.markNews(view);
    const layout = layOut(size, rules, { rowsBelow: 7, columnsBeside: 26 });
    const incoming = race ? undefined : maps[0].marked.map(squareOf).at(-1);
    const [own, radar] = this.maps.draw(layout, [
      { ...maps[0], focus: incoming ?? cursor, flash: this.flash && incoming },
      {
        ...maps[RADAR],
        focus: cursor,
        cursor: result ? undefined : cursor,
        aimed: view.chosen,
        heat: view.odds?.odds,
        tone: view.isYourTurn ? STYLE.accent : undefined,
      },
    ]);
    const absent = [!offers.hint && "hint", !offers.rematch && "r", offers.opponents.length === 0 && "o"];
    const offered = (hints: readonly KeyHint[]): KeyHint[] => hints.filter(([key]) => !absent.includes(key));
    const hints =
      view.phase === "agreeingRematch"
        ? [["Esc", "give up"] as const]
        : result
          ? ENDING_HINTS
          : playingHints(view);
    return [
      race && !result ? racePane(race, layout.maps[0]) : own,
      radar,
      ...gamePanel(view, layout),
      footer(this.prompt(view), offered(hints), size),
      ...(this.helping
        ? [helpOverlay(offered(playingKeys(rules, offers.opponents.length > 0)), rules, size)]
        : []),
    ];
  }

  /** When the keyboard changes hands, the cursor goes back to where this player last fired. */
  private get view(): BoardsView {
    const view = this.screen.view() as BoardsView;
    if (view.you !== this.seat) this.aimAt(squareOf(view.maps[RADAR].marked.at(-1) ?? "A1"));
    this.seat = view.you;
    return view;
  }

  private prompt({ result, isYourTurn, status, salvoLeft, rules }: BoardsView): Line {
    if (result) return [[status, STYLE.accent]];
    if (intentIn(this.typed, rules) === "quit") return promptLine(QUIT_PROMPT, this.typed);
    const salvo = salvoLeft === undefined ? "" : `, ${salvoLeft} left`;
    return promptLine(isYourTurn ? `Fire at (${formatSquare(this.cursor)}${salvo}):` : status, this.typed);
  }

  private markNews({ news }: BoardsView): void {
    const kinds = news.slice(this.newsSeen).map(({ kind }) => kind);
    this.newsSeen = news.length;
    if (kinds.includes("yourTurn")) this.terminal.ring();
    if (!kinds.includes("incoming")) return;
    clearTimeout(this.flash);
    this.flash = setTimeout(() => {
      this.flash = undefined;
      this.terminal.redraw();
    }, FLASH_MS).unref();
  }

  /** The cursor follows what is typed. */
  private type(typed: string): void {
    const intent = intentIn(typed, this.view.rules);
    if (typeof intent === "object" && intent.type === "aim.choose")
      this.cursor = squareOf(intent.squares[intent.squares.length - 1]);
    this.typed = typed;
  }

  private aimAt(square: Square): void {
    [this.cursor, this.typed] = [square, ""];
  }

  private choose(square: Square): void {
    this.aimAt(square);
    this.screen.send({ type: "aim.toggle", square: formatSquare(square) });
  }

  private enter(typed: string): void {
    const intent = intentIn(typed, this.view.rules);
    this.typed = "";
    if (intent === "help") this.helping = true;
    else if (intent === "quit") this.interrupt();
    else if (intent.type === "resign") this.afterShots(() => this.screen.send(intent));
    else this.screen.send(intent);
  }

  /** Shots whose keys came in the same read go first. */
  private afterShots(leave: () => void): void {
    setImmediate(leave);
  }

  private pressAfterGame(name: string, { events }: GameEnding): void {
    const { screen } = this;
    if (name === "q") this.interrupt();
    else if (name === "r") screen.send({ type: "rematch" });
    else if (name === "d") screen.go({ type: "replay", file: this.view.file });
    else if (name === "o") this.chooseOpponent();
    else if (name === "v")
      this.cover = new ReviewStage({
        events,
        you: this.view.sharesScreen ? undefined : this.view.you,
        review: () => this.view.result?.review,
        progress: () => this.view.result?.progress ?? "",
        close: () => this.uncover(),
        quit: () => this.interrupt(),
      });
  }

  private chooseOpponent(): void {
    if (this.view.offers.opponents.length > 0)
      this.cover = menuOver(this.screen, opponentMenu(), () => this.uncover(), this);
  }

  private uncover(): void {
    this.cover = undefined;
  }
}

/** A narrow screen drops hints from the left, so this one goes before the last three. */
function playingHints({ ending }: BoardsView): readonly KeyHint[] {
  if (!ending) return PLAYING_HINTS;
  return PLAYING_HINTS.toSpliced(-3, 0, [ENDING_WORDS[ending], ending === "claim" ? "the win" : "no result"]);
}
