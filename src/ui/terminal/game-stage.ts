import { cheats, OPPONENTS, ROSTER } from "../../agents/roster.ts";
import { isToShoot } from "../../core/due.ts";
import { enemyOf, type GameEvent, type Player, type Ship } from "../../core/events.ts";
import { clamp } from "../../core/numbers.ts";
import { Refusal } from "../../core/refusal.ts";
import { formatSquare, parseSquare, type Square, squareOf } from "../../core/square.ts";
import type { Odds } from "../../odds/odds.ts";
import type { Table } from "../../play/table.ts";
import { Grading } from "../../replay/grading.ts";
import type { Choice } from "../display.ts";
import type { Controls, GameUi, Sequel } from "../game-ui.ts";
import type { Hint } from "../hint.ts";
import { Inbox } from "../inbox.ts";
import { type Line, STYLE, tabulated } from "../line.ts";
import { wordIn } from "../orders.ts";
import { playerScene } from "../scene.ts";
import { verdictOn } from "../verdict.ts";
import { Narrator, rulesInWords } from "../words.ts";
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
export class GameStage implements GameUi, Stage {
  private readonly narrator: Narrator;
  private readonly bulletin: Bulletin;
  private readonly maps = new MapPanes();
  private readonly orders = new Inbox<string>();
  private readonly sequels = new Inbox<Sequel>();
  parting?: Sequel;
  /** Against another machine there is no rematch, and no shooting ahead of one's turn. */
  private readonly remote: boolean;
  private verdict?: Message;
  private cursor: Square;
  private typed = "";
  private page?: "help" | "review";
  private heat?: Odds["odds"];
  private grading?: Grading;

  constructor(
    private readonly terminal: Terminal,
    private readonly table: Table,
    private readonly you: Player,
    private readonly controls: Controls,
  ) {
    const { state } = table;
    this.narrator = new Narrator(state, you);
    this.bulletin = new Bulletin(this.narrator, you);
    this.cursor = squareOf(state.sides[you].lastShots.at(-1) ?? "A1");
    const warning = cheats(state.players[enemyOf(you)].agent)
      ? " This opponent cheats: it can see your fleet."
      : "";
    this.bulletin.advise({
      text: `${state.turn ? "Welcome back." : rulesInWords(state.rules)}${warning}`,
      style: STYLE.plain,
    });
    this.remote = state.players[enemyOf(you)].agent === "remote";
    table.watch((event) => this.note(event));
    terminal.show(this);
  }

  arrange(draw: () => Ship[]): Promise<Ship[]> {
    return new Promise((resolve) => {
      const done = (ships: Ship[]): void => {
        this.terminal.show(this);
        resolve(ships);
      };
      this.terminal.show(new PlacingStage(this.table.state.rules, draw, done, this.controls.leave));
    });
  }

  nextOrder(): Promise<string> {
    return this.orders.take();
  }

  advise(text: string): void {
    this.bulletin.advise({ text, style: STYLE.warning });
    this.terminal.redraw();
  }

  announce(text: string): void {
    this.bulletin.connection = { text, style: STYLE.warning };
    this.terminal.redraw();
  }

  showHint({ odds, advice }: Hint): void {
    this.heat = odds?.odds;
    this.advise(advice);
  }

  async conclude(): Promise<Sequel> {
    if (this.remote) this.verdict = verdictOn(this.table.events);
    this.grading ??= new Grading(this.table.events);
    this.grading.start(this.terminal.redraw);
    this.terminal.show(this);
    const sequel = await this.sequels.take();
    this.grading.stop();
    return sequel;
  }

  interrupt(): void {
    this.depart({ wish: "quit" });
  }

  press(key: Key): void {
    const { page } = this;
    this.page = undefined;
    if (page === "help" && key.name === "o" && !this.remote) this.chooseOpponent();
    else if (page) return;
    else if (key.name === "?" || key.name === "f1") this.page = "help";
    else if (ARROWS[key.name]) this.aimBy(ARROWS[key.name]);
    else if (this.table.state.winner) this.pressAfterGame(key);
    else if (key.name === "enter") this.enter(this.typed.trim() || formatSquare(this.cursor));
    else this.type(edited(this.typed, key) ?? this.typed);
  }

  click(x: number, y: number): void {
    const square = this.maps.squareAt(RADAR, x, y);
    if (this.page) this.page = undefined;
    else if (square && !this.table.state.winner) {
      this.cursor = square;
      this.enter(formatSquare(square));
    }
  }

  draw(size: Size): Pane[] {
    const { state: game, events } = this.table;
    const { you, narrator, cursor } = this;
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
      footer(this.prompt(), game.winner ? ENDED_HINTS.slice(this.remote ? 2 : 0) : PLAYING_HINTS, size),
      ...(this.page ? [this.pageOverlay(size)] : []),
    ];
  }

  private pageOverlay(size: Size): Pane {
    if (this.page === "review" && this.grading) return reviewOverlay(this.grading, this.narrator, size);
    return overlay(
      "Help: any key closes it",
      helpLines(this.table.state, !this.remote, Math.min(68, size.width - 4)),
      size,
    );
  }

  private prompt(): Line {
    const { state } = this.table;
    if (state.winner) return [["Game over", STYLE.accent]];
    if (wordIn(this.typed) === "quit") return promptLine("Enter to quit:", this.typed);
    if (!isToShoot(state, this.you))
      return promptLine(`Waiting for ${this.narrator.name(enemyOf(this.you))}…`, this.typed);
    const salvo = state.rules.turns === "salvo" ? `, ${state.turn?.unfired} left` : "";
    return promptLine(`Fire at (${formatSquare(this.cursor)}${salvo}):`, this.typed);
  }

  private messages(): Message[] {
    if (!this.table.state.winner) return this.bulletin.messages;
    return [
      ...endingMessages(this.table, this.you, this.narrator, this.grading),
      ...(this.verdict ? [this.verdict] : []),
    ];
  }

  private note(event: GameEvent): void {
    // The odds are out of date with the next answer.
    if (event.type === "game.won" || (event.type === "shot.answered" && event.player !== this.you))
      this.heat = undefined;
    this.bulletin.note(event);
    this.terminal.redraw();
  }

  /** The cursor follows what is typed. */
  private type(typed: string): void {
    this.typed = typed;
    const square = parseSquare(typed, this.table.state.rules);
    if (!(square instanceof Refusal)) this.cursor = square;
  }

  private aimBy(step: Square): void {
    const { rows, columns } = this.table.state.rules;
    this.typed = "";
    this.cursor = {
      row: clamp(this.cursor.row + step.row, 0, rows - 1),
      column: clamp(this.cursor.column + step.column, 0, columns - 1),
    };
  }

  private enter(order: string): void {
    const word = wordIn(order);
    this.typed = "";
    if (word === "quit") this.interrupt();
    else if (word === "help") this.page = "help";
    else if (word === "resign") this.controls.resign();
    else if (this.remote && !isToShoot(this.table.state, this.you)) this.advise("It is not your turn yet.");
    else this.orders.put(order);
  }

  private pressAfterGame({ name }: Key): void {
    if (name === "q") this.interrupt();
    else if (name === "r" && !this.remote) this.sequels.put({ wish: "rematch" });
    else if (name === "d") this.sequels.put({ wish: "replay" });
    else if (name === "v") this.page = "review";
    else if (name === "o" && !this.remote) this.chooseOpponent();
  }

  private chooseOpponent(): void {
    const items = tabulated(OPPONENTS.map((name) => [[name, STYLE.strong], ROSTER[name]]));
    const done = (choice?: Choice): void => {
      this.terminal.show(this);
      if (choice) this.depart({ wish: "rematch", opponent: OPPONENTS[choice.index] });
    };
    this.terminal.show(
      new MenuStage({ title: "A new game against", items, hints: [["Enter", "play"]] }, done, this),
    );
  }

  private depart(sequel: Sequel): void {
    this.parting = sequel;
    this.sequels.put(sequel);
    this.controls.leave();
  }
}
