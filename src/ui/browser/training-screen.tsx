import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Trainer } from "../../app/stats/trainer.ts";
import type { SquareName } from "../../game/events.ts";
import { Board } from "./board.tsx";
import { Button, Say } from "./controls.tsx";
import { useRedraw } from "./hooks.ts";
import { Layout } from "./layout.tsx";

export function TrainingScreen({ trainer, onBack }: { trainer: Trainer; onBack(): void }): JSX.Element {
  const { exercise } = trainer;
  const outcome = exercise?.outcome;
  const redraw = useRedraw();
  const [sighted, setSighted] = useState<SquareName>();
  const [advice, setAdvice] = useState<string>();
  const next = (): void => {
    setSighted(undefined);
    setAdvice(undefined);
    trainer.next().then(redraw);
  };
  const choose = async (square: SquareName, byTouch: boolean): Promise<void> => {
    setSighted(square);
    if (byTouch && square !== sighted) return;
    setAdvice(await trainer.choose(square));
    redraw();
  };
  useEffect(next, []);
  return (
    <Layout title="Train" subtitle={exercise?.title} kind="single" phase={exercise} onBack={onBack}>
      {exercise ? (
        <Board
          {...exercise.waters}
          rules={exercise.rules}
          heat={outcome?.heat}
          better={outcome?.best}
          aimed={sighted ? [sighted] : []}
          takesFocus={!outcome}
          onChoose={outcome ? undefined : choose}
        />
      ) : (
        <progress aria-label="Dealing a position" />
      )}
      {exercise && (
        <div class="panel">
          <div class="news" role="status">
            <h2 class={outcome?.tone}>{outcome?.verdict ?? exercise.question}</h2>
            <Say text={outcome?.reason ?? advice ?? (sighted && `Tap ${sighted} again to choose it.`)} />
            <Say text={outcome?.lesson} />
          </div>
          <Button kind={outcome && "primary"} takesFocus={!!outcome} onClick={next}>
            {outcome ? "Next position" : "Skip"}
          </Button>
          <Say text={trainer.results.length > 0 && trainer.score} tone="accent" />
          <Say text={`${exercise.origin} ${exercise.setting}`} tone="faint" />
        </div>
      )}
    </Layout>
  );
}
