/** A review beside the boards: its verdict, its graph, and lessons that lead to their positions. */
import type { JSX } from "preact";
import type { Graph } from "../../../app/review/review-presenter.ts";
import type { ReviewView } from "../../../app/review/review-view.ts";
import { sanitize } from "../../../game/text.ts";
import { Button, Say, Terms } from "../controls.tsx";

interface Props {
  readonly page: ReviewView;
  /** The shot that the boards show. */
  readonly current?: number;
  /** To a shot, by its event. */
  goTo(seq: number): void;
  turnOver(): void;
}

export function ReviewPane({ page, current, goTo, turnOver }: Props): JSX.Element {
  const { graph, turningPoints, account, lessons } = page;
  const entry = (seq: number, isCurrent: boolean, content: JSX.Element): JSX.Element => (
    <li key={seq}>
      <button type="button" aria-current={isCurrent} onClick={() => goTo(seq)}>
        {content}
      </button>
    </li>
  );
  return (
    <div class="review">
      <Say text={page.verdict} tone={`verdict ${page.tone}`} />
      {graph && (
        <section>
          <h3>{sanitize(graph.title)}</h3>
          <ChanceGraph {...{ graph, current, goTo }} marks={turningPoints} />
          <ul>
            {turningPoints.map(({ seq, label, text, change, isGood, note }) =>
              entry(
                seq,
                seq === current,
                <span class="turning">
                  <i>{label}</i>{" "}
                  <span>
                    {sanitize(text)} <small>{note}</small>
                  </span>{" "}
                  <b class={isGood ? "good" : "bad"}>{change}</b>
                </span>,
              ),
            )}
          </ul>
        </section>
      )}
      <section>
        <h3>{sanitize(page.lessonsTitle)}</h3>
        <Say text={lessons.length === 0 && page.noLessons} tone="faint" />
        <ul>
          {lessons.map(({ seq, seqs, title, when, cost, why, advice }) => {
            const isCurrent = seqs.includes(current ?? -1);
            return entry(
              seq,
              isCurrent,
              <>
                <b>{title}</b>
                <small>{`${when} · cost ${cost}`}</small>
                <span>{sanitize(isCurrent ? `${why} ${advice}` : why)}</span>
              </>,
            );
          })}
        </ul>
      </section>
      {account && (
        <section>
          <h3>{sanitize(account.caption)}</h3>
          {account.shares.map(({ label, size, figure }) => (
            <div key={label} class="share-bar">
              <span>{sanitize(label)}</span>
              <i class={size < 0 ? "less" : "more"} style={{ "--size": Math.abs(size) }} />
              <b>{figure}</b>
            </div>
          ))}
        </section>
      )}
      {[...page.scores, page.fleet].map((text) => (
        <Say key={text} text={text} />
      ))}
      {page.otherSide && <Button onClick={turnOver}>{sanitize(page.otherSide)}</Button>}
      <Terms terms={page.terms} />
    </div>
  );
}

interface GraphProps {
  readonly graph: Graph;
  readonly current?: number;
  readonly marks?: readonly { readonly seq: number; readonly label: string }[];
  goTo?(seq: number): void;
}

/** Above the middle line the player is ahead. The keys have the list of moves, so it is hidden from the keyboard and screen readers. */
export function ChanceGraph({ graph: { points }, current, marks = [], goTo }: GraphProps): JSX.Element {
  const last = points.length - 1;
  const indexOf = (seq: number): number => points.findLastIndex((point) => point.seq <= seq);
  const heightOf = (chance: number): number => Math.round(1000 * (1 - chance)) / 10;
  const path = (bound: (chance: number) => number): string =>
    points.map(({ chance }, index) => `${index} ${heightOf(bound(chance))}`).join(" ");
  const click = ({ currentTarget, clientX }: MouseEvent): void => {
    const { x, width } = (currentTarget as Element).getBoundingClientRect();
    goTo?.((points[Math.max(1, Math.round(((clientX - x) / width) * last))] ?? points[last]).seq);
  };
  return (
    <div class="graph" aria-hidden="true" onClick={click}>
      <svg viewBox={`0 0 ${last} 100`} preserveAspectRatio="none" aria-hidden="true">
        <path class="ahead" d={`M0 50 ${path((chance) => Math.max(0.5, chance))}V50z`} />
        <path class="behind" d={`M0 50 ${path((chance) => Math.min(0.5, chance))}V50z`} />
        <path class="even" d={`M0 50H${last}`} />
        <path class="chance" d={`M${path((chance) => chance)}`} />
        {current !== undefined && <path class="now" d={`M${indexOf(current)} 0v100`} />}
      </svg>
      {marks.map(({ seq, label }) => (
        <i
          key={seq}
          style={{
            left: `${(100 * indexOf(seq)) / last}%`,
            top: `${heightOf(points[indexOf(seq)].chance)}%`,
          }}
        >
          {label}
        </i>
      ))}
    </div>
  );
}
