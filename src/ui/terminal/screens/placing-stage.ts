import type { FlowEvent } from "../../../../machines/flow.ts";
import { Arrangement } from "../../../app/play/arrangement.ts";
import { flowed, type Line, STYLE, wrapped } from "../../../app/words/line.ts";
import { COLOR } from "../../../app/words/palette.ts";
import { rulesInWords, rulesTitle } from "../../../app/words/words.ts";
import { fleetMap } from "../../../game/board/ocean.ts";
import { shipName, squaresOf } from "../../../game/board/ship.ts";
import { formatSquare, type Square, squareOf } from "../../../game/board/square.ts";
import type { Rules, Ship } from "../../../game/events.ts";
import { sentence } from "../../../game/text.ts";
import { helpOverlay } from "../game-help.ts";
import { layOut } from "../layout.ts";
import { MapPanes, type MapView } from "../map-panes.ts";
import { type Key, type Pane, row, type Size, type Stage } from "../pane.ts";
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

export class PlacingStage implements Stage {
  private readonly maps = new MapPanes();
  private readonly fleet: Arrangement;
  private helping = false;

  constructor(
    rules: Rules,
    drawFleet: () => Ship[],
    private readonly done: (ships: Ship[]) => void,
    private readonly leave: (next: FlowEvent) => void,
    private readonly title = "Your fleet",
  ) {
    this.fleet = new Arrangement(rules, drawFleet);
  }

  press({ name }: Key): void {
    const { fleet } = this;
    const closesHelp = this.helping;
    this.helping = !closesHelp && (name === "?" || name === "f1");
    if (closesHelp) return;
    if (ARROWS[name]) fleet.moveBy(ARROWS[name]);
    else if (name === " " || name === "r") fleet.turn();
    else if (name === "tab" || name === "S-tab") fleet.takeNext(name === "tab" ? 1 : -1);
    else if (name === "s") fleet.shuffle();
    else if (name === "q") this.interrupt();
    else if (name === "escape") this.leave({ type: "home" });
    else if (name === "enter" && !fleet.clash) this.done(fleet.ships);
  }

  click(x: number, y: number): void {
    const square = this.maps.squareAt(0, x, y);
    if (this.helping) this.helping = false;
    else if (square) this.clickOn(square);
  }

  interrupt(): void {
    this.leave({ type: "quit" });
  }

  private clickOn(square: Square): void {
    const { fleet } = this;
    const clicked = fleet.shipOn(square);
    if (clicked === fleet.held) fleet.turn();
    else if (clicked >= 0) fleet.take(clicked);
    else fleet.moveTo(square);
  }

  draw(size: Size): Pane[] {
    const { rules, ships, held, clashes, clash } = this.fleet;
    const layout = layOut(size, rules, { rowsBelow: 6, columnsBeside: 24 });
    const { rest, maps } = layout;
    // The ship in hand is drawn last, over any that it crosses.
    const order = [...ships.keys()].sort((a, b) => Number(a === held) - Number(b === held));
    const colorOf = (index: number): number | undefined =>
      index === held ? (clashes[index] ? COLOR.own.hit : COLOR.cursor) : clashes[index] && COLOR.close;
    const listed = (index: number): Line => [
      clashes[index] ? ["!", STYLE.bad] : " ",
      `${ships[index].square.padEnd(4)} ${shipName(ships[index].size)}`,
    ];
    const advice = [
      ...(clash
        ? wrapped(sentence(clash.message), rest.width, STYLE.bad)
        : wrapped("Ready when you are.", rest.width, STYLE.good)),
      ...flowed(hintItems(usable(HINTS, size)), rest.width),
      [],
      ...wrapped(rulesInWords(rules), rest.width, STYLE.faint),
    ];
    const view: MapView = {
      title: this.title,
      tone: STYLE.accent,
      tiles: fleetMap(ships, rules),
      ships: order.map((index) => ships[index]),
      hullColors: order.map(colorOf),
      marked: size.ink === "monochrome" ? squaresOf(ships[held]).map(formatSquare) : [],
      focus: squareOf(ships[held].square),
    };
    return [
      ...(layout.beside ? [] : [row(0, size.width, banner(rulesTitle(rules)))]),
      ...this.maps.draw(layout, [view]),
      { ...maps[1], label: "Ships", lines: listLines(ships.length, held, maps[1].height - 2, listed) },
      { ...rest, lines: advice },
      footer(
        [["Place your fleet", STYLE.accent]],
        [
          ["Enter", "start"],
          ["?", "help"],
          ["q", "quit"],
        ],
        size,
      ),
      ...(this.helping ? [helpOverlay(HELP, rules, size)] : []),
    ];
  }
}
