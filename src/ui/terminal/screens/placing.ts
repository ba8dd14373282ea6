import type { Rearrangement } from "../../../app/play/arrangement.ts";
import type { GameScreen, PlacingView } from "../../../app/play/game-view.ts";
import { flowed, type Line, STYLE, wrapped } from "../../../app/words/line.ts";
import { COLOR } from "../../../app/words/palette.ts";
import { shipName, squaresOf } from "../../../game/board/ship.ts";
import { formatSquare, squareOf } from "../../../game/board/square.ts";
import { helpOverlay } from "../game-help.ts";
import { layOut } from "../layout.ts";
import { MapPanes, type MapView } from "../map-panes.ts";
import { type Key, type Pane, type PaneSize, row, type Stage } from "../pane.ts";
import { ARROWS, banner, footer, hintItems, type KeyHint, listLines, usable } from "../widgets.ts";

const HINTS: readonly KeyHint[] = [
  ["arrows", "move"],
  ["Space", "turn"],
  ["Tab", "next ship"],
  ["s", "shuffle"],
  ["click", "pick or drop"],
];

const HELP: readonly KeyHint[] = [
  ["arrows", "move the ship in hand"],
  ["Space, r", "turn it"],
  ["Tab, Shift-Tab", "take the next ship, or the one before"],
  ["s", "shuffle the whole fleet"],
  ["click", "pick a ship up, turn it, or drop it on water"],
  ["Enter", "start, once no ships clash"],
  ["Esc, q", "go to the menu, or quit"],
];

const FOOTER: readonly KeyHint[] = [
  ["Enter", "start"],
  ["?", "help"],
  ["q", "quit"],
];

export class PlacingStage implements Stage {
  private readonly maps = new MapPanes();
  private helping = false;

  constructor(private readonly screen: GameScreen) {}

  press({ name }: Key): void {
    const { held } = this.view.fleet;
    const closesHelp = this.helping;
    this.helping = !closesHelp && (name === "?" || name === "f1");
    if (closesHelp) return;
    if (ARROWS[name]) this.arrange({ type: "moveBy", square: ARROWS[name] });
    else if (name === " " || name === "r") this.arrange({ type: "turn" });
    else if (name === "tab" || name === "S-tab")
      this.arrange({ type: "take", index: held + (name === "tab" ? 1 : -1) });
    else if (name === "s") this.arrange({ type: "shuffle" });
    else if (name === "x" && this.view.ending) this.screen.send({ type: this.view.ending });
    else if (name === "q") this.interrupt();
    else if (name === "escape") this.screen.go({ type: "home" });
    else if (name === "enter") this.screen.send({ type: "place" });
  }

  click(x: number, y: number): void {
    const square = this.maps.squareAt(0, x, y);
    if (this.helping) this.helping = false;
    else if (square) this.arrange({ type: "click", square });
  }

  interrupt(): void {
    this.screen.go({ type: "quit" });
  }

  draw(size: PaneSize): Pane[] {
    const { rules, rulesTitle, rulesInWords, fleetTitle, fleet, ending, connection } = this.view;
    const { ships, tiles, held, clashing, clash } = fleet;
    const layout = layOut(size, rules, { rowsBelow: 6, columnsBeside: 24 });
    const { rest, maps } = layout;
    // The selected ship is drawn last, over any that it crosses.
    const order = [...ships.keys()].sort((a, b) => Number(a === held) - Number(b === held));
    const colorOf = (index: number): number | undefined => {
      if (index === held) return clashing[index] ? COLOR.own.hit : COLOR.cursor;
      return clashing[index] ? COLOR.close : undefined;
    };
    const listed = (index: number): Line => [
      clashing[index] ? ["!", STYLE.bad] : " ",
      `${ships[index].square.padEnd(4)} ${shipName(ships[index].size)}`,
    ];
    const advice = [
      ...wrapped(clash ?? "Ready when you are.", rest.width, clash ? STYLE.bad : STYLE.good),
      ...wrapped(connection ?? "", rest.width, STYLE.warning),
      ...flowed(hintItems(usable(HINTS, size)), rest.width),
      [],
      ...wrapped(rulesInWords, rest.width, STYLE.faint),
    ];
    const map: MapView = {
      title: fleetTitle,
      tone: STYLE.accent,
      tiles,
      ships: order.map((index) => ships[index]),
      hullColors: order.map(colorOf),
      marked: size.ink === "monochrome" ? squaresOf(ships[held]).map(formatSquare) : [],
      focus: squareOf(ships[held].square),
    };
    return [
      ...(layout.beside ? [] : [row(0, size.width, banner(rulesTitle))]),
      ...this.maps.draw(layout, [map]),
      { ...maps[1], label: "Ships", lines: listLines(ships.length, held, maps[1].height - 2, listed) },
      { ...rest, lines: advice },
      footer([["Place your fleet", STYLE.accent]], ending ? [["x", "call off"], ...FOOTER] : FOOTER, size),
      ...(this.helping ? [helpOverlay(HELP, rules, size)] : []),
    ];
  }

  private get view(): PlacingView {
    return this.screen.view() as PlacingView;
  }

  private arrange(change: Rearrangement): void {
    this.screen.send({ type: "arrange", change });
  }
}
