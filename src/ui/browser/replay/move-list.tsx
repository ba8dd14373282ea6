import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ReplayList, ReplayRow } from "../../../app/replay/replay-view.ts";
import { sanitize } from "../../../game/text.ts";
import { memo } from "../memo.ts";

interface Props {
  readonly list: ReplayList;
  /** The row of the shot that the boards show. */
  readonly current?: number;
  goTo(seq: number): void;
}

/** The viewer's own keys move through it. */
export function MoveList({ list: { count, rowAt }, current, goTo }: Props): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  const clicked = useRef<number | undefined>(undefined);
  // Only the list scrolls, no further than it must, and never from under a click.
  useLayoutEffect(() => {
    const [box, row] = [list.current, list.current?.querySelector<HTMLElement>('[aria-selected="true"]')];
    if (!box || !row || clicked.current === current) return;
    clicked.current = undefined;
    const bottom = row.offsetTop + row.offsetHeight - box.clientHeight;
    box.scrollTop = Math.min(row.offsetTop, Math.max(bottom, box.scrollTop));
  }, [current]);
  const click = ({ target }: MouseEvent): void => {
    const row = (target as Element).closest<HTMLElement>("[data-row]");
    clicked.current = row ? Number(row.dataset.row) : undefined;
    if (clicked.current !== undefined) goTo(rowAt(clicked.current).seq);
  };
  if (count === 0) return <p class="faint">No shot has been fired.</p>;
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the viewer hears the keys
    <div
      class="moves"
      ref={list}
      role="listbox"
      aria-label="Shots"
      aria-activedescendant={current === undefined ? undefined : `shot-${current}`}
      tabIndex={0}
      onClick={click}
    >
      {Array.from({ length: count }, (_, index) => (
        <Move key={index} {...rowAt(index)} index={index} isCurrent={index === current} />
      ))}
    </div>
  );
}

const Move = memo((row: ReplayRow & { index: number; isCurrent: boolean }) => (
  // biome-ignore lint/a11y/useFocusableInteractive: the list has the focus, and names its active option
  <div
    id={`shot-${row.index}`}
    class={row.player}
    role="option"
    aria-selected={row.isCurrent}
    data-row={row.index}
  >
    <small>{row.number}</small> <span>{sanitize(row.name ?? "")}</span> <b>{row.square}</b>{" "}
    <span class={row.isHit ? "strong" : "faint"}>{row.text}</span>{" "}
    <small class={row.mark ? (row.mark === "wasted" ? "bad" : "warning") : undefined}>
      {row.chance && `${row.mark ?? ""} ${row.chance}`}
    </small>
  </div>
));
