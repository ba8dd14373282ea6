import type { JSX } from "preact";
import { assessmentInWords, REASON_WORDS } from "../../app/review/reason-words.ts";
import type { EntrantOutcome } from "../../arena/outcome.ts";
import type { Feedback } from "../../arena/results/feedback.ts";
import { placeIn, type Standing } from "../../arena/results/standings.ts";
import {
  barsOf,
  COLUMNS,
  columnsFor,
  crossTableOf,
  forfeitsInWords,
  outcomeInWords,
  tooLuckyInWords,
  verdictInWords,
} from "../../arena/results/words.ts";
import type { Results } from "../../arena/run.ts";
import { sum } from "../../game/numbers.ts";
import { ordinal, plural, sanitize } from "../../game/text.ts";
import { isSolo } from "../../game/turns.ts";
import { Figure, linkTo, Message, Name, PATHS, sitePage, Table } from "./frame.tsx";

const MOST_MISTAKES = 5;

export interface EntrantReport {
  readonly results: Results;
  readonly standing: Standing;
  readonly feedback: Feedback;
  opponentIn(outcome: EntrantOutcome): Standing | undefined;
  /** As much of a forfeit's message as is published. */
  messageOf(outcome: EntrantOutcome): string;
}

export function entrantPage(title: string, report: EntrantReport): string {
  const { results, standing } = report;
  const { name, tooLucky, worst } = standing;
  const { place, isShared } = placeIn(results.table, standing);
  return sitePage(
    `${name}: ${title}`,
    "../",
    <>
      <nav>
        <a href={linkTo(PATHS.index, "../")}>← {sanitize(title)}</a>
      </nav>
      <h1>{sanitize(name)}</h1>
      <dl class="figures">
        <div>
          <dt>place</dt>
          <dd>
            {isShared && "joint "}
            {ordinal(place)}
            <small> of {results.table.length}</small>
          </dd>
        </div>
        {columnsFor(results)
          .filter((column) => column !== COLUMNS.forfeits)
          .map((column) => (
            <div key={column.title}>
              <dt>{column.title}</dt>
              <dd>
                <Figure text={column.cell(standing)} />
              </dd>
            </div>
          ))}
      </dl>
      {tooLucky && <p class="flag">{sanitize(tooLuckyInWords(name, tooLucky))}</p>}
      <div class="halves">
        <div>
          <Mistakes {...report} />
          <Forfeits {...report} />
        </div>
        <div>
          <h2>Worst games</h2>
          <ul class="games">
            {worst.map((outcome) => (
              <li key={outcome.file}>
                <a href={`${linkTo(PATHS.game(outcome), "../")}#from=${encodeURIComponent(standing.label)}`}>
                  {gameInWords(outcome, report)}: {sanitize(outcomeInWords(outcome))}
                </a>
              </li>
            ))}
          </ul>
          <Histogram {...standing} />
          <Luck {...report.feedback} />
        </div>
      </div>
      {results.table.length > 1 && <Opponents {...report} />}
    </>,
  );
}

function gameInWords(outcome: EntrantOutcome, { opponentIn }: EntrantReport): string {
  const opponent = opponentIn(outcome);
  return `Game ${outcome.round + 1}${opponent ? ` against ${sanitize(opponent.name)}` : ""}`;
}

function Mistakes({ feedback: { games, shots, mistakes }, standing }: EntrantReport): JSX.Element {
  const sample =
    games < standing.games
      ? `${games} of its ${standing.games} games, chosen at random`
      : `its ${plural(games, "game")}`;
  const count = sum(mistakes.map((mistake) => mistake.count));
  return (
    <>
      <h2>Commonest mistakes</h2>
      <p class="faint">
        {games > 0
          ? `In ${sample}, ${count || "none"} of ${plural(shots, "shot")} had under half the chance of the best square.`
          : "No shot was graded."}
      </p>
      <ol class="cards">
        {mistakes.slice(0, MOST_MISTAKES).map(({ reason, count, example }) => (
          <li key={reason}>
            <h3>
              {REASON_WORDS[reason].title} <small>{plural(count, "time")}</small>
            </h3>
            <p>{REASON_WORDS[reason].advice}</p>
            <p class="faint">For instance: {assessmentInWords(example)}</p>
          </li>
        ))}
      </ol>
    </>
  );
}

function Forfeits(report: EntrantReport): JSX.Element {
  const { standing, feedback, messageOf } = report;
  const total = sum(Object.values(standing.forfeits));
  const byMessage = new Map<string, EntrantOutcome[]>();
  for (const outcome of feedback.forfeits)
    byMessage.set(messageOf(outcome), [...(byMessage.get(messageOf(outcome)) ?? []), outcome]);
  const isCut = total > feedback.forfeits.length;
  const shown = isCut ? " These are the first of each kind." : "";
  return (
    <>
      <h2>Forfeits</h2>
      <p class="faint">
        {total > 0
          ? `It forfeited ${plural(total, "game")}: ${sanitize(forfeitsInWords(standing))}.${shown}`
          : "None."}
      </p>
      <ul class="cards">
        {[...byMessage].map(([message, [first, ...more]]) => (
          <li key={message}>
            <h3>
              {sanitize(first.forfeit ?? "")}{" "}
              <small>
                {gameInWords(first, report)}
                {more.length > 0 && `, and ${isCut ? "at least " : ""}${more.length} more`}
              </small>
            </h3>
            <Message text={message} />
          </li>
        ))}
      </ul>
    </>
  );
}

function Histogram(standing: Standing): JSX.Element {
  const bars = barsOf(standing);
  const { 50: median, 0: least, 100: most } = standing.shots.percentiles;
  return (
    <>
      <h2>Shots to sink a fleet</h2>
      <p class="faint">
        {bars.length > 0
          ? `In the ${plural(sum(bars.map(({ count }) => count)), "game")} in which it did: from ${least} to ${most}, with a median of ${median}.`
          : "It never sank one."}
      </p>
      {bars.length > 0 && (
        <table class="histogram" aria-label="Games by their number of shots">
          {bars.map(({ label, count, share }) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              <td>{count}</td>
              <td>
                <svg aria-hidden="true">
                  <rect width={`${(100 * share).toFixed(1)}%`} height="100%" rx="2" />
                </svg>
              </td>
            </tr>
          ))}
        </table>
      )}
    </>
  );
}

function Luck({ games, hits, expectedHits, usualLuck }: Feedback): JSX.Element | null {
  if (games === 0) return null;
  const luck = hits - expectedHits;
  const verdict = Math.abs(luck) <= usualLuck ? "Ordinary" : luck > 0 ? "Lucky" : "Unlucky";
  return (
    <>
      <h2>Luck</h2>
      <p>
        <strong>
          {verdict}: {luck <= -0.05 ? "-" : "+"}
          {Math.abs(luck).toFixed(1)} hits.
        </strong>{" "}
        In the {plural(games, "graded game")} it had {plural(hits, "hit")}, where the odds of its squares gave{" "}
        {expectedHits.toFixed(1)}. Up to {usualLuck.toFixed(1)} either way is ordinary.
      </p>
    </>
  );
}

function Opponents({ results, standing }: EntrantReport): JSX.Element {
  const { table, rules } = results;
  const meetings = crossTableOf(results)[table.indexOf(standing)];
  return (
    <>
      <h2>Against each</h2>
      <Table label="Results against each entrant">
        <thead>
          <tr>
            <th scope="col">entrant</th>
            <th scope="col">{isSolo(rules) ? "shots more" : "won to lost"}</th>
            <th scope="col">verdict</th>
          </tr>
        </thead>
        <tbody>
          {meetings.map(
            (meeting, rank) =>
              meeting && (
                <tr key={rank}>
                  <th scope="row">
                    <span class="rank">{rank + 1}</span> <Name of={table[rank]} top="../" />
                  </th>
                  <td class={meeting.verdict ?? undefined}>
                    {meeting.text}
                    {!isSolo(rules) && ` to ${meeting.comparison.games - meeting.figure}`}
                  </td>
                  <td class="faint">{sanitize(verdictInWords(meeting.comparison))}</td>
                </tr>
              ),
          )}
        </tbody>
      </Table>
    </>
  );
}
