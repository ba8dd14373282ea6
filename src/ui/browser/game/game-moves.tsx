/** The shots of the game being played: all of them as a list, and the latest salvo at a glance. */
import type { JSX } from "preact";
import type { BoardsView } from "../../../app/play/game-view.ts";
import { type ListedTurn, salvoInWords, turnsIn } from "../../../app/play/moves.ts";
import { sanitize } from "../../../game/text.ts";
import { Mark, Say } from "../controls.tsx";
import { memo } from "../memo.ts";
import { usePainted } from "../timing.ts";

/** More would slow each shot of a very long game. The review lists them all. */
const MOST_ROUNDS = 120;

/** It is drawn a frame after the boards, so that a shot's result never waits for it. */
export function GameMoves({ view }: { view: BoardsView }): JSX.Element {
  return <MoveTable view={usePainted(view, view)} />;
}

const MoveTable = memo(({ view: { moves, names, isAlone } }: { view: BoardsView }) => {
  const turns = isAlone ? moves.map((move) => [move]) : turnsIn(moves);
  const width = isAlone ? 1 : 2;
  const rounds = Array.from({ length: Math.ceil(turns.length / width) }, (_, round) => round);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: keys must be able to scroll it
    <section class="played" aria-label="Moves" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <td />
            {turns.slice(0, width).map(([{ by }]) => (
              <th key={by}>{sanitize(names[by])}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rounds.slice(-MOST_ROUNDS).map((round) => (
            <Round
              key={round}
              number={round + 1}
              turns={JSON.stringify(turns.slice(round * width, (round + 1) * width))}
            />
          ))}
        </tbody>
      </table>
      <Say text={moves.length === 0 && "No shots yet."} tone="faint" />
    </section>
  );
});

/** The turns come as JSON, so that a round which has not changed is not drawn again. */
const Round = memo(({ number, turns }: { number: number; turns: string }) => (
  <tr>
    <th>{number}</th>
    {JSON.parse(turns).map((turn: ListedTurn) => (
      <td key={turn[0].by}>
        <Shots turn={turn} />
      </td>
    ))}
  </tr>
));

export function Salvo({ name, turn }: { name: string; turn: ListedTurn }): JSX.Element {
  return (
    <div class="salvo">
      <Say text={`${name}: ${salvoInWords(turn)}`} />
      <Shots turn={turn} />
    </div>
  );
}

function Shots({ turn }: { turn: ListedTurn }): JSX.Element {
  return (
    <span class="shots">
      {turn.map(({ square, result, text }) => (
        <span key={square} class={`shot ${result}`} role="img" aria-label={`${square} ${text}`} title={text}>
          <Mark name={result} />
          {square}
        </span>
      ))}
    </span>
  );
}
