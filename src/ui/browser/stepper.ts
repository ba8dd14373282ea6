import type { Grade } from "../../coach/grades.ts";
import type { Debugger } from "../../debugger/debugger.ts";
import { type ListedShot, shotsIn } from "../../debugger/shot-list.ts";
import { shotAt } from "../../debugger/timeline.ts";
import { clamp } from "../../game/numbers.ts";
import { isSalvo } from "../../game/turns.ts";

/** The shot that the boards show. */
export interface CurrentShot extends ListedShot {
  /** Only once the cursor has reached it. */
  readonly answer?: ListedShot["answer"];
  readonly grade?: Grade;
}

/** Moves a debugger a whole shot at a time. */
export class Stepper {
  /** The events that a step rests on: the start of the fight, each shot once it is answered, and the end. */
  readonly stops: readonly number[];
  private listed: { readonly timeline: unknown; readonly shots: readonly ListedShot[] } = {
    timeline: [],
    shots: [],
  };

  constructor(readonly session: Debugger) {
    const { timeline } = session;
    const start = timeline.findLastIndex(({ state }) => state.phase === "setup");
    const shots = this.shots.map(({ shot, answer }) => (answer ?? shot).seq);
    this.stops = [...new Set([start, ...shots, timeline.length - 1])].sort((a, b) => a - b);
  }

  /** As the chosen view has them. */
  get shots(): readonly ListedShot[] {
    const { timeline } = this.session;
    if (this.listed.timeline !== timeline) this.listed = { timeline, shots: shotsIn(timeline) };
    return this.listed.shots;
  }

  /** The last stop that the cursor has reached. */
  get stop(): number {
    const { cursor } = this.session;
    return Math.max(
      0,
      this.stops.findLastIndex((seq) => seq <= cursor),
    );
  }

  get isPlaying(): boolean {
    return this.session.modes.getSnapshot().matches("playing");
  }

  current(grades: ReadonlyMap<number, Grade>): CurrentShot | undefined {
    const { timeline, cursor, moment } = this.session;
    // Between two shots of an autoplay, the last one stays in sight.
    const shot = shotAt(timeline, moment.event.type === "turn.started" ? cursor - 1 : cursor);
    const listed = this.shots.find((each) => each.shot === shot);
    const answer = listed?.answer && listed.answer.seq <= cursor ? listed.answer : undefined;
    return listed && { ...listed, answer, grade: grades.get(listed.shot.seq) };
  }

  seekStop(index: number): void {
    this.session.seek(this.stops[clamp(index, 0, this.stops.length - 1)]);
  }

  /** From between two stops, one back is the earlier of them. */
  stepBy(steps: number): void {
    const isBetween = this.stops[this.stop] < this.session.cursor;
    this.seekStop(this.stop + steps + Number(isBetween && steps < 0));
  }

  /** To a shot, by its event, once it is answered. */
  goTo(seq: number): void {
    this.session.seek(this.shots.find(({ shot }) => shot.seq === seq)?.answer?.seq ?? seq);
  }

  /** To a shot that the review talks about. A salvo stays unanswered, since its player knew none of its answers. */
  goToReviewed(seq: number): void {
    if (isSalvo(this.session.moment.state.rules)) this.session.seek(seq);
    else this.goTo(seq);
  }
}
