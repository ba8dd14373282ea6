/** The viewer's buttons, and the keys that do the same. */
import type { JSX } from "preact";
import { hasHeat } from "../../../app/replay/bot-heat.ts";
import type { ReplayScreen } from "../../../app/replay/replay-screen.ts";
import type { ReplayView } from "../../../app/replay/replay-view.ts";
import { Narrator } from "../../../app/words/words.ts";
import type { Viewer } from "../../../game/view.ts";
import { Button, Legend, Say, Select } from "../controls.tsx";
import { useScreenKeys } from "../screen-keys.ts";
import { ChanceGraph } from "./review-pane.tsx";

export interface ViewerPart extends Pick<ReplayScreen, "send"> {
  readonly view: ReplayView;
}

/** By the replay chart's speeds. */
const SPEEDS = [
  ["1", "slow"],
  ["2", "steady"],
  ["4", "fast"],
] as const;

export function Transport({ view, send }: ViewerPart): JSX.Element {
  const { stops, step, isPlaying } = view;
  const unit = view.machine ? "event" : "shot";
  const graph = view.reviewPage?.graph;
  const by = (steps: number) => (): void => send({ type: "stepBy", by: steps });
  const [back, on, toStart, toEnd] = [-1, 1, -stops.length, stops.length].map(by);
  const play = (): void => send({ type: "play" });
  useScreenKeys({
    ...{ ArrowLeft: back, ArrowUp: back, ArrowRight: on, ArrowDown: on },
    ...{ PageUp: by(-10), PageDown: by(10), Home: toStart, End: toEnd, " ": play },
  });
  return (
    <div class="transport">
      <div class="timeline">
        {graph && <ChanceGraph graph={graph} />}
        <input
          type="range"
          aria-label={view.machine ? "Event" : "Shot"}
          max={stops.length - 1}
          value={Math.max(
            0,
            stops.findLastIndex((seq) => seq <= step.event.seq),
          )}
          onInput={({ currentTarget }) => send({ type: "seek", seq: stops[currentTarget.valueAsNumber] })}
        />
      </div>
      <Button icon="first" name="To the start" onClick={toStart} />
      <Button icon="back" name={`Previous ${unit}`} onClick={back} />
      <Button
        icon={isPlaying ? "pause" : "play"}
        name={isPlaying ? "Pause" : "Play"}
        kind="primary"
        onClick={play}
      />
      <Button icon="next" name={`Next ${unit}`} onClick={on} />
      <Button icon="last" name="To the end" onClick={toEnd} />
    </div>
  );
}

export function Options({ view, send, showWorst }: ViewerPart & { showWorst?(): void }): JSX.Element {
  const { views, viewer, speed, fork } = view;
  const { state } = view.step;
  const [toggleOdds, toggleHeat, onFork] = (["odds", "heat", "fork"] as const).map(
    (type) => (): void => send({ type }),
  );
  const nextView = (): void =>
    send({ type: "view", viewer: views[(views.indexOf(viewer) + 1) % views.length] });
  const isOver = state.winner !== null;
  useScreenKeys({ o: toggleOdds, m: toggleHeat, v: nextView, f: isOver ? undefined : onFork });
  const nameOf = (view: Viewer): string =>
    view === "all"
      ? "both fleets"
      : view === "onlooker"
        ? "no fleet"
        : `${new Narrator(state).name(view)}'s view`;
  return (
    <div class="actions">
      {!view.hidesSpoilers && (
        <>
          {/* It is there before the review is, so that nothing moves under the pointer. */}
          <Button isOff={!showWorst} onClick={() => showWorst?.()}>
            Worst shot
          </Button>
          <Button icon="hint" isPressed={view.showsOdds} onClick={toggleOdds}>
            Odds
          </Button>
        </>
      )}
      {hasHeat(view.timeline) && (
        <Button isPressed={view.showsHeat} onClick={toggleHeat}>
          Bot's heat
        </Button>
      )}
      {fork && (
        <Button icon="undo" isOff={isOver} onClick={onFork}>
          {fork}
        </Button>
      )}
      {views.length > 1 && (
        <Select
          label="View"
          value={viewer}
          options={views.map((view) => [view, nameOf(view)])}
          onChange={(chosen) => send({ type: "view", viewer: chosen as Viewer })}
        />
      )}
      <Select
        label="Speed"
        value={String(speed.level)}
        options={SPEEDS}
        onChange={(chosen) => send({ type: "speed", by: Number(chosen) - speed.level })}
      />
      <Say text={view.remark} tone="warning" />
      <Legend close={state.rules.close} />
    </div>
  );
}
