import { fleetInWords, replayScene } from "../../../app/maps/scene.ts";
import { botHeatAt } from "../../../app/replay/bot-heat.ts";
import { replayHelp } from "../../../app/replay/replay-words.ts";
import { personOf } from "../../../app/review/review-presenter.ts";
import { Narrator, SHORT_NAME } from "../../../app/words/words.ts";
import { execute, needsGrades, needsReview, whyNoAdvice } from "../../../debugger/commands.ts";
import type { Debugger } from "../../../debugger/debugger.ts";
import { shotAt } from "../../../debugger/timeline.ts";
import { squareOf } from "../../../game/board/square.ts";
import { Refusal } from "../../../game/refusal.ts";
import { type Odds, QUICK } from "../../../odds/odds.ts";
import { MapPanes, type MapView } from "../map-panes.ts";
import { contains, type Key, type Pane, type Size, type Stage } from "../pane.ts";
import { HINTS, KEYS, PROMPTS } from "../replay-keys.ts";
import { type ReplayLayout, replayLayout } from "../replay-layout.ts";
import { detailLines, type ReplayPanel, replayPanel } from "../replay-panel.ts";
import { seqAt } from "../timeline-bar.ts";
import { appended, edited, footer, overlay, promptLine } from "../widgets.ts";
import { gradingInWords, ReviewStage } from "./review-stage.ts";

type Page = "help" | "event" | "review";

/** The debugger on the full screen. */
export class ReplayStage implements Stage {
  private readonly maps = new MapPanes();
  private panel?: ReplayPanel;
  private typed = "";
  private remark?: string;
  /** A command that waits for the review. Any key calls it off. */
  private waiting?: string;
  private page: Page = "help";
  private readonly review: ReviewStage;

  constructor(
    private readonly session: Debugger,
    private readonly leave: () => void,
  ) {
    const close = (): void => session.modes.send({ type: "back" });
    this.review = new ReviewStage({
      review: () => session.grading.review,
      progress: () => gradingInWords(session.grading),
      get events() {
        return session.events;
      },
      get you() {
        return personOf(session.moment.state);
      },
      close,
      quit: () => this.interrupt(),
      goTo(seq) {
        close();
        session.seek(seq);
      },
    });
  }

  press(key: Key): void {
    const { modes, listing, filter } = this.session;
    const mode = modes.getSnapshot().value;
    this.session.grading.postpone();
    [this.remark, this.waiting] = [undefined, undefined];
    if (this.isReviewing) this.review.press(key);
    else if (mode === "reading") modes.send({ type: "back" });
    else if (mode === "prompting") this.pressInPrompt(key);
    else if (key.name === "e" || key.name === "tab") this.run(listing === "shots" ? "events" : "shots");
    else if (filter && (key.name === "up" || key.name === "down"))
      this.run(key.name === "up" ? "prev match" : "next match");
    else if (key.name === "escape") this.run(filter ? "filter" : "quit");
    else if (key.text !== key.name && KEYS.has(key.text ?? "")) this.run(KEYS.get(key.text ?? "") ?? "");
    else if (PROMPTS.has(key.name)) {
      this.typed = PROMPTS.get(key.name) ?? "";
      modes.send({ type: "prompt" });
    } else if (KEYS.has(key.name)) this.run(KEYS.get(key.name) ?? "");
  }

  paste(text: string): void {
    if (this.session.modes.getSnapshot().value === "prompting") this.typed = appended(this.typed, text);
  }

  click(x: number, y: number): void {
    if (this.isReviewing) this.review.click(x, y);
    else this.seekTo(x, y);
  }

  private seekTo(x: number, y: number): void {
    const { session, panel } = this;
    [this.remark, this.waiting] = [undefined, undefined];
    session.modes.send({ type: "back" });
    if (panel && contains(panel.bar, x, y))
      session.seek(seqAt(x - panel.bar.left, panel.bar.width, session.events.length - 1));
    const row = panel && contains(panel.list, x, y) && session.rows[panel.list.first + y - panel.list.top];
    if (row) session.seek(row.seq);
  }

  /** Told as the review goes on, and when it is done. */
  graded(): void {
    if (this.waiting !== undefined) this.run(this.waiting);
  }

  interrupt(): void {
    this.leave();
    this.run("quit");
  }

  draw(size: Size): Pane[] {
    if (this.isReviewing) return this.review.draw(size);
    const { session } = this;
    const mode = session.modes.getSnapshot().value;
    const layout = replayLayout(size, session);
    this.panel = replayPanel(session, layout, this.remark);
    return [
      ...this.maps.draw(layout, this.heatViews() ?? this.views(layout)),
      ...this.panel.panes,
      mode === "prompting"
        ? footer(
            promptLine(":", this.typed),
            [
              ["Enter", "run"],
              ["Esc", "cancel"],
            ],
            size,
          )
        : footer([], HINTS[session.listing], size),
      ...(mode === "reading" ? [this.pageOverlay(size)] : []),
    ];
  }

  private get isReviewing(): boolean {
    return this.page === "review" && this.session.modes.getSnapshot().value === "reading";
  }

  private heatViews(): MapView[] | undefined {
    const { showsHeat, timeline, cursor } = this.session;
    const found = showsHeat ? botHeatAt(timeline, cursor) : undefined;
    if (!found) return undefined;
    const { shot, tiles, maps } = found;
    return maps.map((map) => ({
      ...map,
      tiles,
      marked: [],
      ships: [],
      side: "enemy",
      cursor: squareOf(shot.square),
      focus: squareOf(shot.square),
    }));
  }

  private views({ maps: [{ width }], oneMap }: ReplayLayout): MapView[] {
    const known = this.session.showsOdds ? this.session.odds(QUICK) : undefined;
    const { moment, timeline, listing } = this.session;
    const { state, event } = moment;
    // In the list of shots, an answer stands for its shot.
    const shot = listing === "shots" ? shotAt(timeline, event.seq) : event;
    const grade = shot && this.session.gradeOf(shot.seq);
    const better = grade?.mark && grade.best !== grade.square ? squareOf(grade.best) : undefined;
    const narrator = new Narrator(state, undefined, Math.max(SHORT_NAME, width - 34));
    const scene = replayScene(state, this.session.viewer, narrator);
    const shooter = state.turn?.player ?? state.winner ?? state.first;
    return scene
      .filter(({ owner }) => !oneMap || owner !== shooter || scene.length === 1)
      .map((waters) => {
        const latest = waters.marked.at(-1);
        const cursor = grade?.player === waters.owner ? undefined : better;
        const focus = cursor ?? (latest ? squareOf(latest) : undefined);
        if (known && known.player !== waters.owner)
          return { ...waters, ...heatView(known.odds), cursor, focus };
        const title = `${waters.title}: ${fleetInWords(waters)}`;
        return {
          ...waters,
          title:
            [title, `${waters.title}: ${waters.afloat} afloat`].find(({ length }) => length + 6 <= width) ??
            waters.title,
          cursor,
          focus,
        };
      });
  }

  private pageOverlay(size: Size): Pane {
    return this.page === "help"
      ? overlay('Keys, and their commands after ":"', replayHelp(true), size)
      : overlay(
          `Event ${this.session.cursor}`,
          detailLines(this.session, Math.max(1, size.width - 6), size.height - 3, true),
          size,
        );
  }

  private read(page: Page): void {
    this.page = page;
    this.session.modes.send({ type: "read" });
  }

  private pressInPrompt(key: Key): void {
    if (key.name === "enter" || key.name === "escape") this.session.modes.send({ type: "back" });
    if (key.name === "enter") this.run(this.typed);
    else this.typed = edited(this.typed, key) ?? this.typed;
  }

  private run(command: string): void {
    const word = command.trim();
    const withheld = whyNoAdvice(this.session, command);
    this.waiting =
      needsGrades(this.session, command) || needsReview(this.session, command) ? command : undefined;
    if (this.waiting !== undefined) this.remark = gradingInWords(this.session.grading);
    else if (withheld) this.remark = withheld;
    else if (word === "help" || word === "event" || word === "review") this.read(word);
    else this.remark = execute(this.session, command);
  }
}

function heatView(odds: Odds | Refusal): Pick<MapView, "title" | "heat"> {
  if (odds instanceof Refusal) return { title: "No fleet fits" };
  return { title: odds.exact ? "Exact odds" : "Estimated odds", heat: odds.odds };
}
