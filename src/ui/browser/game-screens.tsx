import type { FlowEvent } from "../../../machines/flow.ts";
import type { GameScreens } from "../../app/display.ts";
import { playerScene } from "../../app/maps/scene.ts";
import { Aim } from "../../app/play/aim.ts";
import type { Arrangement } from "../../app/play/arrangement.ts";
import { Bulletin } from "../../app/play/message-log.ts";
import type { PlayPresenter } from "../../app/play/play-presenter.ts";
import { TypedLines } from "../../app/play/typed-lines.ts";
import type { Ship, SquareName } from "../../game/events.ts";
import type { Frame } from "./frame.tsx";
import { CurtainScreen, type GameControls, GameScreen, matchInWords } from "./game-screen.tsx";
import type { Reviewer } from "./hooks.ts";
import { PlacingScreen } from "./placing.tsx";

export interface GameTools {
  readonly reviewer: Reviewer;
  /** The fleet that was arranged before the game began. */
  readonly arranged?: Ship[];
  arrange(game: PlayPresenter): Arrangement;
  download(): void;
}

/** A game in the page. A tap becomes the order that a terminal's player would type. */
export class WebGame implements GameScreens, GameControls {
  readonly bulletin: Bulletin;
  sighted?: SquareName;
  isEnded = false;
  /** Until the end screen is up, the way out is to leave the game. */
  depart = (next: FlowEvent): void => void this.game.leave(next);
  private readonly orders = new TypedLines();

  constructor(
    private readonly frame: Frame,
    readonly game: PlayPresenter,
    readonly tools: GameTools,
  ) {
    this.bulletin = new Bulletin(game);
    game.aim = new Aim(true);
    game.onNews = (news) => {
      this.bulletin.hear(news);
      if (news.kind === "your turn" && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
      // A frame between a tap and its answer would only hold the answer up.
      const isPassing =
        news.kind === "event" ? news.event.type === "shot.fired" : "text" in news && !news.text;
      if (!isPassing || game.isRemote) frame.redraw();
    };
  }

  place(): Promise<void> {
    const { game, tools } = this;
    if (tools.arranged) return game.place(Promise.resolve(tools.arranged));
    const fleet = tools.arrange(game);
    const [{ title }] = playerScene(game.state, game.you);
    return game.place(
      new Promise((onReady) =>
        this.frame.show(() => (
          <PlacingScreen
            {...{ fleet, title, onReady }}
            subtitle={matchInWords(game)}
            onBack={() => this.depart({ type: "home" })}
          />
        )),
      ),
    );
  }

  curtain(): Promise<void> {
    this.sighted = undefined;
    this.frame.show(() => <CurtainScreen controls={this} />);
    return this.game.waitBehindCurtain(this.orders, this.frame.redraw);
  }

  play(): Promise<void> {
    const { game } = this;
    // Of two people, no one has the screen until the curtain is lifted.
    if (game.isInSight && !game.interlude) this.frame.show(() => <GameScreen controls={this} />);
    return game.takeOrders(this.orders, this.frame.redraw);
  }

  end(): Promise<FlowEvent> {
    this.isEnded = true;
    this.frame.show(() => <GameScreen controls={this} />);
    return new Promise((resolve) => {
      this.depart = resolve;
    });
  }

  /** A finger covers the square that it taps, so its first tap only aims. Choosing a square of a salvo again takes it back. */
  choose(square: SquareName, byTouch: boolean): void {
    const { aim } = this.game;
    if (aim.squares.includes(square)) this.bulletin.advise(aim.takeBack(square));
    else if (byTouch && square !== this.sighted) this.sighted = square;
    else {
      this.order(square);
      return;
    }
    this.frame.redraw();
  }

  order(line: string): void {
    if (this.bulletin.turnsAway(line)) this.frame.redraw();
    else {
      this.sighted = undefined;
      this.orders.put(line);
    }
  }
}
