import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Exercise, TrainingScreen } from "../../app/stats/training-view.ts";
import type { SquareName } from "../../game/events.ts";
import { Board } from "./board.tsx";
import { Button, Say } from "./controls.tsx";
import { Layout } from "./layout.tsx";

export function TrainingPage({ screen }: { screen: TrainingScreen }): JSX.Element {
  const { exercise } = screen.view();
  const phase = `${exercise?.title} ${!exercise?.outcome}`;
  return (
    <Layout
      title="Train"
      subtitle={exercise?.title}
      kind="single"
      phase={phase}
      onBack={() => screen.go({ type: "home" })}
    >
      {exercise ? (
        <ExercisePanes key={exercise.title} {...{ screen, exercise }} />
      ) : (
        <progress aria-label="Finding a position" />
      )}
    </Layout>
  );
}

function ExercisePanes({ screen, exercise }: { screen: TrainingScreen; exercise: Exercise }): JSX.Element {
  const { advice, results, score } = screen.view();
  const { waters, rules, outcome, question, lesson, focus, origin, setting } = exercise;
  /** A finger must tap a square twice. */
  const [tapped, setTapped] = useState<SquareName>();
  const aimed = outcome?.square ?? tapped;
  const choose = (square: SquareName, byTouch: boolean): void => {
    const isSure = !byTouch || square === tapped;
    setTapped(isSure ? undefined : square);
    if (isSure) screen.send({ type: "choose", square });
  };
  return (
    <>
      <Board
        {...waters}
        rules={rules}
        heat={outcome?.heat}
        better={outcome?.best}
        aimed={aimed ? [aimed] : []}
        inSight={focus}
        takesFocus={!outcome}
        onChoose={outcome ? undefined : choose}
      />
      <div class="panel">
        <div class="news" role="status">
          <h2 class={outcome?.tone}>{outcome ? `${outcome.square}: ${outcome.verdict}` : question}</h2>
          <Say text={outcome?.reason ?? (tapped ? `Tap ${tapped} again to choose it.` : advice)} />
          <Say text={lesson} />
        </div>
        <div class="actions">
          {outcome && <Button onClick={() => screen.send({ type: "retry" })}>Try again</Button>}
          <Button
            kind={outcome && "primary"}
            takesFocus={!!outcome}
            pausesFor={!outcome}
            onClick={() => screen.send({ type: "next" })}
          >
            {lesson ? "Next position" : "Skip"}
          </Button>
        </div>
        <Say text={results.length > 0 && score} tone="accent" />
        <Say text={`${origin} ${setting}`} tone="faint" />
      </div>
    </>
  );
}
