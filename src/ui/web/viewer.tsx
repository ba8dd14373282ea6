/** A log to step through, with its review: a past game, an opened file or an exported page. */
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { enemyOf, type Player } from "../../core/events.ts";
import { clamp } from "../../core/numbers.ts";
import { Refusal } from "../../core/refusal.ts";
import { harmless } from "../../core/text.ts";
import type { Viewer as Onlooker } from "../../core/view.ts";
import { type Odds, type OddsFinder, QUICK } from "../../odds/odds.ts";
import type { Debugger } from "../../replay/debugger.ts";
import { shotsIn } from "../../replay/shot-list.ts";
import { shotAt } from "../../replay/timeline.ts";
import { botHeatAt, hasHeat } from "../bot-heat.ts";
import { assessmentInWords } from "../reason-words.ts";
import { firstSide, personOf, presentReview, shotInWords } from "../review-presenter.ts";
import { replayScene } from "../scene.ts";
import { type Provenance, playersInWords, standingOf } from "../standing.ts";
import { roomForStderr, stderrRows } from "../stderr-lines.ts";
import { Narrator, rulesInWords, rulesTitle } from "../words.ts";
import { Board, type BoardProps, Pair } from "./board.tsx";
import { Button, Legend, Say, Segments, Select, toneOf } from "./controls.tsx";
import { type Reviewer, useRedraw, useReview } from "./hooks.ts";
import { MoveList } from "./move-list.tsx";
import { ChanceGraph, ReviewPane } from "./review-pane.tsx";
import { Screen } from "./screen.tsx";
import { useScreenKeys } from "./viewer-keys.ts";

export interface ViewerProps extends Provenance {
  readonly session: Debugger;
  readonly views: readonly Onlooker[];
  readonly reviewer: Reviewer;
  readonly findOdds: OddsFinder;
  /** Whom the words address. */
  readonly you?: Player;
  readonly opensOn: "shots" | "review";
  /** Told of each change of place or view. */
  onMove(): void;
  onBack?(): void;
  onFork?(): void;
  download(): void;
}

/** The caption's heading, grade and note, above a bot's printed grid. */
const CAPTION_REM = 4;

const PACES = [
  ["1", "slow"],
  ["2", "steady"],
  ["4", "fast"],
] as const;

export function Viewer(props: ViewerProps): JSX.Element {
  const { session, views, you, onBack, onFork } = props;
  const { timeline, cursor, moment, modes, events } = session;
  const { rules, first, players } = moment.state;
  const redraw = useRedraw();
  const { review, progress } = useReview(props.reviewer, events);
  const [tab, setTab] = useState<string>(props.opensOn);
  const [side, setSide] = useState<Player>();
  /** Whose waters are large on a small screen. Until the person chooses, they follow the shots. */
  const [pinned, pin] = useState<Player>();
  const heat = useOdds(props);

  const narrator = useMemo(() => new Narrator({ rules, players }, you), []);
  const shots = useMemo(() => shotsIn(timeline), [timeline]);
  const grades = useMemo(() => new Map(review?.shots.map((grade) => [grade.seq, grade])), [review]);
  const page = useMemo(
    () => review && presentReview(review, you, side ?? firstSide(review, you ?? personOf(review.game))),
    [review, side],
  );
  const stops = useMemo(() => stopsOf(session), []);
  const stop = Math.max(
    0,
    stops.findLastIndex((seq) => seq <= cursor),
  );
  const isPlaying = modes.getSnapshot().matches("playing");

  useLayoutEffect(() => modes.subscribe(redraw).unsubscribe, []);
  useLayoutEffect(props.onMove, [cursor, session.viewer]);

  const seekStop = (index: number): void => session.seek(stops[clamp(index, 0, stops.length - 1)]);
  const goTo = (seq: number): void => {
    pin(undefined);
    session.seek(shots.find(({ shot }) => shot.seq === seq)?.answer?.seq ?? seq);
  };
  const back = (): void => seekStop(stops[stop] < cursor ? stop : stop - 1);
  const on = (): void => seekStop(stop + 1);
  const play = (): void => modes.send({ type: "play" });
  const toggleOdds = (): void => {
    session.showsOdds = !session.showsOdds;
    redraw();
  };
  const toggleHeat = (): void => {
    session.showsThinking = !session.showsThinking;
    redraw();
  };
  useScreenKeys({
    ArrowLeft: back,
    ArrowUp: back,
    ArrowRight: on,
    ArrowDown: on,
    PageUp: () => seekStop(stop - 10),
    PageDown: () => seekStop(stop + 10),
    Home: () => seekStop(0),
    End: () => seekStop(stops.length),
    " ": play,
    o: toggleOdds,
    m: toggleHeat,
  });

  // Between two shots of an autoplay, the last one stays in sight.
  const shot = shotAt(
    timeline,
    moment.event.type === "turn.started" && cursor > stops[0] ? cursor - 1 : cursor,
  );
  const listed = shots.find((each) => each.shot === shot);
  const grade = shot && grades.get(shot.seq);
  const isAnswered = !!listed?.answer && listed.answer.seq <= cursor;
  const fleets = replayScene(moment.state, session.viewer).map((waters): BoardProps & { owner: Player } => {
    const here = shot?.player === enemyOf(waters.owner) ? [shot.square] : [];
    return {
      ...waters,
      rules,
      marked: isAnswered ? here : [],
      aimed: isAnswered ? [] : here,
      inSight: here[0],
      better: here[0] && grade?.mark && grade.best !== grade.square ? grade.best : undefined,
      heat: heat?.player === enemyOf(waters.owner) ? heat.odds : undefined,
      onChoose: (square) => {
        const fired = shots.findLast(({ shot }) => shot.square === square && shot.player !== waters.owner);
        if (fired) goTo(fired.shot.seq);
      },
    };
  });
  const thinking = session.showsThinking && shot && botHeatAt(timeline, shot.seq);
  // On a small screen the bot's own is the large one, at first.
  const boards = thinking
    ? thinking.maps.map((map, index): BoardProps & { owner: Player } => ({
        ...map,
        owner: index === 0 ? enemyOf(thinking.shot.player) : thinking.shot.player,
        rules,
        tiles: thinking.tiles,
        ships: [],
        marked: [],
        aimed: [thinking.shot.square],
        inSight: thinking.shot.square,
      }))
    : fleets;
  const [followed] = useState({ owner: enemyOf(you ?? first) });
  if (shot && !isPlaying) followed.owner = enemyOf(shot.player);
  const standing = standingOf(events, timeline[timeline.length - 1].state, props);
  const printed = roomForStderr(timeline);
  const isAtEnd = stop === stops.length - 1;
  const viewName = (view: Onlooker): string =>
    view === "all"
      ? "both fleets"
      : view === "onlooker"
        ? "no fleet"
        : `${new Narrator(moment.state).name(view)}'s view`;

  return (
    <Screen
      title={playersInWords(moment.state)}
      subtitle={rulesTitle(rules)}
      layout={`viewer ${boards.length > 1 ? "pair" : "alone"}`}
      onBack={onBack}
      tools={<Button icon="download" name="Download the log" kind="quiet" onClick={props.download} />}
    >
      <Say text={standing.text} tone={`standing ${toneOf(standing.style)}`} />
      {boards.length > 1 ? (
        <Pair
          boards={boards}
          large={boards.findIndex(({ owner }) => owner === (pinned ?? followed.owner))}
          onSwap={(index) => pin(boards[index].owner)}
        />
      ) : (
        <Board {...boards[0]} />
      )}
      <div
        class="panel caption"
        style={printed && { minHeight: `${CAPTION_REM + printed.rows}rem` }}
        role="status"
        aria-live={isPlaying ? "off" : "polite"}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a long note scrolls
        tabIndex={0}
      >
        {shot && listed ? (
          <>
            <h2>
              {harmless(shotInWords({ ...listed, ...shot }, narrator))}, {shot.square}
              {isAnswered && listed.answer && `: ${narrator.answer(listed.answer)}`}
            </h2>
            <Say text={grade && assessmentInWords(grade)} tone={grade?.mark ? "warning" : "faint"} />
            <Say text={shot.note} tone="note" />
            {shot.stderr && <pre>{stderrRows(shot.stderr).map(harmless).join("\n")}</pre>}
          </>
        ) : (
          <>
            <h2>
              {harmless(isAtEnd ? standing.text : stop === 0 ? "The start" : narrator.event(moment.event))}
            </h2>
            <Say text={stop === 0 && rulesInWords(rules)} tone="faint" />
            <Say
              text={
                timeline[
                  Math.min(
                    cursor,
                    events.findLastIndex(({ type }) => type !== "fleet.revealed"),
                  )
                ].event.note
              }
              tone="note"
            />
          </>
        )}
      </div>
      <div class="transport">
        <div class="timeline">
          {page?.graph && <ChanceGraph graph={page.graph} />}
          <input
            type="range"
            aria-label="Shot"
            max={stops.length - 1}
            value={stop}
            onInput={({ currentTarget }) => seekStop(currentTarget.valueAsNumber)}
          />
        </div>
        <Button icon="first" name="To the start" onClick={() => seekStop(0)} />
        <Button icon="back" name="Previous shot" onClick={back} />
        <Button
          icon={isPlaying ? "pause" : "play"}
          name={isPlaying ? "Pause" : "Play"}
          kind="primary"
          onClick={play}
        />
        <Button icon="next" name="Next shot" onClick={on} />
        <Button icon="last" name="To the end" onClick={() => seekStop(stops.length)} />
      </div>
      <div class="actions">
        <Button icon="hint" isPressed={session.showsOdds} onClick={toggleOdds}>
          Odds
        </Button>
        {hasHeat(timeline) && (
          <Button isPressed={session.showsThinking} onClick={toggleHeat}>
            Bot's heat
          </Button>
        )}
        {onFork && (
          <Button
            icon="undo"
            isOff={!!session.options.whyNotFork?.(events, session.forkPoint)}
            onClick={onFork}
          >
            {shot && shot.player === you ? "Try this shot again" : "Play on from here"}
          </Button>
        )}
        {views.length > 1 && (
          <Select
            label="View"
            value={session.viewer}
            options={views.map((view) => [view, viewName(view)])}
            onChange={(view) => {
              session.viewer = view as Onlooker;
              redraw();
            }}
          />
        )}
        <Select
          label="Pace"
          value={String(modes.getSnapshot().context.speed)}
          options={PACES}
          onChange={(speed) =>
            modes.send({ type: "speed", by: Number(speed) - modes.getSnapshot().context.speed })
          }
        />
        <Legend close={rules.close} />
      </div>
      <aside aria-label="Shots and review">
        <Segments
          label="Show"
          value={tab}
          options={[
            ["shots", "Shots"],
            ["review", "Review"],
          ]}
          onChange={setTab}
        />
        {tab === "shots" ? (
          <MoveList {...{ shots, grades, narrator, goTo }} current={shot?.seq} />
        ) : page ? (
          <ReviewPane
            page={page}
            goTo={(seq) => {
              goTo(seq);
              // On a phone the boards are far above the lessons.
              scrollTo(0, 0);
            }}
            current={shot?.seq}
            otherSide={narrator.whose(enemyOf(page.player), true)}
            turnOver={() => setSide(enemyOf(page.player))}
          />
        ) : (
          <progress value={progress} aria-label="Grading the shots" />
        )}
      </aside>
    </Screen>
  );
}

/** The events that a step rests on: the start of the fight, each shot once it is answered, and the end. */
export function stopsOf({ timeline }: Pick<Debugger, "timeline">): number[] {
  const start = timeline.findLastIndex(({ state }) => state.phase === "setup");
  const shots = shotsIn(timeline).map(({ shot, answer }) => (answer ?? shot).seq);
  return [...new Set([start, ...shots, timeline.length - 1])].sort((a, b) => a - b);
}

/** The last odds stay until the next have come, so that stepping does not flicker. */
function useOdds({ session, findOdds }: ViewerProps): { player: Player; odds: Odds["odds"] } | undefined {
  const [found, setFound] = useState<{ player: Player; odds: Odds["odds"] }>();
  const [asking] = useState({ queue: Promise.resolve() });
  useEffect(() => {
    let isWanted = session.showsOdds;
    asking.queue = asking.queue.then(async () => {
      if (!isWanted) return;
      const { player, answers } = session.aimer;
      const odds = await findOdds(session.moment.state.rules, answers, QUICK);
      if (isWanted) setFound(odds instanceof Refusal ? undefined : { player, odds: odds.odds });
    });
    return () => {
      isWanted = false;
    };
  }, [session.showsOdds, session.cursor, session.viewer]);
  return session.showsOdds ? found : undefined;
}
