import type { GameScreen } from "../../../app/play/game-view.ts";
import type { Terminal } from "../terminal.ts";
import { BoardsStage } from "./boards.ts";
import { CurtainStage } from "./curtain.ts";
import { PlacingStage } from "./placing.ts";

/** A game on the full screen. Its phase decides which stage is drawn and takes the keys. */
export function showGame(terminal: Terminal, screen: GameScreen): void {
  const [curtain, placing] = [new CurtainStage(screen), new PlacingStage(screen)];
  const boards = new BoardsStage(terminal, screen);
  screen.subscribe(terminal.keepUp);
  terminal.show(() => {
    const { phase } = screen.view();
    return phase === "curtain" ? curtain : phase === "placing" ? placing : (boards.cover ?? boards);
  });
}
