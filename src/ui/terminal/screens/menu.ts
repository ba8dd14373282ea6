import {
  choose,
  goBack,
  idOf,
  isFirstScreen,
  itemsOf,
  type MenuAction,
  type MenuItem,
  type MenuScreen,
  type MenuView,
} from "../../../app/menus/menu.ts";
import { fixedScreen } from "../../../app/screen.ts";
import { fitted, type Line, padded, STYLE, textOf, widthOf, wrapped } from "../../../app/words/line.ts";
import { clamp } from "../../../game/numbers.ts";
import { logoPane } from "../logo.ts";
import { contains, type Key, type Pane, type PaneSize, type Stage } from "../pane.ts";
import type { Terminal } from "../terminal.ts";
import { firstVisible, footer, type KeyHint, listLines, overlay } from "../widgets.ts";
import { FormStage } from "./form.ts";

/** The border, the cursor and the space around an item. */
const MARGINS = 7;
const FAR = Number.POSITIVE_INFINITY;
const MOVES: Readonly<Record<string, number>> = {
  up: -1,
  down: 1,
  pageup: -10,
  pagedown: 10,
  home: -FAR,
  end: FAR,
};

const CHOOSING: readonly KeyHint[] = [
  ["↑↓", "choose"],
  ["Enter", "open"],
];

export function showMenu(terminal: Terminal, screen: MenuScreen): void {
  const [form, menu] = [new FormStage(screen), new MenuStage(screen)];
  screen.subscribe(terminal.redraw);
  terminal.show(() => (screen.view().form ? form : (menu.cover ?? menu)));
}

/** Lists to pick from. */
export class MenuStage implements Stage {
  /** The question before an action that cannot be undone. */
  cover?: Stage;
  /** Once it has been moved. If its item goes, the one that takes that place is chosen. */
  private cursor?: { readonly id: string; readonly index: number };
  /** The QR code takes the place of all else, because on a small screen it needs the room. */
  private showsCode = false;
  private drawn?: { readonly box: Pane; readonly rows: readonly (MenuItem | Line)[] };

  constructor(
    private readonly screen: MenuScreen,
    private readonly backdrop?: Stage,
  ) {}

  press({ name }: Key): void {
    const { screen, items, chosen } = this;
    const action = items[chosen]?.actions?.find(({ key }) => key === (name === "delete" ? "x" : name));
    if (this.showsCode || (name === "c" && screen.view().share)) this.showsCode = !this.showsCode;
    else if (name === "q" && screen.view().isHome) this.interrupt();
    else if (name === "escape" || name === "q") goBack(screen);
    else if (items.length === 0) return;
    else if (MOVES[name]) this.moveTo(clamp(chosen + MOVES[name], 0, items.length - 1));
    else if (name === "enter") choose(screen, items[chosen]);
    else if (action) this.act(items[chosen], action);
  }

  click(x: number, y: number): void {
    if (!this.drawn || this.showsCode) return;
    const { box, rows } = this.drawn;
    const inside = { ...box, top: box.top + 1, height: box.height - 2 };
    const row = contains(inside, x, y) && rows[y - inside.top];
    if (row && "label" in row) choose(this.screen, row);
  }

  interrupt(): void {
    this.screen.go({ type: "quit" });
  }

  draw(size: PaneSize): Pane[] {
    const view = this.screen.view();
    if (view.share && this.showsCode)
      return [overlay(view.title, view.share.lines, size), footer([], [["c", "back"]], size)];
    const { items, chosen } = this;
    const { rows, lines } = rowsOf(view, size.width - MARGINS);
    const widest = lines.reduce((most, line) => Math.max(most, widthOf(line)), 0);
    const note = wrapped(view.notice ?? "", Math.min(76, size.width), STYLE.warning);
    const [at, room] = [rows.indexOf(items[chosen]), size.height - 4 - 2 * note.length];
    const listed = listLines(rows.length, at, room, (index) => padded([" ", ...lines[index]], widest + 2));
    const centred = overlay(view.title, listed, size);
    const logo = view.isHome ? logoPane(size, centred.height + note.length) : undefined;
    const box = logo ? { ...centred, top: logo.top + logo.height } : centred;
    this.drawn = { box, rows: rows.slice(firstVisible(rows.length, at, room)) };
    const width = Math.max(0, ...note.map(widthOf));
    const position: Line = view.isHome || at < 0 ? [] : [[`${chosen + 1} of ${items.length}`, STYLE.faint]];
    const hints: KeyHint[] = [
      ...(items.length > 0 ? CHOOSING : []),
      ...(view.share ? [["c", "QR code"] as const] : []),
      ...(items[chosen]?.actions ?? []).map(({ key, label }): KeyHint => [key, label.toLowerCase()]),
      isFirstScreen(view) ? ["q", "quit"] : ["Esc", "back"],
    ];
    return [
      ...(this.backdrop?.draw(size) ?? []),
      ...(logo ? [logo] : []),
      box,
      { left: (size.width - width) >> 1, top: box.top + box.height, width, height: note.length, lines: note },
      footer(position, hints, size),
    ];
  }

  private get items(): MenuItem[] {
    return itemsOf(this.screen.view());
  }

  private get chosen(): number {
    const { items, cursor } = this;
    const index = items.findIndex((item) => idOf(item) === (cursor?.id ?? this.screen.view().focus));
    return index >= 0 ? index : Math.min(cursor?.index ?? 0, items.length - 1);
  }

  private moveTo(index: number): void {
    this.cursor = { id: idOf(this.items[index]), index };
  }

  private act({ label, details = [] }: MenuItem, action: MenuAction): void {
    this.moveTo(this.chosen);
    if (!action.confirm) return void choose(this.screen, action);
    const { question, yes, no } = action.confirm;
    const view: MenuView = {
      title: question,
      notice: [label, ...details.map(textOf)].filter(Boolean).join("; "),
      lists: [
        {
          items: [
            { label: no, go: { type: "back" } },
            { ...action, label: yes },
          ],
        },
      ],
    };
    this.cover = menuOver(this.screen, view, () => {
      this.cover = undefined;
    });
  }
}

/** A menu in front of a screen, which gets all that is chosen there except going back. */
export function menuOver(
  screen: Pick<MenuScreen, "go" | "send" | "signal">,
  view: MenuView,
  close: () => void,
  backdrop?: Stage,
): Stage {
  const inFront: MenuScreen = {
    ...fixedScreen(view, screen),
    go(next) {
      close();
      if (next.type !== "back") screen.go(next);
    },
    send(intent) {
      close();
      screen.send(intent);
    },
  };
  return new MenuStage(inFront, backdrop);
}

/** Each row is an item, or a line around them. Lists without titles share their columns. */
function rowsOf(
  { lists, subtitle, share }: MenuView,
  width: number,
): { rows: (MenuItem | Line)[]; lines: Line[] } {
  const hasTitles = lists.some(({ title }) => title);
  const linesOf = new Map<MenuItem, Line>();
  for (const items of hasTitles ? lists.map(({ items }) => items) : [lists.flatMap(({ items }) => items)]) {
    const cells = items.map(({ label, details = [] }) => [[label, STYLE.strong] as const, ...details]);
    for (const [index, line] of fitted(cells, width).entries()) linesOf.set(items[index], line);
  }
  const above = [
    wrapped(subtitle ?? "", Math.min(width, 72)),
    wrapped(share?.link ?? "", width, STYLE.accent),
  ];
  const listed = lists.flatMap(({ title, items, empty }, index): (MenuItem | Line)[] => [
    ...(title && index > 0 ? [[]] : []),
    ...wrapped(title ?? "", width, STYLE.accent),
    ...(items.length > 0 ? items : wrapped(empty ?? "", width, STYLE.faint)),
  ]);
  const rows = [...above.flatMap((lines) => (lines.length > 0 ? [...lines, []] : [])), ...listed];
  return { rows, lines: rows.map((row) => ("label" in row ? (linesOf.get(row) ?? []) : row)) };
}
