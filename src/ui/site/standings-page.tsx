import type { JSX } from "preact";
import { rulesInWords } from "../../app/words/words.ts";
import { AVERAGE_RATING } from "../../arena/results/ratings.ts";
import { placeIn, type Standing } from "../../arena/results/standings.ts";
import type { Interval } from "../../arena/results/statistics.ts";
import {
  COLUMNS,
  type Column,
  columnsFor,
  crossTableKey,
  crossTableOf,
  forfeitNote,
  forfeitWarnings,
  runInWords,
  scoreInWords,
  tooLuckyInWords,
  undecidedInWords,
  verdictInWords,
} from "../../arena/results/words.ts";
import type { Results } from "../../arena/run.ts";
import { plural, sanitize } from "../../game/text.ts";
import { isSolo } from "../../game/turns.ts";
import { Figure, Message, Name, sitePage, Table } from "./frame.tsx";

export function standingsPage(title: string, results: Results): string {
  const { table, rules, comparisons, leftOut } = results;
  return sitePage(
    title,
    "",
    <>
      <h1>{sanitize(title)}</h1>
      <p class="faint">
        {plural(table.length, "entrant")}, {sanitize(runInWords(results))}. {sanitize(rulesInWords(rules))}
      </p>
      {table.map(
        ({ name, tooLucky }) => tooLucky && <p class="flag">{sanitize(tooLuckyInWords(name, tooLucky))}</p>,
      )}
      {forfeitWarnings(results).map((warning) => (
        <p key={warning} class="flag">
          {sanitize(warning)}
        </p>
      ))}
      <h2>Standings</h2>
      <Standings {...results} />
      <p class="faint">
        {isSolo(rules)
          ? "Fewer shots are better. "
          : `The average rating is ${AVERAGE_RATING}, and 400 points ahead is ten wins for each loss. `}
        Intervals are 95%: where two overlap much, the order may be luck. {forfeitNote(results)}
      </p>
      {table.length > 1 && (
        <>
          <h2>Cross table</h2>
          <CrossTable {...results} />
          <p class="faint">
            {crossTableKey(rules)} {undecidedInWords(comparisons)}
          </p>
        </>
      )}
      {leftOut.length > 0 && <LeftOut {...results} />}
    </>,
  );
}

function LeftOut({ leftOut }: Results): JSX.Element {
  return (
    <>
      <h2>Could not start</h2>
      <ul class="cards">
        {leftOut.map(({ name, reason }) => (
          <li key={name}>
            <h3>{sanitize(name)}</h3>
            <Message text={reason} />
          </li>
        ))}
      </ul>
    </>
  );
}

function Standings(results: Results): JSX.Element {
  const { table, rules } = results;
  const { rating, score, wins, games, forfeits } = COLUMNS;
  const leading: Column[] = isSolo(rules) ? [score, games] : [rating, wins, games];
  const [measure, ...others] = new Set([...leading, ...columnsFor(results)]);
  const intervalOf = (standing: Standing): Interval => (standing.rating ?? standing.score) as Interval;
  const ends = table.flatMap((standing) => Object.values(intervalOf(standing))).filter(Number.isFinite);
  return (
    <Table label="Table of standings" kind="standings">
      <thead>
        <tr>
          <th scope="col">entrant</th>
          <th scope="col" colSpan={2}>
            {measure.title}
          </th>
          {others.map(({ title }) => (
            <th key={title} scope="col">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {table.map((standing) => (
          <tr key={standing.label}>
            <Ranked standing={standing} rank={placeIn(table, standing).place - 1} />
            <td>
              <Figure text={measure.cell(standing)} />
            </td>
            <td class="range">
              <Range interval={intervalOf(standing)} from={Math.min(...ends)} to={Math.max(...ends)} />
            </td>
            {others.map((column) => (
              <td
                key={column.title}
                class={column === forfeits && column.cell(standing) !== "none" ? "bad" : undefined}
              >
                <Figure text={column.cell(standing)} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

function Ranked({ standing, rank }: { standing: Standing; rank: number }): JSX.Element {
  return (
    <th scope="row">
      <span class="rank">{rank + 1}</span> <Name of={standing} top="" />
      {standing.tooLucky && <small class="bad"> too lucky</small>}
    </th>
  );
}

/** An interval on the scale of the whole field, which shows at a glance who is really apart. */
function Range({ interval, from, to }: { interval: Interval; from: number; to: number }): JSX.Element | null {
  const [mean, low, high] = [interval.mean, interval.low, interval.high].map((value) =>
    (4 + (112 * (value - from)) / (to - from)).toFixed(1),
  );
  if (!Number.isFinite(Number(low))) return null;
  return (
    <svg viewBox="0 0 120 10" aria-hidden="true">
      <path d={`M${low} 5H${high}`} />
      <circle cx={mean} cy="5" r="3.5" />
    </svg>
  );
}

function CrossTable(results: Results): JSX.Element {
  const { table } = results;
  const meetings = crossTableOf(results);
  return (
    <Table label="Results of each pair" kind="cross">
      <thead>
        <tr>
          <th scope="col">entrant</th>
          {table.map(({ name, label }, rank) => (
            <th key={label} scope="col" title={sanitize(name)}>
              {rank + 1}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {table.map((standing, rank) => (
          <tr key={standing.label}>
            <Ranked {...{ standing, rank }} />
            {meetings[rank].map((meeting, column) => {
              if (!meeting) return <td key={column} class={column === rank ? "self" : undefined} />;
              const { comparison, text, verdict } = meeting;
              const told = `${comparison.agents.join(" v ")}: ${scoreInWords(comparison)}, ${verdictInWords(comparison)}`;
              return (
                <td key={column} class={verdict ?? undefined} title={sanitize(told)}>
                  {text}
                  {verdict === "better" && "*"}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
