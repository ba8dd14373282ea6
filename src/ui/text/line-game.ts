import { cheats, isOpponent, OPPONENTS } from "../../agents/roster.ts";
import { enemyOf, type GameEvent, PLAYERS, type Player, type Ship } from "../../core/events.ts";
import { rangeOf } from "../../core/square.ts";
import type { Table } from "../../play/table.ts";
import { Grading } from "../../replay/grading.ts";
import { legend } from "../board.ts";
import type { Controls, GameUi, Sequel } from "../game-ui.ts";
import type { Hint } from "../hint.ts";
import { flowed } from "../line.ts";
import { wordIn } from "../orders.ts";
import { reviewLines } from "../review-lines.ts";
import { playerScene } from "../scene.ts";
import { verdictOn } from "../verdict.ts";
import { Narrator, rulesInWords, rulesTitle } from "../words.ts";
import { gradeWithProgress } from "./grading-progress.ts";
import { arrangeByLine } from "./line-placing.ts";
import { heatLines, sceneLines } from "./maps.ts";
import { outputWidth, print } from "./output.ts";
import type { Prompt } from "./prompt.ts";

/** A game as a dialogue, for pipes, scripts and screen readers. */
export class LineGame implements GameUi {
  private readonly narrator: Narrator;
  private mapsAreStale = true;

  constructor(
    private readonly prompt: Prompt,
    private readonly table: Table,
    private readonly you: Player,
    private readonly controls: Controls,
  ) {
    const { state } = table;
    const enemy = enemyOf(you);
    this.narrator = new Narrator(state, you);
    print(`Battleships, ${rulesTitle(state.rules)}, against ${this.narrator.name(enemy)}.`);
    if (cheats(state.players[enemy].agent)) print("This opponent cheats: it can see your fleet.");
    this.help();
    table.watch((event) => this.tell(event));
  }

  arrange(draw: () => Ship[]): Promise<Ship[]> {
    return arrangeByLine(this.table.state.rules, draw, (question) => this.ask(question));
  }

  nextOrder(): Promise<string> {
    const { rules, turn } = this.table.state;
    if (this.mapsAreStale) this.printMaps();
    return this.ask(rules.turns === "salvo" ? `Your shot (${turn?.unfired} left):` : "Your shot:");
  }

  advise(message: string): void {
    print(message);
  }

  announce(news: string): void {
    print(news);
  }

  showHint({ odds, advice }: Hint): void {
    const { rules, sides } = this.table.state;
    if (odds) print(...heatLines("Chance of a ship in percent", sides[this.you].radar, odds, rules));
    print(advice);
  }

  async conclude(): Promise<Sequel> {
    this.printMaps();
    print(...PLAYERS.map((player) => this.narrator.score(this.table.state, player)), "");
    print(...reviewLines(await gradeWithProgress(new Grading(this.table.events)), this.narrator), "");
    if (this.table.state.players[enemyOf(this.you)].agent === "remote") {
      print(verdictOn(this.table.events).text);
      return { wish: "quit" };
    }
    print(`For a rematch type yes, or the name of another opponent: ${OPPONENTS.join(", ")}.`);
    print("To step through this game, type replay.");
    const reply = (await this.prompt.ask("Play again?"))?.trim().toLowerCase() ?? "";
    if (reply === "replay") return { wish: "replay" };
    if (isOpponent(reply)) return { wish: "rematch", opponent: reply };
    return ["y", "yes", "rematch"].includes(reply) ? { wish: "rematch" } : { wish: "quit" };
  }

  /** Deals with the words that may be typed at any prompt. After leaving or resigning there is no answer. */
  private async ask(question: string): Promise<string> {
    for (;;) {
      const line = await this.prompt.ask(question);
      const word = line === null ? "quit" : wordIn(line);
      if (!word || word === "hint") return line ?? "";
      if (word === "help") this.help();
      else return new Promise(() => (word === "quit" ? this.controls.leave() : this.controls.resign()));
    }
  }

  private help(): void {
    const { rules } = this.table.state;
    print(
      rulesInWords(rules),
      ...flowed(legend(rules.close), outputWidth()),
      `Type a square (${rangeOf(rules)}) to fire, or hint, help, resign or quit.`,
    );
  }

  private tell(event: GameEvent): void {
    if (event.type === "shot.answered") print(this.narrator.exchange(enemyOf(event.player), event));
    if (event.type === "game.won") print(this.narrator.win(event));
    if (event.type !== "turn.started") return;
    this.mapsAreStale = true;
    if (this.table.state.players[event.player].agent === "remote")
      print(`Waiting for ${this.narrator.name(event.player)}…`);
  }

  private printMaps(): void {
    const { state } = this.table;
    print("", ...sceneLines(playerScene(state, this.you), state.rules, outputWidth()), "");
    this.mapsAreStale = false;
  }
}
