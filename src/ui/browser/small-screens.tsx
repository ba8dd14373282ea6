/** The screens that are only a card: joining a host, waiting, and the list of past games. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { NAME } from "../../app/menus/menus.ts";
import type { Navigation } from "../../app/navigation.ts";
import { type Span, textOf } from "../../app/words/line.ts";
import { LONGEST_NAME } from "../../net/wire.ts";
import { Button, Confirm, Input, Say, Styled } from "./controls.tsx";
import { Layout } from "./layout.tsx";

interface JoinProps {
  readonly name: string;
  /** From the link. */
  readonly code?: string;
  readonly notice?: string;
  /** A game with this code that this browser has not finished. */
  readonly unfinished?: string;
  go(next: Navigation): void;
}

export function JoinScreen({ notice, unfinished, go, ...given }: JoinProps): JSX.Element {
  const [name, setName] = useState(given.name);
  const [code, setCode] = useState(given.code ?? "");
  const submit = (event: Event): void => {
    event.preventDefault();
    if (code.trim()) go({ type: "new", kind: "join", answers: { name, code }, place: true });
  };
  return (
    <Layout
      title="battle"
      subtitle="You are invited to a game"
      kind="card"
      onBack={() => go({ type: "home" })}
    >
      <form class="panel" onSubmit={submit}>
        <div role="alert">
          <Say text={notice} tone="notice" />
        </div>
        <Input
          label={NAME.label}
          value={name}
          placeholder="Guest"
          maxLength={LONGEST_NAME}
          onChange={setName}
        />
        {(!given.code || notice) && (
          <Input label="The host's code" value={code} maxLength={200} onChange={setCode} />
        )}
        {unfinished && (
          <Button kind="primary" takesFocus onClick={() => go({ type: "resume", file: unfinished })}>
            Continue your game
          </Button>
        )}
        <button
          type="submit"
          class={unfinished ? undefined : "primary"}
          data-focus
          aria-disabled={!code.trim() || undefined}
        >
          {unfinished ? "Join a new game" : "Join"}
        </button>
        <Say
          text="Your fleet stays in this browser until the game is over. Then both fleets are checked against every answer."
          tone="faint"
        />
      </form>
    </Layout>
  );
}

interface WaitingProps {
  readonly title: string;
  readonly lines: readonly string[];
  /** The share that is done, if that is known. */
  readonly progress?: number;
  onBack(): void;
}

export function WaitingScreen({ title, lines, progress, onBack }: WaitingProps): JSX.Element {
  return (
    <Layout kind="card" {...{ title, onBack }}>
      <div class="panel">
        <Say text={lines.join(" ")} />
        <progress value={progress} aria-label={title} />
        <Button onClick={onBack}>Give up</Button>
      </div>
    </Layout>
  );
}

export interface PastGame {
  readonly file: string;
  readonly cells: readonly Span[];
  readonly resumes: boolean;
}

interface PastProps {
  readonly games: readonly PastGame[];
  go(next: Navigation): void;
  download(file: string): void;
  remove(file: string): void;
}

const PAGE = 50;

export function PastGamesScreen({ games, go, download, remove }: PastProps): JSX.Element {
  const [shown, setShown] = useState(PAGE);
  return (
    <Layout
      title="Past games"
      subtitle="Kept in this browser"
      kind="page"
      phase={games.length}
      onBack={() => go({ type: "home" })}
    >
      {games.length === 0 && (
        <Say text="There are none yet. Every game is saved here as you play it." tone="faint" />
      )}
      <ul class="games">
        {games.slice(0, shown).map(({ file, cells: [result, shots, rules, players, kin, when], resumes }) => {
          const which = `${textOf(players)}, ${textOf(when)}`;
          return (
            <li key={file}>
              <Button kind="quiet" onClick={() => go({ type: resumes ? "resume" : "replay", file })}>
                <b>
                  <Styled span={players} />
                </b>
                <small>
                  <Styled span={result} /> ·{" "}
                  {[rules, shots, kin, when].map(textOf).filter(Boolean).join(" · ")}
                </small>
              </Button>
              {resumes && (
                <Button
                  icon="chart"
                  name={`Replay ${which}`}
                  kind="quiet"
                  onClick={() => go({ type: "replay", file })}
                />
              )}
              <Button
                icon="download"
                name={`Download ${which}`}
                kind="quiet"
                onClick={() => download(file)}
              />
              <Confirm
                icon="bin"
                name={`Delete ${which}`}
                kind="quiet"
                question="Delete for good?"
                onClick={() => remove(file)}
              />
            </li>
          );
        })}
      </ul>
      {games.length > shown && <Button onClick={() => setShown(shown + PAGE)}>Show more</Button>}
    </Layout>
  );
}
