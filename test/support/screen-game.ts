import { onTestFinished } from "vitest";
import { waitFor } from "xstate";
import { fullScreen } from "../../src/ui/terminal/display.ts";
import { headless } from "./headless.ts";
import { appWithGame } from "./played-game.ts";

/** A game against the computer on a headless terminal. */
export function screenGame({ size = [80, 24], ink = "color", ...options } = {}) {
  const screen = headless(...size);
  const display = fullScreen(screen.input, screen.output, ink);
  onTestFinished(() => display.close());
  const { app, ...played } = appWithGame(display, options);
  const ended = waitFor(app.getSnapshot().children.play, (play) => !play.matches("playing")).catch(() => {});
  return { screen, display, ended, ...played };
}
