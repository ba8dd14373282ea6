import type { FlowEvent } from "../../../../machines/flow.ts";
import type { Choice, GameScreens } from "../../../app/display.ts";
import { playerScene } from "../../../app/maps/scene.ts";
import { Aim } from "../../../app/play/aim.ts";
import { dailyRace, expertsWaters } from "../../../app/play/daily-race.ts";
import { Bulletin } from "../../../app/play/message-log.ts";
import { squaresIn, wordIn } from "../../../app/play/orders.ts";
import type { News, PlayPresenter } from "../../../app/play/play-presenter.ts";
import { resultOf } from "../../../app/play/result.ts";
import { TypedLines } from "../../../app/play/typed-lines.ts";
import { type Line, STYLE, tabulated } from "../../../app/words/line.ts";
import { Grading } from "../../../debugger/grading.ts";
import { formatSquare, type Square, squareOf, stepped } from "../../../game/board/square.ts";
import { isToShoot } from "../../../game/due.ts";
import { enemyOf, type Ship } from "../../../game/events.ts";
import { Refusal } from "../../../game/refusal.ts";
import { isSalvo } from "../../../game/turns.ts";
import { OPPONENTS, ROSTER } from "../../../players/roster.ts";
import { helpOverlay, playingKeys } from "../game-help.ts";
import { gamePanel } from "../game-panel.ts";
import { layOut } from "../layout.ts";
import { MapPanes, type MapView } from "../map-panes.ts";
import type { Key, Pane, Size, Stage } from "../pane.ts";
import { racePane } from "../race-pane.ts";
import type { Terminal } from "../terminal.ts";
import { ARROWS, appended, edited, footer, type KeyHint, promptLine, QUIT_PROMPT } from "../widgets.ts";
import { CurtainStage } from "./curtain-stage.ts";
import { MenuStage } from "./menu-stage.ts";
import { PlacingStage } from "./placing-stage.ts";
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
const RADAR = 1;
/** How long the row and column of the enemy's shot stay lit. */
const FLASH_MS = 700;

/** A game on the full screen. */
export class GameStage implements GameScreens, Stage {
  private readonly bulletin: Bulletin;
  private readonly maps = new MapPanes();
  private readonly orders = new TypedLines();
  private cursor: Square = { row: 0, column: 0 };
  private typed = "";
  private page?: "help";
  private flash?: ReturnType<typeof setTimeout>;
  private grading?: Grading;
  /** Until the end screen is up, the way out is to leave the game. */
  private depart = (next: FlowEvent): void => void this.game.leave(next);

  constructor(
    private readonly terminal: Terminal,
    private readonly game: PlayPresenter,
  ) {
    this.bulletin = new Bulletin(game);
    game.aim = new Aim(true);
    game.onNews = (news) => this.note(news);
    this.takeSeat();
    terminal.show(game.sharesScreen ? new CurtainStage(game, this.orders) : this);
  }

  place(): Promise<void> {
    const { game, terminal } = this;
    const [{ title }] = playerScene(game.state, game.you);
    const arranged = new Promise<Ship[]>((resolve) => {
      const done = (ships: Ship[]): void => {
        terminal.show(this);
        resolve(ships);
      };
      terminal.show(new PlacingStage(game.state.rules, game.drawFleet, done, this.depart, title));
    });
    return game.place(arranged);
  }

  async curtain(): Promise<void> {
    this.terminal.show(new CurtainStage(this.game, this.orders));
    await this.game.waitBehindCurtain(this.orders);
    this.takeSeat();
  }

  play(): Promise<void> {
    // Of two people, no one has the screen until the curtain is lifted.
    if (this.game.isInSight) this.terminal.show(this);
    return this.game.takeOrders(this.orders, this.terminal.redraw);
  }

  async end(): Promise<FlowEvent> {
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
    const { page, game, typed } = this;
    this.page = undefined;
    if (page === "help" && key.name === "o" && this.offersOthers) this.chooseOpponent();
    else if (page) return;
    else if (key.name === "?" || key.name === "f1") this.page = "help";
    else if (key.name === "escape" && !typed) this.depart({ type: "home" });
    else if (ARROWS[key.name]) this.aimBy(ARROWS[key.name]);
    else if (game.state.winner) this.pressAfterGame(key);
    else if (key.name === "backspace" && !typed && game.aim.squares.length > 0) this.enter("undo");
    else if (key.name !== "enter") this.type(edited(typed, key) ?? typed);
    else if (typed.trim()) this.enter(typed.trim());
    else this.choose(this.cursor);
  }

  paste(text: string): void {
    if (!this.page && !this.game.state.winner) this.type(appended(this.typed, text));
  }

  click(x: number, y: number): void {
    const square = this.maps.squareAt(RADAR, x, y);
    if (this.page) this.page = undefined;
    else if (square && !this.game.state.winner) this.choose(square);
  }

  draw(size: Size): Pane[] {
    const { game, cursor, grading } = this;
    const { state, you, daily } = game;
    const scene = playerScene(state, you);
    const layout = layOut(size, state.rules, { rowsBelow: 7, columnsBeside: 26 });
    const incoming = scene[0].marked.map(squareOf).at(-1);
    const views: MapView[] = [
      {
        ...(daily && state.winner ? expertsWaters(state.rules, daily, scene[1]) : scene[0]),
        focus: incoming ?? cursor,
        flash: this.flash && incoming,
      },
      {
        ...scene[RADAR],
        focus: cursor,
        cursor: state.winner ? undefined : cursor,
        aimed: game.aim.squares,
        heat: this.bulletin.heat,
        tone: isToShoot(state, you) ? STYLE.accent : undefined,
      },
    ];
    const result = state.winner ? resultOf(game, grading) : undefined;
    const [own, radar] = this.maps.draw(layout, views);
    return [
      daily && !state.winner ? racePane(dailyRace(game.events, daily), layout.maps[0]) : own,
      radar,
      ...gamePanel({ game, scene, messages: this.bulletin.messages, result }, layout),
      footer(this.prompt(), result ? this.endingHints() : this.offered(PLAYING_HINTS), size),
      ...(this.page ? [this.pageOverlay(size)] : []),
    ];
  }

  private get offersOthers(): boolean {
    return !this.game.isRemote && !this.game.sharesScreen && !this.game.daily;
  }

  private offered(keys: readonly KeyHint[]): KeyHint[] {
    return keys.filter(([key]) => key !== "hint" || this.game.allowsHints);
  }

  private endingHints(): KeyHint[] {
    return [
      ...(this.offersOthers ? [["o", "opponent"] as const] : []),
      ...(this.game.offersRematch ? [["r", "rematch"] as const] : []),
      ["v", "review"],
      ["d", "replay"],
      ["Esc", "menu"],
      ["q", "quit"],
    ];
  }

  private pageOverlay(size: Size): Pane {
    const { state } = this.game;
    return helpOverlay(this.offered(playingKeys(state.rules, this.offersOthers)), state.rules, size);
  }

  private prompt(): Line {
    const { state, you, narrator, aim } = this.game;
    if (state.winner) return [["Game over", STYLE.accent]];
    if (wordIn(this.typed) === "quit") return promptLine(QUIT_PROMPT, this.typed);
    if (!isToShoot(state, you)) return promptLine(`Waiting for ${narrator.name(enemyOf(you))}…`, this.typed);
    const salvo = isSalvo(state.rules) ? `, ${aim.left(state)} left` : "";
    return promptLine(`Fire at (${formatSquare(this.cursor)}${salvo}):`, this.typed);
  }

  /** The cursor goes back to where this player last fired. */
  private takeSeat(): void {
    const { state, you } = this.game;
    this.cursor = squareOf(state.sides[you].lastShots.at(-1) ?? "A1");
    this.typed = "";
  }

  private note(news: News): void {
    this.bulletin.hear(news);
    if (news.kind === "help") this.page = "help";
    if (news.kind === "your turn") this.terminal.ring();
    if (news.kind === "event" && news.event.type === "shot.answered" && news.event.player === this.game.you)
      this.startFlash();
    if (news.kind === "event" && !this.game.state.winner) this.terminal.keepUp();
    this.terminal.redraw();
  }

  private startFlash(): void {
    clearTimeout(this.flash);
    this.flash = setTimeout(() => {
      this.flash = undefined;
      this.terminal.redraw();
    }, FLASH_MS).unref();
  }

  /** The cursor follows what is typed. */
  private type(typed: string): void {
    this.typed = typed;
    const squares = squaresIn(typed, this.game.state.rules);
    if (!(squares instanceof Refusal)) this.cursor = squares[squares.length - 1];
  }

  private aimBy(step: Square): void {
    this.typed = "";
    this.cursor = stepped(this.cursor, step, this.game.state.rules);
  }

  /** Choosing a square of the salvo again takes it back. */
  private choose(square: Square): void {
    const [{ aim }, name] = [this.game, formatSquare(square)];
    this.cursor = square;
    if (aim.squares.includes(name)) this.bulletin.advise(aim.takeBack(name));
    else this.enter(name);
  }

  private enter(order: string): void {
    this.typed = "";
    if (!this.bulletin.turnsAway(order)) this.orders.put(order);
  }

  private pressAfterGame({ name }: Key): void {
    if (name === "q") this.interrupt();
    else if (name === "r" && this.game.offersRematch) this.depart({ type: "rematch" });
    else if (name === "d" && this.grading) this.depart({ type: "replay" });
    else if (name === "v" && this.grading) this.showReview(this.grading);
    else if (name === "o" && this.offersOthers) this.chooseOpponent();
  }

  private showReview(grading: Grading): void {
    const { terminal, game } = this;
    const [close, quit] = [(): void => terminal.show(this), (): void => this.interrupt()];
    terminal.show(new ReviewStage({ grading, events: game.events, you: game.narrator.you, close, quit }));
  }

  private chooseOpponent(): void {
    const items = tabulated(OPPONENTS.map((name) => [[name, STYLE.strong], ROSTER[name]]));
    const done = (choice: Choice): void => {
      this.terminal.show(this);
      if (choice.key === "quit") this.interrupt();
      else if (choice.key === "enter") this.depart({ type: "rematch", opponent: OPPONENTS[choice.index] });
    };
    this.terminal.show(
      new MenuStage({ title: "A new game against", items, hints: [["Enter", "play"]] }, done, this),
    );
  }
}
