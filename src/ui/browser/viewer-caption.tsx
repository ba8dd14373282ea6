import type { JSX } from "preact";
import { factsAbout } from "../../app/replay/replay-words.ts";
import { roomForStderr, stderrRows } from "../../app/replay/stderr-lines.ts";
import { assessmentInWords } from "../../app/review/reason-words.ts";
import { shotInWords } from "../../app/review/review-presenter.ts";
import { type Narrator, rulesInWords } from "../../app/words/words.ts";
import { sanitize } from "../../game/text.ts";
import { Button, Say } from "./controls.tsx";
import type { CurrentShot, Stepper } from "./stepper.ts";

interface Props {
  readonly stepper: Stepper;
  readonly current?: CurrentShot;
  readonly narrator: Narrator;
  /** What the last stop says. */
  readonly ending: string;
  /** The way to a review that is out of sight. */
  showReview?(): void;
}

/** The heading, the grade and a note, above a bot's printed grid. */
const CAPTION_REM = 4;

/** What is on the boards, in words. Its height stays the same from shot to shot, so that nothing moves under the pointer. */
export function Caption(props: Props): JSX.Element {
  const { stepper, current } = props;
  const printed = roomForStderr(stepper.session.timeline);
  const style = printed && { minHeight: `${CAPTION_REM + printed.rows}rem` };
  const live = stepper.isPlaying ? "off" : "polite";
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long note scrolls
    <div class="panel caption" style={style} role="status" aria-live={live} tabIndex={0}>
      {current ? <AboutShot {...props} current={current} /> : <AboutEvent {...props} />}
    </div>
  );
}

function AboutShot({ current, narrator }: Props & { current: CurrentShot }): JSX.Element {
  const { shot, answer, number, grade } = current;
  return (
    <>
      <h2>
        {sanitize(shotInWords({ player: shot.player, number }, narrator))}, {shot.square}
        {answer && `: ${narrator.answer(answer)}`}
      </h2>
      <Say text={grade && assessmentInWords(grade)} tone={grade?.mark ? "warning" : "faint"} />
      <Say text={factsAbout(shot).join(" ")} tone="faint" />
      <Say text={shot.note} tone="note" />
      {shot.stderr && <pre>{stderrRows(shot.stderr).map(sanitize).join("\n")}</pre>}
    </>
  );
}

function AboutEvent({ stepper: { session, stop, stops }, narrator, ending, showReview }: Props): JSX.Element {
  const { event, state } = session.moment;
  const win = session.timeline.find((each) => each.event.type === "game.won")?.event;
  const heading = stop === stops.length - 1 ? ending : stop === 0 ? "The start" : narrator.event(event);
  return (
    <>
      <h2>{sanitize(heading)}</h2>
      <Say text={stop === 0 && rulesInWords(state.rules)} tone="faint" />
      <Say text={((state.winner && win) || event).note} tone="note" />
      {stop === stops.length - 1 && showReview && <Button onClick={showReview}>See why ↓</Button>}
    </>
  );
}
