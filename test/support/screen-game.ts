import { onTestFinished } from "vitest";
import { builtIn } from "../../src/agents/built-in.ts";
import { PRESETS } from "../../src/core/rules.ts";
import { playGame } from "../../src/play/referee.ts";
import { opening, Table } from "../../src/play/table.ts";
import { person } from "../../src/ui/person.ts";
import { fullScreen } from "../../src/ui/terminal/display.ts";
import { headless } from "./headless.ts";

/** A game against the computer on a headless terminal. */
export function screenGame({
  rules = PRESETS.classic,
  size = [80, 24],
  ink = "color",
  place = false,
  name = "random",
} = {}) {
  const screen = headless(...size);
  const display = fullScreen(screen.input, screen.output, ink);
  onTestFinished(() => display.close());
  const players = { p1: { name: "Player", agent: "human" }, p2: { name, agent: "random" } };
  const table = new Table([opening({ rules, players, first: "p1", seed: 1 })]);
  const ui = display.game(table, "p1", {
    leave: () => table.close(),
    resign: () => table.record({ type: "game.won", player: "p2", reason: "resigned" }),
  });
  const ended = playGame(table, { p1: person(ui, table, "p1", place), p2: builtIn("random") });
  const shots = () =>
    table.events
      .filter((event) => event.type === "shot.fired" && event.player === "p1")
      .map(({ square }) => square);
  return { screen, display, table, ui, ended, shots };
}
