/** The machine beside the boards: its chart, the guards of the current event, and its state. */
import type { JSX } from "preact";
import type { ChartView, MachineView } from "../../../app/replay/machine-view.ts";
import { PHASES } from "../../../game/state.ts";
import { sanitize } from "../../../game/text.ts";
import { Say } from "../controls.tsx";

export function MachinePane({
  machine,
  fold,
}: {
  machine: MachineView;
  fold(path: string): void;
}): JSX.Element {
  const { chart, why, state } = machine;
  return (
    <div class="review machine">
      <Chart {...chart} />
      {why.map(({ verdict, candidates, notes }) => (
        <section key={verdict}>
          <h3>{verdict}</h3>
          {candidates.map(({ arrow, isTaken, guards, actions }, index) => (
            <p key={index} aria-current={isTaken}>
              <b>{`${arrow}: ${isTaken ? `runs ${actions}` : "not taken"}`}</b>
              {guards.map(({ name, holds }) => (
                <code key={name} class={holds ? "good" : "bad"}>{`${holds ? "✓" : "✗"} ${name}`}</code>
              ))}
            </p>
          ))}
          <Say text={notes.join(" ")} tone="faint" />
        </section>
      ))}
      <section>
        <h3>State</h3>
        {state.map(({ path, depth, name, value, isOpen, isChanged }) => {
          const Row = isOpen === undefined ? "div" : "button";
          return (
            <Row
              key={path}
              class={`part ${isChanged ? "warning" : ""}`}
              style={{ "--depth": depth }}
              aria-expanded={isOpen}
              onClick={() => fold(path)}
            >
              <b>{name}</b> {sanitize(value)}
            </Row>
          );
        })}
      </section>
    </div>
  );
}

/** From one state to the next, in the picture's units. */
const ROW = 62;

/** The states stand in a column, with their loops on the right. Arrows that go back run on the left, and those that skip ahead on the far right. */
function Chart({ arrows, current, caption }: ChartView): JSX.Element {
  return (
    <svg viewBox={`0 0 340 ${ROW * PHASES.length}`} role="img" aria-label={caption}>
      <marker
        id="head"
        viewBox="0 0 8 8"
        refX="7"
        refY="4"
        orient="auto"
        markerWidth="9"
        markerHeight="9"
        markerUnits="userSpaceOnUse"
      >
        <path d="M0 0l8 4-8 4z" />
      </marker>
      <circle cx="70" cy="34" r="5" />
      <path d="M70 34h25" />
      {arrows.map(({ from, to, events, taken }) => {
        const [y, end] = [from, to].map((phase) => 34 + ROW * PHASES.indexOf(phase));
        const [d, x, top] =
          y === end
            ? [`M180 ${y - 12}c32-10 32 24 0 14`, 210, y + 5.5 - 6.5 * events.length]
            : end === y + ROW
              ? [`M137 ${y + 15}V${end - 15}`, 130, y + 35]
              : end < y
                ? [`M95 ${y}H10V${end}h85`, 8, end - 6]
                : [`M170 ${y + 15}v10H332V${end + 11}H180`, 266, end + 24];
        return (
          <g key={from + to} class={taken && "taken"} text-anchor={end === y + ROW ? "end" : undefined}>
            <path d={d} />
            {events.map((event, index) => (
              <text key={event} x={x} y={top + 13 * index} class={event === taken ? "taken" : undefined}>
                {event}
              </text>
            ))}
          </g>
        );
      })}
      {PHASES.map((phase, index) => (
        <g key={phase} class={phase === current ? "phase current" : "phase"}>
          <rect x="95" y={19 + ROW * index} width="85" height="30" rx="8" />
          <text x="137" y={39 + ROW * index}>
            {phase}
          </text>
        </g>
      ))}
    </svg>
  );
}
