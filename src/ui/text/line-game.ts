import type { FlowEvent } from "../../../machines/flow.ts";
import { cheats, isOpponent, OPPONENTS } from "../../agents/roster.ts";
import { enemyOf, type GameEvent, PLAYERS } from "../../core/events.ts";
import { rangeOf } from "../../core/square.ts";
import { Grading } from "../../replay/grading.ts";
import { legend } from "../board.ts";
import type { GameScreens } from "../display.ts";
import type { Hint } from "../hint.ts";
import { flowed } from "../line.ts";
import type { News, PlayPresenter } from "../play-presenter.ts";
import { reviewLines } from "../review-lines.ts";
import { playerScene } from "../scene.ts";
import { verdictOn } from "../verdict.ts";
import { rulesInWords, rulesTitle } from "../words.ts";
import { gradeWithProgress } from "./grading-progress.ts";
import { arrangeByLine } from "./line-placing.ts";
import { heatLines, sceneLines } from "./maps.ts";
import { outputWidth, print } from "./output.ts";
import type { Prompt } from "./prompt.ts";

/** A game as a dialogue, for pipes, scripts and screen readers. */
export class LineGame implements GameScreens {
  private mapsAreStale = true;
  private grading?: Grading;

  constructor(
    private readonly prompt: Prompt,
    private readonly game: PlayPresenter,
  ) {
    const { state, narrator, you } = game;
    print(`Battleships, ${rulesTitle(state.rules)}, against ${narrator.name(enemyOf(you))}.`);
    if (cheats(state.players[enemyOf(you)].agent)) print("This opponent cheats: it can see your fleet.");
    this.help();
    game.onNews = (news) => this.tell(news);
  }

  place(): Promise<void> {
    const { game } = this;
    return game.place(arrangeByLine(game.state.rules, game.drawFleet, (question) => this.ask(question)));
  }

  play(): Promise<void> {
    return this.game.takeOrders(this.prompt, () => {
      const { rules, turn } = this.game.state;
      if (this.mapsAreStale) this.printMaps();
      this.prompt.show(rules.turns === "salvo" ? `Your shot (${turn?.unfired} left):` : "Your shot:");
    });
  }

  async end(): Promise<FlowEvent> {
    const { state, events, narrator, isRemote } = this.game;
    this.printMaps();
    print(...PLAYERS.map((player) => narrator.score(state, player)), "");
    this.grading ??= new Grading(events);
    print(...reviewLines(await gradeWithProgress(this.grading), narrator), "");
    if (isRemote) {
      print(verdictOn(events).text);
      return { type: "quit" };
    }
    print(`For a rematch type yes, or the name of another opponent: ${OPPONENTS.join(", ")}.`);
    print("To step through this game, type replay.");
    const reply = (await this.prompt.ask("Play again?"))?.trim().toLowerCase() ?? "";
    if (reply === "replay") return { type: "replay" };
    if (isOpponent(reply)) return { type: "rematch", opponent: reply };
    return { type: ["y", "yes", "rematch"].includes(reply) ? "rematch" : "quit" };
  }

  /** After leaving or resigning there is no answer. */
  private async ask(question: string): Promise<string> {
    while (!this.game.isOver) {
      const line = await this.prompt.ask(question);
      if (!(await this.game.obeyWord(line))) return line ?? "";
    }
    return new Promise(() => {});
  }

  private help(): void {
    const { rules } = this.game.state;
    print(
      rulesInWords(rules),
      ...flowed(legend(rules.close), outputWidth()),
      `Type a square (${rangeOf(rules)}) to fire, or hint, help, resign or quit.`,
    );
  }

  private tell(news: News): void {
    if (news.kind === "event") this.narrate(news.event);
    else if (news.kind === "hint") this.showHint(news.hint);
    else if (news.kind === "help") this.help();
    else print(news.text);
  }

  private narrate(event: GameEvent): void {
    const { narrator, state } = this.game;
    if (event.type === "shot.answered") print(narrator.exchange(enemyOf(event.player), event));
    if (event.type === "game.won") print(narrator.win(event));
    if (event.type !== "turn.started") return;
    this.mapsAreStale = true;
    if (state.players[event.player].agent === "remote") print(`Waiting for ${narrator.name(event.player)}…`);
  }

  private showHint({ odds, advice }: Hint): void {
    const { state, you } = this.game;
    if (odds) print(...heatLines("Chance of a ship in percent", state.sides[you].radar, odds, state.rules));
    print(advice);
  }

  private printMaps(): void {
    const { state, you } = this.game;
    print("", ...sceneLines(playerScene(state, you), state.rules, outputWidth()), "");
    this.mapsAreStale = false;
  }
}
