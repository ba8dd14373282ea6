/** The end of a game in the page: the result, and what to do next. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { BoardsView, GameScreen } from "../../../app/play/game-view.ts";
import type { GameEnding } from "../../../app/play/result.ts";
import { Icon } from "../artwork.tsx";
import { Button, Say, toneOf } from "../controls.tsx";
import { useScreenKeys } from "../screen-keys.ts";

export function Outcome({ title, isGood, how, series, share, audit }: GameEnding): JSX.Element {
  return (
    <div class={`outcome ${isGood ? "won" : "lost"}`}>
      <Icon name={isGood ? "trophy" : "flag"} />
      <h2>{title}</h2>
      <Say text={how} />
      <Say text={audit?.text} tone={toneOf(audit?.style)} />
      <Say text={series} tone={share ? "share" : "accent"} />
    </div>
  );
}

interface Props {
  readonly screen: GameScreen;
  readonly view: BoardsView;
  readonly result: GameEnding;
}

export function EndActions({ screen, view, result }: Props): JSX.Element {
  const replay = (): void => screen.go({ type: "replay", file: view.file });
  const rematch = (): void => screen.send({ type: "rematch" });
  useScreenKeys({ r: rematch, v: replay, d: replay });
  return (
    <>
      {view.phase === "agreeingRematch" && view.isRemote ? (
        <>
          <Say text={view.status} />
          <Button onClick={() => screen.send({ type: "cancelRematch" })}>Give up</Button>
        </>
      ) : (
        view.offers.rematch && (
          // It may appear under the finger that fired the last shot.
          <Button kind="primary" icon="turn" pausesFor="the end" onClick={rematch}>
            Rematch
          </Button>
        )
      )}
      <Button icon="chart" takesFocus onClick={replay}>
        Review
      </Button>
      {result.share && <CopyLine line={result.share} />}
    </>
  );
}

export function Scores({ page, progress, scores }: GameEnding): JSX.Element {
  return (
    <div class="scores">
      <Say text={page?.verdict ?? progress} />
      {scores.map((score) => (
        <Say key={score} text={score} tone="faint" />
      ))}
    </div>
  );
}

/** A page has no clipboard over plain http, and the person can refuse it. */
function CopyLine({ line }: { line: string }): JSX.Element {
  const [outcome, setOutcome] = useState<"copied" | "refused">();
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(line);
      setOutcome("copied");
    } catch {
      getSelection()?.selectAllChildren(document.querySelector(".share") as Element);
      setOutcome("refused");
    }
  };
  return (
    <>
      <Button kind="primary" onClick={copy}>
        {outcome === "copied" ? "Copied" : "Copy the line"}
      </Button>
      <p class="warning" role="status">
        {outcome === "refused" &&
          "This browser will not let the page copy. The line is selected: copy it yourself."}
      </p>
    </>
  );
}
