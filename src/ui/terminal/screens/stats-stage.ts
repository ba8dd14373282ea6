import type { Screen } from "../../../app/screen.ts";
import type { RulesView, StatsView } from "../../../app/stats/stats-view.ts";
import { type Line, STYLE, spread, widthOf, wrapped } from "../../../app/words/line.ts";
import { openWater } from "../../../game/board/tiles.ts";
import { clamp } from "../../../game/numbers.ts";
import { glossaryLines, statsLines, TONE_STYLES } from "../../stats-lines.ts";
import { layOut } from "../layout.ts";
import { MapPanes } from "../map-panes.ts";
import { type Key, type Pane, type PaneSize, type Rect, row, type Stage } from "../pane.ts";
import { graphPane, mistakesPane, recordPane } from "../stats-panes.ts";
import { banner, footer, type KeyHint, overlay } from "../widgets.ts";

const TABS = ["Overview", "Maps", "Details"] as const;
/** From this size on, the overview has the maps too. */
const ROOMY = { width: 120, height: 42 };
/** Under this, its boxes would hold nothing. */
const CRAMPED = { width: 60, height: 18 };
const VERDICT_ROWS = 5;

/** A person's record, trends and habits. */
export class StatsStage implements Stage {
  private tab = 0;
  /** Which rule set the shots to win and the maps are of. */
  private board = 0;
  /** Maps that do not fit are shown a part at a time. */
  private part = 0;
  private parts = 1;
  private scroll = 0;
  private tabEdges: number[] = [];
  private readonly page: StatsView;

  constructor(private readonly screen: Screen<StatsView>) {
    this.page = screen.view();
  }

  press({ name }: Key): void {
    const across = { left: -1, "S-tab": -1, right: 1, tab: 1 }[name];
    const down = { up: -1, down: 1, pageup: -10, pagedown: 10 }[name] ?? 0;
    if (across) this.tab = (this.tab + across + TABS.length) % TABS.length;
    else if (name === "?") this.tab = TABS.indexOf("Details");
    else if (name === " ") this.part++;
    else if (name === "t") this.screen.go({ type: "train" });
    else if (name === "escape") this.screen.go({ type: "home" });
    else if (name === "q") this.interrupt();
    else if (TABS[this.tab] === "Details") this.scroll += down;
    else this.board = clamp(this.board + down, 0, this.page.boards.length - 1);
  }

  click(x: number, y: number): void {
    const tab = this.tabEdges.findLastIndex((edge) => edge <= x);
    if (y === 0 && tab >= 0) this.tab = tab;
  }

  interrupt(): void {
    this.screen.go({ type: "quit" });
  }

  draw(size: PaneSize): Pane[] {
    const { page } = this;
    const board = page.boards[this.board];
    const ways: KeyHint[] = [
      ["t", "train"],
      ["Esc", "menu"],
      ["q", "quit"],
    ];
    if (!board)
      return [
        overlay("Stats", [[], ...statsLines(page, Math.min(70, size.width - 4)), []], size),
        footer([], ways, size),
      ];
    const isCramped = size.width < CRAMPED.width || size.height < CRAMPED.height;
    if (isCramped && TABS[this.tab] === "Overview") this.tab = TABS.indexOf("Details");
    const room = { ...size, left: 0, top: 1, height: size.height - 2 };
    const tab = TABS[this.tab];
    const moves: KeyHint[] =
      tab === "Details" ? [["↑↓", "scroll"]] : page.boards.length > 1 ? [["↑↓", "rules"]] : [];
    this.parts = 1;
    const panes =
      tab === "Overview"
        ? this.overview(board, room)
        : tab === "Maps"
          ? this.maps(board, room)
          : [this.details(room)];
    const more: KeyHint[] = this.parts > 1 ? [["Space", "more"]] : [];
    const rules: Line = tab === "Maps" ? [[board.label, STYLE.accent]] : [];
    return [this.header(size), ...panes, footer(rules, [...moves, ...more, ["←→", "page"], ...ways], size)];
  }

  private header({ width }: PaneSize): Pane {
    const { name, headline } = this.page;
    const tabs = TABS.map(
      (tab, index) => [` ${tab} `, index === this.tab ? STYLE.selected : STYLE.faint] as const,
    );
    const titles = [[name, headline].filter(Boolean).join(", "), headline, name, ""].map(banner);
    const title = titles.find((line) => widthOf(line) + widthOf(tabs) < width) ?? [];
    this.tabEdges = tabs.map((_, index) => width - widthOf(tabs.slice(index)));
    return row(0, width, spread(title, tabs, width));
  }

  private overview(board: RulesView, whole: Rect): Pane[] {
    const { page } = this;
    const notes = wrapped(page.notes.join(" "), whole.width - 2, STYLE.faint).slice(0, 2);
    const room = { ...whole, height: whole.height - notes.length };
    const noted = { ...room, left: 1, top: room.top + room.height, height: notes.length, lines: notes };
    const isRoomy = room.width >= ROOMY.width && whole.height + 2 >= ROOMY.height;
    const listed = Math.max(page.opponents.length, page.boards.length);
    const [records, rest] = above(room, 2 + Math.min(listed, room.height > 30 ? 6 : 4));
    const tables = (left: Rect, right: Rect): Pane[] => [
      recordPane("Won-lost, by opponent", page.opponents, left),
      recordPane("By rules", page.boards, right, page.boards.length > 1 ? this.board : undefined),
    ];
    const graphs = (left: Rect, right: Rect): Pane[] => [
      graphPane(`${board.shotsToWin.title}, ${board.label}`, board.shotsToWin, left),
      graphPane(page.aim.title, page.aim, right),
    ];
    if (!isRoomy) {
      const mistakeRows = 4 + Math.min(page.mistakes.length, Math.max(3, (rest.height >> 1) - 4));
      const [trends, mistakes] = above(rest, rest.height - mistakeRows);
      return [
        ...tables(...halves(records)),
        ...graphs(...halves(trends)),
        mistakesPane(page, mistakes),
        noted,
      ];
    }
    const [upper, lower] = above(room, Math.max(16, room.height - 28));
    const [left, right] = halves(upper);
    const [leftTables, mistakes] = above(left, 2 + Math.min(listed, 6));
    return [
      ...tables(...halves(leftTables)),
      mistakesPane(page, mistakes),
      ...graphs(...above(right, right.height >> 1)),
      ...this.maps(board, lower),
      noted,
    ];
  }

  private maps({ board, maps }: RulesView, room: Rect): Pane[] {
    // A wide map has its verdict in fewer rows.
    const rowsBelow = room.width >= ROOMY.width ? 3 : VERDICT_ROWS;
    const layout = layOut({ ...room, height: room.height + 2 }, board, {
      rowsBelow,
      columnsBeside: Number.POSITIVE_INFINITY,
    });
    const columns = halves(room);
    const top = room.top + Math.max(0, (room.height - layout.maps[0].height - rowsBelow) >> 1);
    const places = layout.maps.map((map, index) => ({
      ...map,
      top,
      left: columns[index].left + Math.max(0, (columns[index].width - map.width) >> 1),
    })) as [Rect, Rect];
    const { window } = layout.grid;
    const across = Math.ceil(board.columns / window.columns);
    this.parts = across * Math.ceil(board.rows / window.rows);
    const part = this.part % this.parts;
    // A map scrolls from its top left until its focus is in sight.
    const focus = {
      row: (Math.floor(part / across) + 1) * window.rows - 1,
      column: ((part % across) + 1) * window.columns - 1,
    };
    const views = maps.map(({ title, heat }) => ({ title, heat, tiles: openWater(board), focus }));
    const verdicts = maps.map(({ verdict, tone, detail }, index): Pane => {
      const width = Math.min(columns[index].width - 4, 76);
      const lines: Line[] = [[[verdict, TONE_STYLES[tone]]], ...wrapped(detail, width)];
      const under = top + places[index].height;
      return {
        ...columns[index],
        top: under,
        height: room.top + room.height - under,
        lines: lines.map((line) => [" ".repeat((columns[index].width - widthOf(line)) >> 1), ...line]),
      };
    });
    return [...new MapPanes().draw({ ...layout, maps: places }, views), ...verdicts];
  }

  private details(room: Rect): Pane {
    const width = Math.min(100, room.width - 4);
    const lines = [...statsLines(this.page, width), [], ...glossaryLines(this.page, width)];
    const last = Math.max(0, lines.length - room.height + 2);
    this.scroll = clamp(this.scroll, 0, last);
    const label = `Details ${this.scroll > 0 ? "↑" : ""}${this.scroll < last ? "↓" : ""}`.trim();
    return { ...room, label, lines: lines.slice(this.scroll).map((line) => [" ", ...line]) };
  }
}

function halves(room: Rect): [Rect, Rect] {
  const width = room.width >> 1;
  return [
    { ...room, width },
    { ...room, left: room.left + width, width: room.width - width },
  ];
}

/** The top rows of a room, and the rest. */
function above(room: Rect, height: number): [Rect, Rect] {
  return [
    { ...room, height },
    { ...room, top: room.top + height, height: room.height - height },
  ];
}
