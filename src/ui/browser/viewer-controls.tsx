/** The viewer's buttons, and the keys that do the same. */
import type { JSX } from "preact";
import { hasHeat } from "../../app/replay/bot-heat.ts";
import type { Graph } from "../../app/review/review-presenter.ts";
import { Narrator } from "../../app/words/words.ts";
import type { Debugger } from "../../debugger/debugger.ts";
import type { Viewer } from "../../game/view.ts";
import { Button, Legend, Select } from "./controls.tsx";
import { ChanceGraph } from "./review-pane.tsx";
import { useScreenKeys } from "./screen-keys.ts";
import type { Stepper } from "./stepper.ts";

/** By the replay chart's speeds. */
const SPEEDS = [
  ["1", "slow"],
  ["2", "steady"],
  ["4", "fast"],
] as const;

export function Transport({ stepper, graph }: { stepper: Stepper; graph?: Graph | null }): JSX.Element {
  const { stops, stop, isPlaying } = stepper;
  const by = (steps: number) => (): void => stepper.stepBy(steps);
  const [back, on, toStart, toEnd] = [-1, 1, -stops.length, stops.length].map(by);
  const play = (): void => stepper.session.modes.send({ type: "play" });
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
          aria-label="Shot"
          max={stops.length - 1}
          value={stop}
          onInput={({ currentTarget }) => stepper.seekStop(currentTarget.valueAsNumber)}
        />
      </div>
      <Button icon="first" name="To the start" onClick={toStart} />
      <Button icon="back" name="Previous shot" onClick={back} />
      <Button
        icon={isPlaying ? "pause" : "play"}
        name={isPlaying ? "Pause" : "Play"}
        kind="primary"
        onClick={play}
      />
      <Button icon="next" name="Next shot" onClick={on} />
      <Button icon="last" name="To the end" onClick={toEnd} />
    </div>
  );
}

interface OptionsProps {
  readonly session: Debugger;
  readonly views: readonly Viewer[];
  readonly isOwnShot: boolean;
  onChange(): void;
  onFork?(): void;
}

export function Options({ session, views, isOwnShot, onChange, onFork }: OptionsProps): JSX.Element {
  const { modes, moment } = session;
  const { speed } = modes.getSnapshot().context;
  const set = (changes: Partial<Debugger>): void => {
    Object.assign(session, changes);
    onChange();
  };
  const toggleOdds = (): void => set({ showsOdds: !session.showsOdds });
  const toggleHeat = (): void => set({ showsHeat: !session.showsHeat });
  const nextView = (): void => set({ viewer: views[(views.indexOf(session.viewer) + 1) % views.length] });
  const isOver = moment.state.winner !== null;
  useScreenKeys({ o: toggleOdds, m: toggleHeat, v: nextView, f: isOver ? undefined : onFork });
  const nameOf = (view: Viewer): string =>
    view === "all"
      ? "both fleets"
      : view === "onlooker"
        ? "no fleet"
        : `${new Narrator(moment.state).name(view)}'s view`;
  return (
    <div class="actions">
      {!session.hidesSpoilers && (
        <Button icon="hint" isPressed={session.showsOdds} onClick={toggleOdds}>
          Odds
        </Button>
      )}
      {hasHeat(session.timeline) && (
        <Button isPressed={session.showsHeat} onClick={toggleHeat}>
          Bot's heat
        </Button>
      )}
      {onFork && (
        <Button icon="undo" isOff={isOver} onClick={onFork}>
          {isOwnShot ? "Try this shot again" : "Play on from here"}
        </Button>
      )}
      {views.length > 1 && (
        <Select
          label="View"
          value={session.viewer}
          options={views.map((view) => [view, nameOf(view)])}
          onChange={(view) => set({ viewer: view as Viewer })}
        />
      )}
      <Select
        label="Speed"
        value={String(speed)}
        options={SPEEDS}
        onChange={(chosen) => modes.send({ type: "speed", by: Number(chosen) - speed })}
      />
      <Legend close={moment.state.rules.close} />
    </div>
  );
}
