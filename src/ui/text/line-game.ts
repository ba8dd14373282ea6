import type { FlowEvent } from "../../../machines/flow.ts";
import type { GameScreens } from "../../app/display.ts";
import { playerScene } from "../../app/maps/scene.ts";
import { dailyRace, expertsWaters } from "../../app/play/daily-race.ts";
import type { Hint } from "../../app/play/hint.ts";
import { wordIn } from "../../app/play/orders.ts";
import { GRACE_MS, type News, type PlayPresenter } from "../../app/play/play-presenter.ts";
import { resultOf } from "../../app/play/result.ts";
import { listedLessons, reviewLines } from "../../app/review/review-lines.ts";
import { flowed } from "../../app/words/line.ts";
import { PERCENT_TITLE } from "../../app/words/odds-words.ts";
import { CHEAT_WARNING, rulesInWords, rulesTitle } from "../../app/words/words.ts";
import type { Review } from "../../coach/review.ts";
import { Grading } from "../../debugger/grading.ts";
import { rangeOf } from "../../game/board/square.ts";
import { enemyOf, type GameEvent } from "../../game/events.ts";
import { Refusal } from "../../game/refusal.ts";
import { sentence } from "../../game/text.ts";
import { isSalvo } from "../../game/turns.ts";
import { cheats, OPPONENTS } from "../../players/roster.ts";
import { legend } from "../board.ts";
import { reviewWithProgress } from "./grading-progress.ts";
import { lessonIn, lessonNumbered, positionLines } from "./lesson-position.ts";
import { arrangeByLine } from "./line-placing.ts";
import { heatLines, sceneLines } from "./maps.ts";
import { clearScreen, outputWidth, print, ring, warn } from "./output.ts";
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
    const sides = `${game.sharesScreen ? `${narrator.name(you)} ` : ""}against ${narrator.name(enemyOf(you))}`;
    print(`Battleships, ${rulesTitle(state.rules)}, ${sides}.`);
    if (cheats(state.players[enemyOf(you)].agent)) print(CHEAT_WARNING);
    this.help();
    game.waitsForHints = true;
    game.onNews = (news) => this.tell(news);
  }

  place(): Promise<void> {
    const { game } = this;
    return game.place(arrangeByLine(game.state.rules, game.drawFleet, (question) => this.ask(question)));
  }

  async curtain(): Promise<void> {
    const { recap, call } = this.game.handOver;
    if (clearScreen()) print(...recap);
    await this.game.waitBehindCurtain(this.prompt, () => this.prompt.show(`\n${call("press Enter")}`));
    this.mapsAreStale = true;
  }

  async play(): Promise<void> {
    const { game, prompt } = this;
    await game.takeOrders(prompt, () => {
      if (this.mapsAreStale) this.printMaps();
      prompt.show(
        isSalvo(game.state.rules) ? `Your shot (${game.aim.left(game.state)} left):` : "Your shot:",
      );
    });
    if (game.sharesScreen && game.parting) clearScreen();
  }

  async end(): Promise<FlowEvent> {
    const { game } = this;
    // Back from a replay, or from a rematch that was turned down, with nothing left to ask.
    if (this.grading && !game.offersRematch) return { type: "quit" };
    if (game.isRevealLate) print("Waiting for the other side to come back for the reveals. Enter gives up.");
    await game.waitForReveal(this.prompt);
    const { how, scores, series, audit } = resultOf(game);
    this.printMaps();
    print(...(game.daily ? [how] : []), ...scores, "");
    this.grading ??= new Grading(game.events);
    const review = await reviewWithProgress(this.grading);
    print(...reviewLines(review, game.narrator.you, outputWidth()), "", series);
    if (audit) print(audit.text);
    if (!game.offersRematch) return { type: "quit" };
    const others = game.isRemote || game.sharesScreen ? [] : OPPONENTS;
    print(
      `For a rematch type yes${others.length > 0 ? `, or the name of another opponent: ${others.join(", ")}` : ""}.`,
    );
    const lessons = listedLessons(review, game.narrator.you).length > 0;
    print(
      `To step through this game, type replay.${lessons ? " To see a lesson on the board, type lesson 1." : ""}`,
    );
    const ways = new Map<string, FlowEvent>([
      ...["y", "yes", "rematch"].map((word) => [word, { type: "rematch" }] as const),
      ...others.map((opponent) => [opponent, { type: "rematch", opponent }] as const),
      ...["", "n", "no"].map((word) => [word, { type: "quit" }] as const),
      ["replay", { type: "replay" }],
    ]);
    return this.askWhatNext(ways, review);
  }

  /** A script's leftover shots end the program, but a person's slip does not. */
  private async askWhatNext(ways: ReadonlyMap<string, FlowEvent>, review: Review): Promise<FlowEvent> {
    const { game, prompt } = this;
    // A script that is written for one network game does not end its input, and expects the program to end.
    const patience = game.isRemote && prompt.isScript ? GRACE_MS : undefined;
    for (;;) {
      const reply = (await prompt.ask("Play again?", patience))?.trim().toLowerCase() ?? "";
      const [way, number] = [ways.get(reply), lessonIn(reply)];
      if (way) return way;
      if (number === undefined) {
        if (prompt.isScript || wordIn(reply) === "quit") return { type: "quit" };
        print("Type yes, no, or one of the words above.");
        continue;
      }
      const lesson = lessonNumbered(number, review, game.narrator.you);
      if (lesson instanceof Refusal) print(sentence(lesson.message));
      else print(...positionLines(lesson, review, game.events, outputWidth()));
    }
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
      `Type a square (${rangeOf(rules)}) to fire, or ${this.game.allowsHints ? "hint, " : ""}help, resign or quit.`,
      ...(isSalvo(rules) ? ["A salvo may go on one line. Until its last square, undo takes one back."] : []),
    );
  }

  private tell(news: News): void {
    if (news.kind === "event") this.narrate(news.event);
    else if (news.kind === "hint") this.showHint(news.hint);
    else if (news.kind === "help") this.help();
    else if (news.kind === "your turn") ring();
    else if (news.kind === "connection") this.prompt.interject(news.text);
    else if ("text" in news && news.text) (news.kind === "notice" ? warn : print)(news.text);
  }

  private narrate(event: GameEvent): void {
    const { narrator, state } = this.game;
    if (event.type === "shot.answered") print(narrator.exchange(enemyOf(event.player), event));
    if (event.type === "hint.taken" && event.player !== this.game.you) print(`${narrator.event(event)}.`);
    if (event.type === "game.won") print(narrator.win(event));
    if (event.type !== "turn.started") return;
    this.mapsAreStale = true;
    if (state.players[event.player].agent === "remote") print(`Waiting for ${narrator.name(event.player)}…`);
  }

  private showHint({ odds, advice }: Hint): void {
    const { state, you } = this.game;
    if (odds) print(...heatLines(PERCENT_TITLE, state.sides[you].radar, odds, state.rules));
    print(advice);
  }

  private printMaps(): void {
    const { state, you, daily, events } = this.game;
    const [own, enemy] = playerScene(state, you);
    const scene = !daily
      ? [own, enemy]
      : state.winner
        ? [expertsWaters(state.rules, daily, enemy), enemy]
        : [enemy];
    const standing = daily && !state.winner && dailyRace(events, daily).standing;
    print("", ...sceneLines(scene, state.rules, outputWidth()), ...(standing ? [standing] : []), "");
    this.mapsAreStale = false;
  }
}
