import type { FlowEvent } from "../../../machines/flow.ts";
import { cheats, OPPONENTS, ROSTER } from "../../agents/roster.ts";
import { enemyOf, type Ship } from "../../core/events.ts";
import { clamp } from "../../core/numbers.ts";
import { Refusal } from "../../core/refusal.ts";
import { formatSquare, parseSquare, type Square, squareOf } from "../../core/square.ts";
import { isToShoot } from "../../log/due.ts";
import type { Odds } from "../../odds/odds.ts";
import { Grading } from "../../replay/grading.ts";
import type { Choice, GameScreens } from "../display.ts";
import { type Line, STYLE, tabulated } from "../line.ts";
import { leavesGame, wordIn } from "../orders.ts";
import type { News, PlayPresenter } from "../play-presenter.ts";
import { playerScene } from "../scene.ts";
import { TypedLines } from "../typed-lines.ts";
import { verdictOn } from "../verdict.ts";
import { rulesInWords } from "../words.ts";
import { Bulletin, type Message } from "./bulletin.ts";
import { endingMessages } from "./ending.ts";
import { helpLines } from "./game-help.ts";
import { gamePanel } from "./game-panel.ts";
import { layOut } from "./layout.ts";
import { MapPanes, type MapView } from "./map-panes.ts";
import { MenuStage } from "./menu-stage.ts";
import type { Key, Pane, Size, Stage } from "./pane.ts";
import { PlacingStage } from "./placing-stage.ts";
import { reviewOverlay } from "./review-overlay.ts";
import type { Terminal } from "./terminal.ts";
import { ARROWS, edited, footer, type KeyHint, overlay, promptLine } from "./widgets.ts";

const PLAYING_HINTS: readonly KeyHint[] = [
  ["A7, arrows, click", "aim"],
  ["Enter", "fire"],
  ["hint", "odds"],
  ["?", "help"],
  ["q", "quit"],
];
const ENDED_HINTS: readonly KeyHint[] = [
  ["o", "other opponent"],
  ["r", "rematch"],
  ["v", "review"],
  ["d", "replay"],
  ["q", "quit"],
];
const RADAR = 1;

/** A game on the full screen. */
export class GameStage implements GameScreens, Stage {
  private readonly bulletin: Bulletin;
  private readonly maps = new MapPanes();
  private readonly orders = new TypedLines();
  private verdict?: Message;
  private cursor: Square;
  private typed = "";
  private page?: "help" | "review";
  private heat?: Odds["odds"];
  private grading?: Grading;
  /** Until the end screen is up, the way out is to leave the game. */
  private depart = (next: FlowEvent): void => this.game.leave(next);

  constructor(
    private readonly terminal: Terminal,
    private readonly game: PlayPresenter,
  ) {
    const { state, you } = game;
    this.bulletin = new Bulletin(game);
    this.cursor = squareOf(state.sides[you].lastShots.at(-1) ?? "A1");
    const warning = cheats(state.players[enemyOf(you)].agent)
      ? " This opponent cheats: it can see your fleet."
      : "";
    this.bulletin.advise({
      text: `${state.turn ? "Welcome back." : rulesInWords(state.rules)}${warning}`,
      style: STYLE.plain,
    });
    game.onNews = (news) => this.note(news);
    terminal.show(this);
  }

  place(): Promise<void> {
    const { game, terminal } = this;
    const arranged = new Promise<Ship[]>((resolve) => {
      const done = (ships: Ship[]): void => {
        terminal.show(this);
        resolve(ships);
      };
      terminal.show(new PlacingStage(game.state.rules, game.drawFleet, done, () => game.leave()));
    });
    return game.place(arranged);
  }

  play(): Promise<void> {
    this.terminal.show(this);
    return this.game.takeOrders(this.orders);
  }

  async end(): Promise<FlowEvent> {
    if (this.game.isRemote) this.verdict = verdictOn(this.game.events);
    this.grading ??= new Grading(this.game.events);
    this.grading.start(this.terminal.redraw);
    this.terminal.show(this);
    const next = await new Promise<FlowEvent>((resolve) => {
      this.depart = resolve;
    });
    this.grading.stop();
    return next;
  }

  interrupt(): void {
    // Shots that came in the same paste go first.
    setImmediate(() => this.depart({ type: "quit" }));
  }

  press(key: Key): void {
    const { page } = this;
    this.page = undefined;
    if (page === "help" && key.name === "o" && !this.game.isRemote) this.chooseOpponent();
    else if (page) return;
    else if (key.name === "?" || key.name === "f1") this.page = "help";
    else if (ARROWS[key.name]) this.aimBy(ARROWS[key.name]);
    else if (this.game.state.winner) this.pressAfterGame(key);
    else if (key.name === "enter") this.enter(this.typed.trim() || formatSquare(this.cursor));
    else this.type(edited(this.typed, key) ?? this.typed);
  }

  click(x: number, y: number): void {
    const square = this.maps.squareAt(RADAR, x, y);
    if (this.page) this.page = undefined;
    else if (square && !this.game.state.winner) {
      this.cursor = square;
      this.enter(formatSquare(square));
    }
  }

  draw(size: Size): Pane[] {
    const { state: game, events, you, narrator } = this.game;
    const { cursor } = this;
    const scene = playerScene(game, you);
    const layout = layOut(size, game.rules, { rowsBelow: 7, columnsBeside: 26 });
    const incoming = scene[0].marked.at(-1);
    const views: MapView[] = [
      { ...scene[0], focus: incoming ? squareOf(incoming) : cursor },
      { ...scene[RADAR], focus: cursor, cursor: game.winner ? undefined : cursor, heat: this.heat },
    ];
    return [
      ...this.maps.draw(layout, views),
      ...gamePanel({ game, events, you, narrator, scene, messages: this.messages() }, layout),
      footer(
        this.prompt(),
        game.winner ? ENDED_HINTS.slice(this.game.isRemote ? 2 : 0) : PLAYING_HINTS,
        size,
      ),
      ...(this.page ? [this.pageOverlay(size)] : []),
    ];
  }

  private pageOverlay(size: Size): Pane {
    if (this.page === "review" && this.grading) return reviewOverlay(this.grading, this.game.narrator, size);
    return overlay(
      "Help: any key closes it",
      helpLines(this.game.state, !this.game.isRemote, Math.min(68, size.width - 4)),
      size,
    );
  }

  private prompt(): Line {
    const { state } = this.game;
    if (state.winner) return [["Game over", STYLE.accent]];
    if (wordIn(this.typed) === "quit") return promptLine("Enter to quit:", this.typed);
    if (!isToShoot(state, this.game.you))
      return promptLine(`Waiting for ${this.game.narrator.name(enemyOf(this.game.you))}…`, this.typed);
    const salvo = state.rules.turns === "salvo" ? `, ${state.turn?.unfired} left` : "";
    return promptLine(`Fire at (${formatSquare(this.cursor)}${salvo}):`, this.typed);
  }

  private messages(): Message[] {
    if (!this.game.state.winner) return this.bulletin.messages;
    return [...endingMessages(this.game, this.grading), ...(this.verdict ? [this.verdict] : [])];
  }

  private note(news: News): void {
    if (news.kind === "event") {
      const { event } = news;
      // The odds are out of date with the next answer.
      if (event.type === "game.won" || (event.type === "shot.answered" && event.player !== this.game.you))
        this.heat = undefined;
      this.bulletin.note(event);
    } else if (news.kind === "hint") {
      this.heat = news.hint.odds?.odds;
      this.advise(news.hint.advice);
    } else if (news.kind === "help") this.page = "help";
    else if (news.kind === "advice") this.advise(news.text);
    else this.bulletin.connection = { text: news.text, style: STYLE.warning };
    this.terminal.redraw();
  }

  private advise(text: string): void {
    this.bulletin.advise({ text, style: STYLE.warning });
  }

  /** The cursor follows what is typed. */
  private type(typed: string): void {
    this.typed = typed;
    const square = parseSquare(typed, this.game.state.rules);
    if (!(square instanceof Refusal)) this.cursor = square;
  }

  private aimBy(step: Square): void {
    const { rows, columns } = this.game.state.rules;
    this.typed = "";
    this.cursor = {
      row: clamp(this.cursor.row + step.row, 0, rows - 1),
      column: clamp(this.cursor.column + step.column, 0, columns - 1),
    };
  }

  private enter(order: string): void {
    const { isRemote, state, you } = this.game;
    this.typed = "";
    // A person on another machine may think for long, and a shot should not go off unwatched after that.
    const early = isRemote && !isToShoot(state, you) && !leavesGame(order) && wordIn(order) !== "help";
    if (early) this.advise("It is not your turn yet.");
    else this.orders.put(order);
  }

  private pressAfterGame({ name }: Key): void {
    if (name === "q") this.interrupt();
    else if (name === "r" && !this.game.isRemote) this.depart({ type: "rematch" });
    else if (name === "d") this.depart({ type: "replay" });
    else if (name === "v") this.page = "review";
    else if (name === "o" && !this.game.isRemote) this.chooseOpponent();
  }

  private chooseOpponent(): void {
    const items = tabulated(OPPONENTS.map((name) => [[name, STYLE.strong], ROSTER[name]]));
    const done = (choice?: Choice): void => {
      this.terminal.show(this);
      if (choice) this.depart({ type: "rematch", opponent: OPPONENTS[choice.index] });
    };
    this.terminal.show(
      new MenuStage({ title: "A new game against", items, hints: [["Enter", "play"]] }, done, this),
    );
  }
}
