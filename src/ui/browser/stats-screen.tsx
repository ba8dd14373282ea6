import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Screen } from "../../app/screen.ts";
import {
  type GradingScreen,
  inColumns,
  MISTAKES_TITLE,
  type RecordRow,
  type StatsView,
  type TrendGraph,
} from "../../app/stats/stats-view.ts";
import { openWater } from "../../game/board/tiles.ts";
import { sanitize } from "../../game/text.ts";
import { Board } from "./board.tsx";
import { Button, Say, Select } from "./controls.tsx";
import { Layout } from "./layout.tsx";

export function GradingPage({ screen }: { screen: GradingScreen }): JSX.Element {
  const { title, done, total, progress, about } = screen.view();
  return (
    <Layout kind="card" title={title} onBack={() => screen.go({ type: "back" })}>
      <div class="panel">
        <Say text={progress} />
        <progress value={done / total} aria-label={title} />
        <Say text={about} tone="faint" />
        <Button onClick={() => screen.send({ type: "skipRest" })}>Go on with these</Button>
      </div>
    </Layout>
  );
}

export function StatsPage({ screen: { view, go } }: { screen: Screen<StatsView> }): JSX.Element {
  const { name, headline, opponents, boards, aim, daily, mistakes, advice, notes, glossary } = view();
  const [chosen, choose] = useState("0");
  const rules = boards.at(Number(chosen));
  const shots = rules ? [{ ...rules.shotsToWin, title: `${rules.shotsToWin.title}, ${rules.label}` }] : [];
  const graphs = [aim, ...shots, daily]
    .filter(({ values }) => values.length > 0)
    .map((graph) => (
      <section key={graph.title}>
        <h3>{sanitize(graph.title)}</h3>
        <Trend graph={graph} />
      </section>
    ));
  return (
    <Layout title="Stats" subtitle={name} kind="page" onBack={() => go({ type: "home" })}>
      <h2>{headline}</h2>
      {!rules && <div class="cards">{graphs}</div>}
      {rules && (
        <div class="cards">
          <Records title="By opponent" rows={opponents} />
          <Records title="By rules" rows={boards} />
          {graphs}
          <section class="wide">
            <h3>{MISTAKES_TITLE}</h3>
            {mistakes.map((mistake) => (
              <div key={mistake.title} class="mistake">
                <span>{mistake.title}</span>
                <b>{mistake.rate}</b>
                <Trend graph={mistake} scale={mistakes} />
              </div>
            ))}
            <Say text={advice} />
            <Button kind="primary" icon="target" onClick={() => go({ type: "train" })}>
              Train on them
            </Button>
          </section>
          {boards.length > 1 && (
            <div class="wide">
              <Select
                label="Habits under"
                value={chosen}
                options={boards.map(({ label }, index) => [`${index}`, label])}
                onChange={choose}
              />
            </div>
          )}
          {rules.maps.map(({ title, heat, verdict, tone, detail }) => (
            <section key={title} class="habit">
              <Board
                {...{ title, heat }}
                rules={{ ...rules.board, close: false }}
                tiles={openWater(rules.board)}
                ships={[]}
                marked={[]}
              />
              <Say text={verdict} tone={tone} />
              <Say text={detail} tone="faint" />
            </section>
          ))}
        </div>
      )}
      {[...notes, ...(rules ? glossary : [])].map((text) => (
        <Say key={text} text={text} tone="faint" />
      ))}
    </Layout>
  );
}

function Records({ title, rows }: { title: string; rows: readonly RecordRow[] }): JSX.Element {
  return (
    <section>
      <h3>{title}</h3>
      {rows.map(({ label, words, wins, games }, index) => (
        <div key={index} class="record">
          <b>{sanitize(label)}</b>
          <span class="faint">{words}</span>
          <i style={{ "--share": wins / games }} />
        </div>
      ))}
    </section>
  );
}

const MOST_COLUMNS = 40;
/** So that one game is a column, and not a wall. */
const FEWEST_PLACES = 12;

/** Graphs that are compared with one another share a `scale`. */
function Trend({
  graph,
  scale = [graph],
}: {
  graph: TrendGraph;
  scale?: readonly TrendGraph[];
}): JSX.Element {
  const columns = inColumns(graph, MOST_COLUMNS);
  const top =
    Math.max(...scale.flatMap((each) => inColumns(each, MOST_COLUMNS)).map(({ value }) => value)) || 1;
  return (
    <div class="trend">
      <svg
        viewBox={`0 0 ${Math.max(FEWEST_PLACES, columns.length)} 1`}
        preserveAspectRatio="none"
        aria-hidden="true"
      >
        {columns.map(({ value, isLatest }, index) => (
          <rect
            key={index}
            x={index + 0.1}
            y={1 - value / top}
            width=".8"
            height={value / top}
            opacity={isLatest || !graph.latest ? 1 : 0.45}
          />
        ))}
      </svg>
      <Say text={graph.caption} tone={graph.tone} />
    </div>
  );
}
