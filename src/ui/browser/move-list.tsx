import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { chanceInWords } from "../../app/words/odds-words.ts";
import type { Narrator } from "../../app/words/words.ts";
import type { Grade } from "../../coach/grades.ts";
import type { ListedShot } from "../../debugger/shot-list.ts";
import { isHit } from "../../game/events.ts";
import { sanitize } from "../../game/text.ts";
import { memo } from "./memo.ts";

interface Props {
  readonly shots: readonly ListedShot[];
  /** By the seq of the shot. */
  readonly grades: ReadonlyMap<number, Grade>;
  readonly current?: number;
  readonly narrator: Narrator;
  goTo(seq: number): void;
}

/** The viewer's own keys move through it. */
export function MoveList({ shots, grades, current, narrator, goTo }: Props): JSX.Element {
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
    const row = (target as Element).closest<HTMLElement>("[data-seq]");
    clicked.current = row ? Number(row.dataset.seq) : undefined;
    if (clicked.current !== undefined) goTo(clicked.current);
  };
  if (shots.length === 0) return <p class="faint">No shot has been fired.</p>;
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
      {shots.map((listed) => {
        const { seq } = listed.shot;
        return (
          <Move key={seq} {...{ listed, narrator }} grade={grades.get(seq)} isCurrent={seq === current} />
        );
      })}
    </div>
  );
}

interface MoveProps extends Pick<Props, "narrator"> {
  readonly listed: ListedShot;
  readonly grade?: Grade;
  readonly isCurrent: boolean;
}

const Move = memo(({ listed: { shot, answer, number, undone }, grade, narrator, isCurrent }: MoveProps) => (
  // biome-ignore lint/a11y/useFocusableInteractive: the list has the focus, and names its active option
  <div
    id={`shot-${shot.seq}`}
    class={shot.player}
    role="option"
    aria-selected={isCurrent}
    data-seq={shot.seq}
  >
    <small>{number}</small> <span>{sanitize(narrator.name(shot.player))}</span> <b>{shot.square}</b>{" "}
    <span class={answer && isHit(answer) ? "strong" : "faint"}>
      {undone ? "undone" : answer && narrator.answer(answer)}
    </span>{" "}
    <small class={grade?.mark ? (grade.mark === "wasted" ? "bad" : "warning") : undefined}>
      {grade && `${grade.mark ?? ""} ${chanceInWords(grade.chance, grade.exact)}`}
    </small>
  </div>
));
