/** A log to step through, with its review: a past game, an opened file or an exported page. */

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type Provenance, playersInWords, standingOf } from "../../app/replay/standing.ts";
import { firstSide, personOf, presentReview } from "../../app/review/review-presenter.ts";
import type { Reviewer } from "../../app/review/reviewer.ts";
import { Narrator, rulesTitle } from "../../app/words/words.ts";
import { NO_ADVICE } from "../../debugger/debugger.ts";
import { enemyOf, type Player } from "../../game/events.ts";
import { sentence } from "../../game/text.ts";
import type { Viewer as View } from "../../game/view.ts";
import type { OddsFinder } from "../../odds/odds.ts";
import { Say, Segments, toneOf } from "./controls.tsx";
import { useRedraw, useReview } from "./hooks.ts";
import { Layout } from "./layout.tsx";
import { MoveList } from "./move-list.tsx";
import { ReviewPane } from "./review-pane.tsx";
import { useScreenKeys } from "./screen-keys.ts";
import type { Stepper } from "./stepper.ts";
import { boardsOf, useOdds, ViewerBoards } from "./viewer-boards.tsx";
import { Caption } from "./viewer-caption.tsx";
import { Options, Transport } from "./viewer-controls.tsx";

export interface ViewerProps extends Provenance {
  readonly stepper: Stepper;
  readonly views: readonly View[];
  readonly reviewer: Reviewer;
  readonly findOdds: OddsFinder;
  /** Whom the words address. */
  readonly you?: Player;
  readonly opensOn: string;
  /** Told of each change of place, view or tab. Back returns from a jump. */
  onMove(tab: string, isJump?: boolean): void;
  onBack?(): void;
  onFork?(): void;
  download(): void;
}

const TABS = [
  ["shots", "Shots"],
  ["review", "Review"],
] as const;

export function Viewer(props: ViewerProps): JSX.Element {
  const { stepper, views, you, onBack, onFork } = props;
  const { session } = stepper;
  const { timeline, events } = session;
  const { state } = timeline[timeline.length - 1];
  const redraw = useRedraw();
  const [tab, setTab] = useState(props.opensOn);
  const [side, setSide] = useState<Player>();
  const [pinned, pin] = useState<Player>();
  const { review, progress } = useReview(props.reviewer, session.reviewed);
  const narrator = useMemo(() => new Narrator(state, you), []);
  const grades = useMemo(() => new Map(review?.shots.map((grade) => [grade.seq, grade])), [review]);
  const page = useMemo(
    () =>
      session.hidesSpoilers
        ? undefined
        : review && presentReview(review, you, side ?? firstSide(review, you ?? personOf(review.game))),
    [review, side],
  );
  useLayoutEffect(() => session.modes.subscribe(redraw).unsubscribe, []);
  useScreenKeys({ r: () => setTab(tab === "review" ? "shots" : "review") });
  useLayoutEffect(() => props.onMove(tab), [session.cursor, session.viewer, session.showsOdds, tab]);

  const current = stepper.current(grades);
  const boards = boardsOf(stepper, current, useOdds(session, props.findOdds));
  const standing = standingOf(events, state, props);
  const goTo = (seq: number): void => {
    pin(undefined);
    stepper.goTo(seq);
  };
  const goToLesson = (seq: number): void => {
    // The better square is better by what its player knew, not by where the ships were.
    session.viewer = views.find((view) => view === grades.get(seq)?.player) ?? session.viewer;
    pin(undefined);
    stepper.goToReviewed(seq);
    props.onMove(tab, true);
    // On a phone the boards are far above the lessons.
    scrollTo(0, 0);
  };
  const showReview = (): void => {
    setTab("review");
    requestAnimationFrame(() => document.querySelector("aside")?.scrollIntoView());
  };
  const isOwnShot = !!you && current?.shot.player === you;
  const fork = (): void => {
    // A shot stays in sight at the next turn's start, where a fork would keep it.
    if (current && isOwnShot) stepper.goTo(current.shot.seq);
    onFork?.();
  };
  // An autoplay would swap the boards at every shot.
  const target = current && !stepper.isPlaying ? enemyOf(current.shot.player) : undefined;

  return (
    <Layout
      title={playersInWords(state)}
      subtitle={rulesTitle(state.rules)}
      kind={`viewer ${boards.length > 1 ? "pair" : "alone"}`}
      onBack={onBack}
      download={props.download}
    >
      <Say text={standing.text} tone={`standing ${toneOf(standing.style)}`} />
      <ViewerBoards {...{ boards, pinned, target, pin, you }} />
      <Caption
        {...{ stepper, current, narrator }}
        ending={(!props.fault && page?.verdict) || standing.text}
        showReview={page && showReview}
      />
      <Transport stepper={stepper} graph={page?.graph} />
      <Options {...{ session, views, isOwnShot }} onFork={onFork && fork} onChange={redraw} />
      <aside aria-label="Shots and review">
        <Segments label="Show" value={tab} options={TABS} onChange={setTab} />
        {tab === "shots" ? (
          <MoveList {...{ grades, narrator, goTo }} shots={stepper.shots} current={current?.shot.seq} />
        ) : session.hidesSpoilers ? (
          <Say text={sentence(NO_ADVICE)} tone="faint" />
        ) : page ? (
          <ReviewPane
            page={page}
            goTo={goToLesson}
            current={current?.shot.seq}
            otherSide={narrator.whose(enemyOf(page.player), true)}
            turnOver={() => setSide(enemyOf(page.player))}
          />
        ) : (
          <progress value={progress} aria-label="Grading the shots" />
        )}
      </aside>
    </Layout>
  );
}
