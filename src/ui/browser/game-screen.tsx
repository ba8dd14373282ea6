/** A game in play, its end, and the curtain between two people. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { FlowEvent } from "../../../machines/flow.ts";
import { playerScene, sceneOf } from "../../app/maps/scene.ts";
import { type DailyRace, dailyRace } from "../../app/play/daily-race.ts";
import { dailyTitle } from "../../app/play/daily-words.ts";
import type { Bulletin } from "../../app/play/message-log.ts";
import type { PlayPresenter } from "../../app/play/play-presenter.ts";
import { resultOf } from "../../app/play/result.ts";
import { rulesInWords, rulesTitle } from "../../app/words/words.ts";
import { allSquares, formatSquare } from "../../game/board/square.ts";
import { isToShoot } from "../../game/due.ts";
import { enemyOf, type SquareName } from "../../game/events.ts";
import { plural } from "../../game/text.ts";
import { isSalvo, isSolo } from "../../game/turns.ts";
import { type Drawing, heatOf } from "../board.ts";
import { Board, type BoardProps, Pair } from "./board.tsx";
import { Button, Confirm, Legend, Say, toneOf } from "./controls.tsx";
import type { GameTools } from "./game-screens.tsx";
import { useReview } from "./hooks.ts";
import { Screen } from "./screen.tsx";
import { useScreenKeys } from "./screen-keys.ts";

export interface GameControls {
  readonly game: PlayPresenter;
  readonly bulletin: Bulletin;
  readonly tools: GameTools;
  /** Aimed at by a first tap. */
  readonly sighted?: SquareName;
  /** Whether the log is closed, so that the ways on are open. */
  readonly isEnded: boolean;
  choose(square: SquareName, byTouch: boolean): void;
  order(line: string): void;
  depart(next: FlowEvent): void;
}

interface Props {
  readonly controls: GameControls;
}

const ENEMY = 1;

export function matchInWords({ narrator, you, daily, sharesScreen }: PlayPresenter): string {
  const first = sharesScreen ? "p1" : you;
  return daily ? dailyTitle(daily) : `${narrator.name(first)} v ${narrator.introduce(enemyOf(first))}`;
}

export function GameScreen({ controls }: Props): JSX.Element {
  const { game, bulletin, sighted, tools, isEnded } = controls;
  const { state, you } = game;
  const { rules, winner } = state;
  const [large, setLarge] = useState(ENEMY);
  const [own, enemy] = playerScene(state, you);
  const inTheAir = !winner && state.turn?.player === you ? state.turn.unanswered : [];
  const target: BoardProps = {
    ...enemy,
    rules,
    heat: bulletin.heat,
    aimed: sighted ? [sighted] : [],
    chosen: [...inTheAir, ...game.aim.squares],
    inSight: bulletin.heat && hottestIn({ tiles: enemy.tiles, heat: bulletin.heat }),
    takesFocus: !winner,
    kind: isDue(game) ? "due" : undefined,
    onChoose: winner ? undefined : (square, byTouch) => controls.choose(square, byTouch),
  };
  const isAlone = isSolo(rules) && state.first === you;
  return (
    <Screen
      title={matchInWords(game)}
      subtitle={rulesTitle(rules)}
      layout={`${isAlone ? "single" : "pair"} game${winner ? " over" : ""}`}
      phase={isEnded}
      onBack={() => controls.depart({ type: "home" })}
      download={tools.download}
    >
      {isAlone ? (
        <Board {...target} />
      ) : (
        <Pair boards={[{ ...own, rules }, target]} large={large} onSwap={setLarge} />
      )}
      <div class="panel">
        <div class="news" role="status" aria-atomic="false">
          {winner ? <Outcome game={game} /> : <h2>{promptOf(controls)}</h2>}
          {bulletin.messages.map(({ text, style }) => (
            <Say key={text} text={text} tone={toneOf(style)} />
          ))}
        </div>
      </div>
      <div class="actions">
        {isEnded ? <WaysOn controls={controls} /> : !winner && <Orders controls={controls} />}
      </div>
      {game.daily && !winner && <Race {...dailyRace(game.events, game.daily)} />}
      <details class="about">
        <summary>Rules and keys</summary>
        <Say text={rulesInWords(rules)} />
        <Legend close={rules.close} />
        <Say text="Click a square to fire, or tap it twice. With keys, the arrows aim and Enter fires." />
      </details>
    </Screen>
  );
}

/** The computer answers at once, so only another machine is waited for. */
function isDue(game: PlayPresenter): boolean {
  return game.isRemote ? game.mayFire : !game.state.winner && isToShoot(game.state, game.you);
}

function hottestIn(drawing: Drawing): SquareName | undefined {
  const heatAt = heatOf(drawing, { width: 1 });
  const hottest = allSquares({ rows: drawing.tiles.length, columns: drawing.tiles[0].length }).find(
    (square) => heatAt(square)?.bold,
  );
  return hottest && formatSquare(hottest);
}

function promptOf({ game, sighted }: GameControls): string {
  const { state, you, narrator, aim } = game;
  if (!isDue(game))
    return game.isRemote || state.turn ? `Waiting for ${narrator.name(enemyOf(you))}…` : "Setting out…";
  if (sighted) return `Tap ${sighted} again to ${aim.left(state) > 1 ? "choose it" : "fire"}`;
  const turn = `${narrator.whose(you, true)} turn`;
  return isSalvo(state.rules) ? `${turn}: ${plural(aim.left(state), "shot")} to choose` : turn;
}

function Race({ title, lanes, standing }: DailyRace): JSX.Element {
  const longest = Math.max(...lanes.map(({ results }) => results.length));
  return (
    <section class="race">
      <h3>{title}</h3>
      {lanes.map(({ name, score, results }) => (
        <p key={name}>
          <span>{`${name}: ${score}`}</span>
          <span class="lane" style={{ "--shots": longest }}>
            {results.map((result, shot) => (
              <i key={shot} class={result ?? undefined} />
            ))}
          </span>
        </p>
      ))}
      <Say text={standing} tone="faint" />
    </section>
  );
}

function Orders({ controls }: Props): JSX.Element {
  const { game, sighted } = controls;
  return (
    <>
      {game.allowsHints && (
        <Button icon="hint" onClick={() => controls.order("hint")}>
          Hint
        </Button>
      )}
      <Confirm icon="flag" question="Really resign?" onClick={() => controls.order("resign")}>
        Resign
      </Confirm>
      <span class="for-touch">
        <Button
          kind="primary"
          icon="target"
          isOff={!sighted}
          onClick={() => controls.order(sighted as string)}
        >
          {game.aim.left(game.state) > 1
            ? `Choose ${sighted ?? ""}`
            : sighted
              ? `Fire at ${sighted}`
              : "Fire"}
        </Button>
      </span>
    </>
  );
}

function Outcome({ game }: { game: PlayPresenter }): JSX.Element {
  const { title, isGood, how, series, audit } = resultOf(game);
  return (
    <div class={`outcome ${isGood ? "won" : "lost"}`}>
      <h2>{title}</h2>
      <Say text={how} />
      <Say text={audit?.text} tone={toneOf(audit?.style)} />
      <Say text={series} tone={game.daily ? "share" : "accent"} />
    </div>
  );
}

function WaysOn({ controls }: Props): JSX.Element {
  const { game, tools } = controls;
  const { review } = useReview(tools.reviewer, game.events);
  const result = resultOf(game, { review });
  const [isCopied, setCopied] = useState(false);
  const replay = (): void => controls.depart({ type: "replay" });
  const rematch = game.offersRematch ? (): void => controls.depart({ type: "rematch" }) : undefined;
  useScreenKeys({ r: rematch, v: replay, d: replay });
  const share = (): void => void navigator.clipboard.writeText(result.series).then(() => setCopied(true));
  return (
    <>
      {rematch && (
        <Button kind="primary" onClick={rematch}>
          Rematch
        </Button>
      )}
      {game.daily && !game.daily.isFork && navigator.clipboard && (
        <Button kind="primary" onClick={share}>
          {isCopied ? "Copied" : "Copy the line"}
        </Button>
      )}
      <Button icon="chart" takesFocus onClick={replay}>
        Review
      </Button>
      <Say text={result.review?.verdict} tone="verdict" />
      <div class="scores">
        {resultOf(game).scores.map((score) => (
          <Say key={score} text={score} tone="faint" />
        ))}
      </div>
    </>
  );
}

/** It shows only what both may know: the answers so far. */
export function CurtainScreen({ controls }: Props): JSX.Element {
  const { game } = controls;
  const { state, narrator, handOver } = game;
  const shotAt = sceneOf(state, "onlooker", narrator).find(({ owner }) => owner === game.you);
  return (
    <Screen
      title={matchInWords(game)}
      subtitle={rulesTitle(state.rules)}
      layout="single curtain"
      onBack={() => controls.depart({ type: "home" })}
    >
      {shotAt && <Board {...shotAt} side="enemy" rules={state.rules} />}
      <div class="panel">
        <div role="status">
          <Say text={handOver.recap.join(" ")} />
          <h2>{handOver.call("go on")}</h2>
        </div>
        <Button kind="primary" takesFocus pausesFor={game.you} onClick={() => controls.order("")}>
          I am {narrator.name(game.you)}
        </Button>
      </div>
    </Screen>
  );
}
