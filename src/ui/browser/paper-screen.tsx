/** Advice for a game on paper. */

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { FORMS } from "../../app/menus/menus.ts";
import type { PaperPresenter } from "../../app/paper/presenter.ts";
import {
  adviceInWords,
  enemyWaters,
  paperHelp,
  paperRulesTitle,
  resultInWords,
  shipsLeftInWords,
} from "../../app/paper/words.ts";
import { ODDS_TITLE } from "../../app/words/odds-words.ts";
import type { SquareName } from "../../game/events.ts";
import { Refusal, unlessRefused } from "../../game/refusal.ts";
import { sentence } from "../../game/text.ts";
import type { Position } from "../../paper/position.ts";
import { type Question, settle } from "../../paper/settle.ts";
import { Board, type BoardProps } from "./board.tsx";
import { Button, Confirm, Input, Say, Terms } from "./controls.tsx";
import type { Frame } from "./frame.tsx";
import { Layout } from "./layout.tsx";

/** Taken once a position's odds have come from the worker, so that drawing never works them out. */
interface Advice {
  readonly board: BoardProps;
  readonly position: Position;
  readonly words: readonly [advice: string, reasons?: string];
  readonly shipsLeft: string;
  readonly shots: readonly SquareName[];
  readonly question?: Question;
  readonly isOver: boolean;
}

interface Notice {
  readonly text: string;
  readonly tone?: string;
}

export async function showPaper(frame: Frame, game: PaperPresenter, download: () => void): Promise<void> {
  let notice: Notice = { text: game.setting.greeting ?? "Call a shot at the table, then say what happened." };
  game.onNews = (news) => {
    if ("text" in news) notice = { text: news.text, tone: news.kind === "noted" ? "good" : "warning" };
  };
  const update = async (): Promise<void> => {
    await game.prepare();
    if (game.hasLeft) return;
    const advice = adviceOf(game);
    frame.show(() => <PaperScreen {...{ game, advice, notice, download }} />);
    if (!advice.isOver) game.refine();
  };
  game.onChange = () => void update();
  await update();
}

function adviceOf(game: PaperPresenter): Advice {
  const { state, position, shots, question } = game;
  const odds = state.winner ? undefined : game.odds;
  const heat = odds instanceof Refusal ? undefined : odds?.odds;
  const waters = enemyWaters(game);
  return {
    board: { ...waters, rules: state.rules, heat, ...(heat && { title: ODDS_TITLE }) },
    words: state.winner ? [resultInWords(game)] : adviceInWords(game),
    shipsLeft: shipsLeftInWords(waters),
    isOver: state.winner !== null,
    ...{ position, shots, question },
  };
}

interface Props {
  readonly game: PaperPresenter;
  readonly advice: Advice;
  readonly notice: Notice;
  download(): void;
}

function PaperScreen({ game, advice, notice, download }: Props): JSX.Element {
  const { board, position, words, shots, question, isOver } = advice;
  /** A square other than the advised one, until the next answer. */
  const [aim, setAim] = useState<{ square: SquareName; answers: number }>();
  const [typed, setTyped] = useState("");
  const answers = position.answers.length;
  const square = aim?.answers === answers ? aim.square : (question?.square ?? shots[0]);
  const asked = useMemo(
    () => square && unlessRefused(() => settle(position, [{ square }], false)),
    [square, position.radar],
  );
  const isReply = question?.square === square;
  const choices = question && isReply ? question.choices : asked && "choices" in asked ? asked.choices : [];
  const submit = (event: Event): void => {
    event.preventDefault();
    void game.enter(typed, square);
    setTyped("");
  };
  return (
    <Layout
      title={FORMS.paper.title}
      subtitle={paperRulesTitle(position.rules)}
      kind="single paper"
      phase={isOver}
      onBack={() => game.leave({ type: "home" })}
      download={download}
    >
      <Board
        {...board}
        aimed={isOver || !square ? [] : [square]}
        inSight={square}
        onChoose={isOver ? undefined : (chosen) => setAim({ square: chosen, answers })}
      />
      <div class="panel">
        <div class="news" role="status" aria-atomic="false">
          <h2>{words[0]}</h2>
          <Say
            {...(asked instanceof Refusal ? { text: sentence(asked.message), tone: "warning" } : notice)}
          />
        </div>
        {!isOver && choices.length > 0 && (
          <fieldset class="actions">
            <legend>What was the answer at {square}?</legend>
            {choices.map((choice, index) => (
              <Button
                key={index}
                kind="primary"
                pausesFor={`${answers} ${choices}`}
                onClick={() => game.enter(isReply ? choice : `${square} ${choice}`)}
              >
                {choice}
              </Button>
            ))}
          </fieldset>
        )}
        <div class="actions">
          <Button icon="undo" isOff={answers === 0} onClick={() => game.enter("undo")}>
            Undo
          </Button>
          {isOver ? (
            <Button icon="chart" kind="primary" takesFocus onClick={() => game.leave({ type: "replay" })}>
              Review
            </Button>
          ) : (
            <Confirm icon="flag" question="Really resign?" onClick={() => game.enter("resign")}>
              Resign
            </Confirm>
          )}
        </div>
        <Say text={`${advice.shipsLeft} ${words[1] ?? ""}`} tone="faint" />
        <details>
          <summary>Type it instead</summary>
          <form onSubmit={submit}>
            <Input label="What happened?" value={typed} placeholder="B2 miss" onChange={setTyped} />
          </form>
          <Terms terms={paperHelp(game)} />
        </details>
      </div>
    </Layout>
  );
}
