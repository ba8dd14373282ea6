/** A log to step through, with its review: a past game, an opened file or an exported page. */
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { ReplayPane } from "../../../app/replay/replay.ts";
import type { ReplayScreen } from "../../../app/replay/replay-screen.ts";
import { playersInWords } from "../../../app/replay/standing.ts";
import { roomForStderr, stderrRows } from "../../../app/replay/stderr-lines.ts";
import { STYLE } from "../../../app/words/line.ts";
import { rulesInWords, rulesTitle } from "../../../app/words/words.ts";
import { enemyOf, type Player } from "../../../game/events.ts";
import { sanitize } from "../../../game/text.ts";
import { Board, type BoardProps, Pair } from "../board.tsx";
import { Button, Say, Segments, toneOf } from "../controls.tsx";
import type { Frame } from "../frame.tsx";
import { Layout } from "../layout.tsx";
import { useScreenKeys } from "../screen-keys.ts";
import { MachinePane } from "./machine-pane.tsx";
import { MoveList } from "./move-list.tsx";
import { ReviewPane } from "./review-pane.tsx";
import { Options, Transport, type ViewerPart } from "./viewer-controls.tsx";

export const TABS: readonly (readonly [name: string, label: string, pane?: ReplayPane])[] = [
  ["shots", "Shots"],
  ["review", "Review", "review"],
  ["machine", "Machine", "chart"],
];

/** The heading, the grade and a note, above a bot's printed grid. */
const CAPTION_REM = 4;

let opened = 0;

export function showViewer(frame: Frame, screen: ReplayScreen, download: () => void, hasBack = true): void {
  const key = ++opened;
  const onBack = hasBack ? (): void => screen.go({ type: "back" }) : undefined;
  screen.subscribe(frame.redraw);
  frame.show(() => <Viewer key={key} view={screen.view()} send={screen.send} {...{ onBack, download }} />);
}

function Viewer({ view, send, ...layout }: ViewerPart & { onBack?(): void; download(): void }): JSX.Element {
  const { pane, standing, reviewPage, caption, you } = view;
  const { state } = view.timeline[view.timeline.length - 1];
  const boards = boardsOf({ view, send });
  // On a small screen one board is large: the one that the person chose, or else the one that was shot at last.
  const [pinned, pin] = useState<Player>();
  const followed = useRef(you ? enemyOf(you) : boards[boards.length - 1].owner);
  // An autoplay would swap the boards at every shot.
  if (caption.shot && !view.isPlaying) followed.current = enemyOf(caption.shot.player);
  const large = boards.findIndex(({ owner }) => owner === (pinned ?? followed.current));
  const goTo =
    (type: "seek" | "showLesson") =>
    (seq: number): void => {
      pin(undefined);
      if (type === "showLesson") send({ type: "open", pane: "review" });
      send({ type, seq });
      // On a phone the boards are far above the lessons.
      if (type === "showLesson") scrollTo(0, 0);
    };
  const worstSeq = reviewPage?.worst;
  const showWorst = worstSeq ? (): void => goTo("showLesson")(worstSeq) : undefined;
  useScreenKeys({
    w: showWorst,
    r: () => send({ type: "open", pane: pane === "review" ? undefined : "review" }),
  });

  return (
    <Layout
      {...layout}
      title={playersInWords(state)}
      subtitle={rulesTitle(state.rules)}
      kind={`viewer ${boards.length > 1 ? "pair" : "alone"}`}
    >
      <Say text={standing.text} tone={`standing ${toneOf(standing.style)}`} />
      {boards.length > 1 ? (
        <Pair {...{ boards, large }} onSwap={(index) => pin(boards[index].owner)} />
      ) : (
        <Board {...boards[0]} />
      )}
      <Caption {...{ view, send }} />
      <Transport {...{ view, send }} />
      <Options {...{ view, send, showWorst }} />
      <aside aria-label="Shots, review and machine">
        <Segments
          label="Show"
          value={pane ?? ""}
          options={TABS.map(([, label, each = ""]) => [each, label])}
          onChange={(chosen) => send({ type: "open", pane: TABS.find((tab) => tab[2] === chosen)?.[2] })}
        />
        {view.machine ? (
          <MachinePane machine={view.machine} fold={(path) => send({ type: "fold", path })} />
        ) : !pane ? (
          <MoveList list={view.list} current={caption.shot && view.list.current} goTo={goTo("seek")} />
        ) : reviewPage ? (
          <ReviewPane
            page={reviewPage}
            goTo={goTo("showLesson")}
            current={caption.shot?.seq}
            turnOver={() => send({ type: "side", player: enemyOf(reviewPage.player) })}
          />
        ) : view.hidesSpoilers ? (
          <Say text={view.reviewStatus} tone="faint" />
        ) : (
          <progress value={view.reviewProgress} aria-label="Grading the shots" />
        )}
      </aside>
    </Layout>
  );
}

/** The fleets, or in their place what a bot thought beside the true odds. */
function boardsOf({ view, send }: ViewerPart): (BoardProps & { owner: Player })[] {
  const { botHeat, caption, timeline } = view;
  const { rules } = view.step.state;
  if (botHeat) {
    const { maps, tiles, shot } = botHeat;
    const common = { rules, tiles, ships: [], marked: [], aimed: [shot.square], inSight: shot.square };
    // On a small screen the bot's own is the large one, at first.
    return maps.map((map, index) => ({
      ...map,
      ...common,
      owner: index === 0 ? enemyOf(shot.player) : shot.player,
    }));
  }
  return view.boards.map(({ shot, ...board }) => ({
    ...board,
    rules,
    marked: shot && caption.shot?.isAnswered ? [shot] : [],
    aimed: shot && !caption.shot?.isAnswered ? [shot] : [],
    // A lesson is about the square that would have been better.
    inSight: (view.pane === "review" && board.better) || shot,
    onChoose(square) {
      const seq = timeline.findLastIndex(
        ({ event }) => event.type === "shot.fired" && event.square === square && event.player !== board.owner,
      );
      if (seq >= 0) send({ type: "showShot", seq });
    },
  }));
}

/** What is on the boards, in words. Its height stays the same from shot to shot, so that nothing moves under the pointer. */
function Caption({ view, send }: ViewerPart): JSX.Element {
  const { caption, step, timeline, stops, reviewPage, standing } = view;
  const { shot, grade, stderr } = caption;
  const printed = roomForStderr(timeline);
  const style = printed && { minHeight: `${CAPTION_REM + printed.rows}rem` };
  const [isStart, isEnd] = [step.event.seq <= stops[0], !shot && step === timeline.at(-1)];
  const ending = (standing.style !== STYLE.bad && reviewPage?.verdict) || standing.text;
  const heading = view.machine
    ? `Event ${step.event.seq}: ${caption.told}`
    : shot
      ? `${shot.title}, ${shot.outcome}`
      : isEnd
        ? ending
        : isStart
          ? "The start"
          : caption.told;
  const showReview = (): void => {
    send({ type: "open", pane: "review" });
    requestAnimationFrame(() => document.querySelector("aside")?.scrollIntoView());
  };
  return (
    <div
      class="panel caption"
      style={style}
      role="status"
      aria-live={view.isPlaying ? "off" : "polite"}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a long note scrolls
      tabIndex={0}
    >
      <h2>{sanitize(heading)}</h2>
      <Say text={caption.assessment} tone={grade?.mark ? "warning" : "faint"} />
      <Say text={isStart ? rulesInWords(step.state.rules) : caption.facts.join(" ")} tone="faint" />
      <Say text={caption.notes.join(" ")} tone="note" />
      {stderr && <pre>{stderrRows(stderr).map(sanitize).join("\n")}</pre>}
      {isEnd && reviewPage && <Button onClick={showReview}>See why ↓</Button>}
    </div>
  );
}
