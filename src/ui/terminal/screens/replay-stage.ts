import { fleetInWords } from "../../../app/maps/scene.ts";
import { KEYS, replayHelp } from "../../../app/replay/help.ts";
import type { ReplayScreen } from "../../../app/replay/replay.ts";
import type { ReplayList, ReplayView } from "../../../app/replay/replay-view.ts";
import { personOf } from "../../../app/review/review-presenter.ts";
import { squareOf } from "../../../game/board/square.ts";
import { MapPanes, type MapView } from "../map-panes.ts";
import { contains, type Key, type Pane, type Size, type Stage } from "../pane.ts";
import { type ReplayLayout, replayLayout } from "../replay-layout.ts";
import { detailLines, type ReplayPanel, replayPanel } from "../replay-panel.ts";
import type { Terminal } from "../terminal.ts";
import { seqAt } from "../timeline-bar.ts";
import { appended, edited, footer, type KeyHint, overlay, promptLine } from "../widgets.ts";
import { ReviewStage } from "./review-stage.ts";

const hints = (text: string): KeyHint[] =>
  text.split(", ").map((hint) => [hint.split(" ")[0], hint.replace(/^\S+ /, "")]);

const HINTS: Readonly<Record<ReplayList["of"] | "prompt", readonly KeyHint[]>> = {
  shots: hints(
    "Space play, / filter, ↑↓ shot, f fork, e events, r review, w next blunder, o odds, ? help, q quit",
  ),
  events: hints("/ filter, f fork, b break, v view, Space play, e shots, ←→ event, ? help, q quit"),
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

  constructor(private readonly screen: ReplayScreen) {}

  press(key: Key): void {
    const view = this.screen.view();
    const command = view.topic === "help" || view.topic === "event" ? undefined : commandFor(key, view);
    if (this.typed !== undefined) this.pressInPrompt(key, this.typed);
    else if (command === undefined) this.screen.send({ type: "dismiss" });
    else if (!command.endsWith(" ")) this.screen.send({ type: "command", line: command });
    else {
      this.typed = command.trimStart();
      this.screen.send({ type: "pause" });
    }
  }

  paste(text: string): void {
    if (this.typed !== undefined) this.typed = appended(this.typed, text);
  }

  click(x: number, y: number): void {
    const { panel, screen } = this;
    const { list, timeline } = screen.view();
    const index = panel && contains(panel.list, x, y) ? panel.list.first + y - panel.list.top : list.count;
    this.typed = undefined;
    if (panel && contains(panel.bar, x, y))
      screen.send({ type: "seek", seq: seqAt(x - panel.bar.left, panel.bar.width, timeline.length - 1) });
    else screen.send(index < list.count ? { type: "seek", seq: list.rowAt(index).seq } : { type: "dismiss" });
  }

  interrupt(): void {
    this.screen.go({ type: "quit" });
  }

  draw(size: Size): Pane[] {
    const view = this.screen.view();
    const layout = replayLayout(size, view);
    this.panel = replayPanel(view, layout);
    return [
      ...this.maps.draw(layout, mapViews(view, layout)),
      ...this.panel.panes,
      this.typed === undefined
        ? footer([], HINTS[view.list.of], size)
        : footer(promptLine(":", this.typed), HINTS.prompt, size),
      ...topicPanes(view, size),
    ];
  }

  private pressInPrompt(key: Key, typed: string): void {
    this.typed = key.name === "enter" || key.name === "escape" ? undefined : (edited(typed, key) ?? typed);
    if (key.name === "enter") this.screen.send({ type: "command", line: typed });
  }
}

function commandFor({ name, text = name }: Key, { list }: ReplayView): string | undefined {
  if (name === "e" || name === "tab") return list.of === "shots" ? "events" : "shots";
  if (name === "escape") return list.filter ? "filter" : "quit";
  if (list.filter && (name === "up" || name === "down")) return name === "up" ? "prev match" : "next match";
  return KEYS[text] ?? KEYS[name];
}

function topicPanes(view: ReplayView, size: Size): Pane[] {
  if (view.topic === "help") return [overlay('Keys, and their commands after ":"', replayHelp(true), size)];
  if (view.topic !== "event") return [];
  return [
    overlay(
      `Event ${view.step.event.seq}`,
      detailLines(view, Math.max(1, size.width - 6), size.height - 3, true),
      size,
    ),
  ];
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
      const title = titles.find(({ length }) => length + 6 <= width) ?? titles[titles.length - 1];
      return { ...board, title, cursor, focus: cursor ?? latest };
    });
}
