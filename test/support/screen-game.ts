import { onTestFinished } from "vitest";
import { PlayPresenter } from "../../src/app/play/play-presenter.ts";
import { PRESETS } from "../../src/game/rules.ts";
import { builtIn } from "../../src/players/built-in.ts";
import { LiveGame, opening } from "../../src/referee/live-game.ts";
import { PlayerSeat } from "../../src/referee/player-seat.ts";
import { Referee } from "../../src/referee/referee.ts";
import { fullScreen } from "../../src/ui/terminal/display.ts";
import { headless } from "./headless.ts";

/** A game against the computer on a headless terminal. */
export function screenGame({
  rules = PRESETS.classic,
  size = [80, 24],
  ink = "color",
  place = false,
  name = "random",
  terms = {},
} = {}) {
  const screen = headless(...size);
  const display = fullScreen(screen.input, screen.output, ink);
  onTestFinished(() => display.close());
  const players = { p1: { name: "Player", agent: "human" }, p2: { name, agent: "random" } };
  const game = new LiveGame(opening({ rules, players, first: "p1", seed: 1 }));
  const referee = new Referee(game, { p1: { placesByHand: place }, p2: builtIn("random") });
  const screens = display.game(new PlayPresenter([new PlayerSeat(referee, "p1")], terms));
  const ended = referee
    .playOn()
    .then(() => place && screens.place())
    .then(() => screens.play());
  const shots = () =>
    game.events
      .filter((event) => event.type === "shot.fired" && event.player === "p1")
      .map(({ square }) => square);
  return { screen, display, game, screens, ended, shots };
}
