import { fleetInWords } from "../../../app/maps/scene.ts";
import { KEYS, replayHelp } from "../../../app/replay/help.ts";
import { laterLines, whyLines } from "../../../app/replay/machine-words.ts";
import type { ReplayScreen } from "../../../app/replay/replay-screen.ts";
import type { ReplayList, ReplayView } from "../../../app/replay/replay-view.ts";
import { isAtEnd } from "../../../app/replay/replay-words.ts";
import { personOf } from "../../../app/review/review-presenter.ts";
import { titleWithClock } from "../../../app/words/clock-face.ts";
import type { Line } from "../../../app/words/line.ts";
import { squareOf } from "../../../game/board/square.ts";
import { clamp } from "../../../game/numbers.ts";
import { type MachinePanes, machineArea, machinePanes } from "../machine-panes.ts";
import { MapPanes, type MapView } from "../map-panes.ts";
import { contains, type Key, type Pane, type PaneSize, type Stage } from "../pane.ts";
import { type ReplayLayout, replayLayout } from "../replay-layout.ts";
import { detailLines, type ReplayPanel, replayPanel } from "../replay-panel.ts";
import type { Terminal } from "../terminal.ts";
import { seqAt } from "../timeline-bar.ts";
import { appended, edited, footer, type KeyHint, overlay, promptLine } from "../widgets.ts";
import { ReviewStage } from "./review-stage.ts";

const hints = (text: string): KeyHint[] =>
  text.split(", ").map((hint) => [hint.split(" ")[0], hint.replace(/^\S+ /, "")]);

const HINTS: Readonly<
  Record<ReplayList["of"] | "machine" | "state" | "damage" | "prompt", readonly KeyHint[]>
> = {
  shots: hints(
    "Space play, / filter, ↑↓ shot, f fork, d chart, e events, r review, w next blunder, o odds, ? help, q quit",
  ),
  events: hints("/ filter, f fork, b break, v view, Space play, d chart, e shots, ←→ event, ? help, q quit"),
  machine: hints("x fixture, a watch, p try, ←→ event, d chart, y why, i state, Esc boards, ? help"),
  state: hints("d chart, y why, ←→ event, ↑↓ choose, Enter fold, a watch, Esc boards, ? help"),
  damage: hints("p try, d chart, Esc boards, L lines, k skip, l replace, j insert, u undo, z save, ? help"),
  prompt: hints("Enter run, Esc cancel"),
};

/** The debugger on the full screen, and the review that it can open. */
export function showReplay(terminal: Terminal, screen: ReplayScreen): void {
  const stage = new ReplayStage(screen);
  const review = new ReviewStage({
    review: () => screen.view().review,
    progress: () => screen.view().reviewStatus,
    events: [],
    get you() {
      return personOf(screen.view().step.state);
    },
    close: () => screen.send({ type: "dismiss" }),
    quit: () => stage.interrupt(),
    goTo: (seq) => screen.send({ type: "showLesson", seq }),
  });
  screen.subscribe(terminal.redraw);
  terminal.show(() => (screen.view().topic === "review" ? review : stage));
}

class ReplayStage implements Stage {
  private readonly maps = new MapPanes();
  private panel?: ReplayPanel;
  /** The command that is being typed, while the prompt is open. */
  private typed?: string;

  /** The row of the state that the keys act on. */
  private chosen = 0;
  private machine?: MachinePanes;
  /** An overlay that is taller than the screen shows a page at a time. */
  private page = 0;
  private pages = 0;

  constructor(private readonly screen: ReplayScreen) {}

  press(key: Key): void {
    const view = this.screen.view();
    const row = view.machine?.pane === "state" ? view.machine.state[this.chosenIn(view)] : undefined;
    if (this.typed !== undefined) this.pressInPrompt(key, this.typed);
    else if (this.pages > 0 && view.topic) this.pressInOverlay(key);
    else if (row && (key.name === "up" || key.name === "down"))
      this.chosen = this.chosenIn(view) + (key.name === "up" ? -1 : 1);
    else if (row && key.name === "enter") this.screen.send({ type: "fold", path: row.path });
    else if (row && KEYS[key.name] === "watch ") this.prompt(`watch ${row.path}`);
    else {
      const command = commandFor(key, view);
      if (command?.endsWith(" ")) this.prompt(command.trimStart());
      else this.screen.send(command ? { type: "command", line: command } : { type: "dismiss" });
    }
  }

  paste(text: string): void {
    if (this.typed !== undefined) this.typed = appended(this.typed, text);
  }

  click(x: number, y: number): void {
    const { panel, screen } = this;
    const { list, timeline, machine } = screen.view();
    const tree = this.machine?.tree;
    const part = tree && contains(tree, x, y) ? tree.first + y - tree.top : -1;
    const index = panel && contains(panel.list, x, y) ? panel.list.first + y - panel.list.top : list.count;
    this.typed = undefined;
    if (machine?.state[part]) {
      this.chosen = part;
      screen.send({ type: "fold", path: machine.state[part].path });
    } else if (panel && contains(panel.bar, x, y))
      screen.send({ type: "seek", seq: seqAt(x - panel.bar.left, panel.bar.width, timeline.length - 1) });
    else screen.send(index < list.count ? { type: "seek", seq: list.rowAt(index).seq } : { type: "dismiss" });
  }

  interrupt(): void {
    this.screen.go({ type: "quit" });
  }

  draw(size: PaneSize): Pane[] {
    const view = this.screen.view();
    const area = view.machine && machineArea(size);
    const layout = replayLayout(size, view, area);
    this.machine = view.machine && area && machinePanes(view.machine, area, this.chosenIn(view));
    this.panel = replayPanel(view, layout, this.machine);
    return [
      ...(layout.hasMaps ? this.maps.draw(layout, mapViews(view, layout)) : []),
      ...(this.machine?.panes ?? []),
      ...this.panel.panes,
      this.typed === undefined
        ? footer([], hintsFor(view), size)
        : footer(promptLine(":", this.typed), HINTS.prompt, size),
      ...this.overlays(view, size),
    ];
  }

  private overlays(view: ReplayView, size: PaneSize): Pane[] {
    const shown = topicOf(view, size);
    if (!shown) {
      [this.page, this.pages] = [0, 0];
      return [];
    }
    const [title, lines] = shown;
    const rows = Math.max(1, size.height - 3);
    this.pages = Math.ceil(lines.length / rows);
    const label = this.page + 1 < this.pages ? `${title} (Space shows more)` : title;
    return [overlay(label, lines.slice(this.page * rows, (this.page + 1) * rows), size)];
  }

  private chosenIn({ machine }: ReplayView): number {
    return clamp(this.chosen, 0, (machine?.state.length ?? 1) - 1);
  }

  private prompt(typed: string): void {
    this.typed = typed;
    this.screen.send({ type: "pause" });
  }

  private pressInOverlay({ name }: Key): void {
    const step = [" ", "?", "down", "pagedown"].includes(name)
      ? 1
      : ["up", "pageup"].includes(name)
        ? -1
        : this.pages;
    this.page = Math.max(0, this.page + step);
    if (this.page < this.pages) return;
    this.page = 0;
    this.screen.send({ type: "dismiss" });
  }

  private pressInPrompt(key: Key, typed: string): void {
    this.typed = key.name === "enter" || key.name === "escape" ? undefined : (edited(typed, key) ?? typed);
    if (key.name === "enter") this.screen.send({ type: "command", line: typed });
  }
}

function commandFor({ name, text = name }: Key, { list, machine }: ReplayView): string | undefined {
  if (name === "e" || name === "tab") return list.of === "shots" ? "events" : "shots";
  if (name === "escape") return list.filter ? "filter" : machine ? "boards" : "quit";
  if (list.filter && (name === "up" || name === "down")) return name === "up" ? "prev match" : "next match";
  const command = KEYS[text] ?? KEYS[name];
  // The key of the pane that is open closes it.
  return machine && command === machine.pane ? "boards" : command;
}

function hintsFor(view: ReplayView): readonly KeyHint[] {
  if (view.machine?.pane === "state") return HINTS.state;
  return HINTS[!view.machine ? view.list.of : view.damage && isAtEnd(view) ? "damage" : "machine"];
}

function topicOf(view: ReplayView, size: PaneSize): [title: string, lines: Line[]] | undefined {
  const { topic, tried, damage, step } = view;
  const width = Math.max(1, size.width - 6);
  if (topic === "help") return ['Keys, and their commands after ":"', replayHelp(true)];
  if (topic === "event")
    return [`Event ${step.event.seq}`, detailLines(view, width, Number.POSITIVE_INFINITY, true)];
  if (topic === "try" && tried)
    return [`After event ${step.event.seq}`, whyLines(tried, Math.min(width, 90))];
  return topic === "lines" && damage
    ? ["The refused line, and those after it", laterLines(damage)]
    : undefined;
}

function mapViews(
  { botHeat, boards, odds, step: { state } }: ReplayView,
  { maps: [{ width }], oneMap }: ReplayLayout,
): MapView[] {
  if (botHeat) {
    const focus = squareOf(botHeat.shot.square);
    return botHeat.maps.map((map) => ({ ...map, tiles: botHeat.tiles, side: "enemy", cursor: focus, focus }));
  }
  const shooter = state.turn?.player ?? state.winner ?? state.first;
  return boards
    .filter(({ owner }) => !oneMap || owner !== shooter || boards.length === 1)
    .map((board) => {
      const [cursor, latest] = [board.better, board.marked.at(-1)].map((name) =>
        name ? squareOf(name) : undefined,
      );
      const titles =
        odds && odds.player !== board.owner
          ? [odds.odds ? `${odds.odds.exact ? "Exact" : "Estimated"} odds` : "No fleet fits"]
          : [`${board.title}: ${fleetInWords(board)}`, `${board.title}: ${board.afloat} afloat`, board.title];
      const title =
        titles.find((each) => titleWithClock(each, board.clock).length + 6 <= width) ??
        titles[titles.length - 1];
      return { ...board, title, cursor, focus: cursor ?? latest };
    });
}
