import { test } from "vitest";
import { gameMachine } from "../machines/game.ts";
import { chartOf } from "../scripts/chart.ts";
import { expectBlock } from "./support/generated.ts";
import { screenGame } from "./support/screen-game.ts";

test("the game's chart is drawn from the machine", () => {
  expectBlock("docs/architecture.md", "game chart", chartOf(gameMachine));
});

test("the README's game is a real capture", async () => {
  const shots = "e5 g7 c4 c5 c3 b4 d4 e4 f4 h2 b8 f9 i5 d7 h9".split(" ").map((square) => `${square}\r`);
  expectBlock("README.md", "game", await screenGame().screen.type(...shots));
});
