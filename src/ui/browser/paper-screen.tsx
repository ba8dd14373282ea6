/** Advice for a game on paper. */
import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { answersOnOffer, enterLine, type PaperScreen } from "../../app/paper/paper-view.ts";
import { paperRulesTitle } from "../../app/paper/words.ts";
import { Board } from "./board.tsx";
import { Button, Confirm, Input, Say, Terms } from "./controls.tsx";
import { Layout } from "./layout.tsx";

export function PaperPage({
  screen,
  download,
}: {
  screen: PaperScreen;
  download(file: string): void;
}): JSX.Element {
  // The last position stays up until the next has its odds, so that nothing flickers.
  const settled = useRef(screen.view());
  if (!screen.view().isBusy) settled.current = screen.view();
  const view = settled.current;
  const { position, square, end, file } = view;
  const { rules, answers } = position;
  const { choices, refusal } = useMemo(() => answersOnOffer(view), [answers, square, view.question]);
  const [typed, setTyped] = useState("");
  const submit = (event: Event): void => {
    event.preventDefault();
    enterLine(screen, typed);
    setTyped("");
  };
  return (
    <Layout
      title="On paper"
      subtitle={paperRulesTitle(rules)}
      kind="single paper"
      phase={!!end}
      onBack={() => screen.go({ type: "home" })}
      download={() => download(file)}
      tools={
        // In the top bar it never moves, so a second tap cannot land on an answer.
        <Button
          icon="undo"
          isOff={answers.length === 0 && !end}
          onClick={() => screen.send({ type: "undo", count: 1 })}
        >
          Undo
        </Button>
      }
    >
      <Board
        {...view.waters}
        rules={rules}
        heat={view.odds?.odds}
        aimed={square ? [square] : []}
        inSight={square}
        onChoose={end ? undefined : (chosen) => screen.send({ type: "aim", square: chosen })}
      />
      <div class="panel">
        <div class="news" role="status" aria-atomic="false">
          <h2>{view.advice}</h2>
          {view.isFresh && (
            <Say text={view.greeting ?? "Call a shot at the table, then say what happened."} />
          )}
          {refusal ? (
            <Say text={refusal} tone="warning" />
          ) : (
            view.notices.map((notice) => <Say key={notice.tone} {...notice} />)
          )}
        </div>
        {choices.length > 0 && (
          <fieldset class="actions">
            <legend>What was the answer at {square}?</legend>
            {choices.map((choice, index) => (
              <Button
                key={index}
                kind="primary"
                pausesFor={`${answers.length} ${choices}`}
                onClick={() => screen.send({ type: "report", text: `${square} ${choice}` })}
              >
                {choice}
              </Button>
            ))}
          </fieldset>
        )}
        <Say text={`${view.shipsLeft} ${view.reasons}`} tone="faint" />
        <details>
          <summary>Type it instead</summary>
          <form onSubmit={submit}>
            <Input label="What happened?" value={typed} placeholder="B2 miss" onChange={setTyped} />
          </form>
          <Terms terms={view.help} />
        </details>
        {end ? (
          <Button
            icon="chart"
            kind="primary"
            takesFocus
            pausesFor="end"
            onClick={() => screen.go({ type: "replay", file })}
          >
            Review
          </Button>
        ) : (
          <Confirm
            icon="flag"
            kind="quiet"
            question="Really resign?"
            onClick={() => screen.send({ type: "resign" })}
          >
            Resign
          </Confirm>
        )}
      </div>
    </Layout>
  );
}
