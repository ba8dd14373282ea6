/** A game in the page: placing, play, the curtain between two people, and the end. */

import type { JSX } from "preact";
import { useEffect, useReducer, useRef, useState } from "preact/hooks";
import type { Waters } from "../../../app/maps/scene.ts";
import type { Settings } from "../../../app/platform.ts";
import type { DailyRace } from "../../../app/play/daily.ts";
import type {
  BoardsView,
  CurtainView,
  GameScreen,
  GameView,
  PlacingView,
} from "../../../app/play/game-view.ts";
import { ENDING_WORDS } from "../../../app/play/intents.ts";
import { turnsIn } from "../../../app/play/moves.ts";
import { allSquares, formatSquare } from "../../../game/board/square.ts";
import type { SquareName } from "../../../game/events.ts";
import { type Drawing, heatOf } from "../../board.ts";
import { Board, type BoardProps, Pair } from "../board.tsx";
import { Button, Confirm, Legend, Say, toneOf } from "../controls.tsx";
import { Layout } from "../layout.tsx";
import { useLasting } from "../timing.ts";
import { EndActions, Outcome, Scores } from "./game-end.tsx";
import { GameMoves, Salvo } from "./game-moves.tsx";
import { PlacingBoard } from "./placing.tsx";
import { PlayerCard } from "./player-card.tsx";
import { SoundSwitch } from "./sound.tsx";

interface Props<View> {
  readonly screen: GameScreen;
  readonly view: View;
}

const ENEMY = 1;
const QUICK_MS = 250;

interface GameProps {
  readonly screen: GameScreen;
  readonly settings: Settings;
  download(file: string): void;
}

export function Game(props: GameProps): JSX.Element {
  const view = props.screen.view();
  const drawn = useRef<JSX.Element>(null);
  const isSending = "isSending" in view && view.isSending;
  // Most moves are stored within moments, and drawing the wait would only delay their result.
  const isSlow = useLasting(isSending, QUICK_MS);
  if (!drawn.current || !isSending || isSlow) drawn.current = drawingOf(view, props);
  return drawn.current;
}

function drawingOf(view: GameView, props: GameProps): JSX.Element {
  const { screen } = props;
  if (view.phase === "curtain") return <Curtain {...{ screen, view }} />;
  if (view.phase === "placing") return <Placing {...{ screen, view }} />;
  return <Boards key={view.file} {...props} view={view} />;
}

function Placing({ screen, view }: Props<PlacingView>): JSX.Element {
  return (
    <Layout
      title="Place your fleet"
      subtitle={view.title}
      kind="single"
      onBack={() => screen.go({ type: "home" })}
    >
      <PlacingBoard
        fleet={view.fleet}
        title={view.fleetTitle}
        arrange={(change) => screen.send({ type: "arrange", change })}
      />
      <div class="panel">
        <Button
          kind="primary"
          takesFocus
          pausesFor="placing"
          isOff={!!view.fleet.clash}
          onClick={() => screen.send({ type: "place" })}
        >
          Ready
        </Button>
        <Say text={`${view.rulesTitle}. ${view.rulesInWords}`} tone="faint" />
        <Say text={view.connection} tone="warning" />
        <Ending {...{ screen, view }} />
      </div>
    </Layout>
  );
}

function Ending({ screen, view: { ending } }: Props<PlacingView | BoardsView>): JSX.Element | null {
  if (!ending) return null;
  return (
    <Confirm
      key={ending}
      icon="flag"
      question={`Really ${ENDING_WORDS[ending]}?`}
      onClick={() => screen.send({ type: ending })}
    >
      {ending === "claim" ? "Claim the win" : "Call off"}
    </Confirm>
  );
}

function Curtain({ screen, view }: Props<CurtainView>): JSX.Element {
  return (
    <Layout
      title={view.title}
      subtitle={view.rulesTitle}
      kind="single curtain"
      onBack={() => screen.go({ type: "home" })}
    >
      <Board {...view.waters} rules={view.rules} />
      <div class="panel">
        <div role="status">
          <Say text={view.recap.join(" ")} />
          <h2>{view.call.byButton}</h2>
        </div>
        <Button
          kind="primary"
          takesFocus
          isOff={!view.mayLift}
          onClick={() => screen.send({ type: "liftCurtain" })}
        >
          I am {view.next}
        </Button>
      </div>
    </Layout>
  );
}

function Boards({ screen, view, settings, download }: Props<BoardsView> & GameProps): JSX.Element {
  const { rules, maps, result, odds, chosen, salvoLeft = 1, phase } = view;
  const [large, setLarge] = useState(ENEMY);
  // A finger covers the square that it taps, so its first tap only aims.
  const sights = useRef<SquareName>(undefined);
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const tapped = sights.current;
  const choose = (square: SquareName, byTouch = false): void => {
    const onlyAims = byTouch && square !== sights.current && !chosen.includes(square);
    if (onlyAims || view.isYourTurn) sights.current = onlyAims ? square : undefined;
    // After a shot, the sights go with the drawing of its result.
    if (onlyAims) redraw();
    else screen.send({ type: "aim.toggle", square });
  };
  const turns = view.news.filter(({ kind }) => kind === "yourTurn").length;
  useEffect(
    () => void (turns > 0 && navigator.userActivation?.hasBeenActive && navigator.vibrate?.(60)),
    [turns],
  );

  const boardOf = (waters: Waters): BoardProps => ({
    ...waters,
    rules,
    heading: view.isAlone ? undefined : <PlayerCard {...view.cards[waters.owner]} title={waters.title} />,
  });
  const target: BoardProps = {
    ...boardOf(maps[ENEMY]),
    heat: odds?.odds,
    aimed: tapped ? [tapped] : [],
    chosen: [...view.unanswered, ...chosen],
    inSight: odds && hottestIn({ tiles: maps[ENEMY].tiles, heat: odds.odds }),
    takesFocus: !result,
    kind: view.isYourTurn ? "due" : undefined,
    onChoose: result ? undefined : choose,
  };
  const hasEnded = phase === "ended" || phase === "agreeingRematch";
  const verb = salvoLeft > 1 ? "Choose" : tapped ? "Fire at" : "Fire";
  const prompt =
    tapped && view.isYourTurn
      ? `Tap ${tapped} again to ${salvoLeft > 1 ? "choose it" : "fire"}`
      : view.status;
  return (
    <Layout
      title={view.title}
      subtitle={view.rulesTitle}
      kind={`${view.isAlone ? "single" : "pair"} game${result ? " over" : ""}`}
      phase={hasEnded}
      onBack={() => screen.go({ type: "home" })}
      tools={<SoundSwitch {...{ view, settings }} />}
      download={() => download(view.file)}
    >
      {view.isAlone ? (
        <Board {...target} />
      ) : (
        <Pair boards={[boardOf(maps[0]), target]} {...(!result && { large, onSwap: setLarge })} />
      )}
      <div class="panel">
        <div class="news" role="status" aria-atomic="false">
          {result ? <Outcome {...result} /> : <h2>{prompt}</h2>}
          <Messages view={view} isAiming={!!tapped} />
        </div>
      </div>
      <div class="actions">
        {result && hasEnded && <EndActions {...{ screen, view, result }} />}
        {!result && (
          <>
            {view.offers.hint && (
              <Button icon="hint" onClick={() => screen.send({ type: "aim.hint" })}>
                Hint
              </Button>
            )}
            {view.ending ? (
              <Ending {...{ screen, view }} />
            ) : (
              <Confirm icon="flag" question="Really resign?" onClick={() => screen.send({ type: "resign" })}>
                Resign
              </Confirm>
            )}
            <span class="for-touch">
              <Button kind="primary" icon="target" isOff={!tapped} onClick={() => tapped && choose(tapped)}>
                {`${verb} ${tapped ?? ""}`.trim()}
              </Button>
            </span>
          </>
        )}
      </div>
      {result ? <Scores {...result} /> : view.race && <Race {...view.race} />}
      <GameMoves view={view} />
      <details class="about">
        <summary>Rules and keys</summary>
        <Say text={view.rulesInWords} />
        <Legend close={rules.close} />
        <Say text="Click a square to fire, or tap it twice. With keys, the arrows aim and Enter fires." />
      </details>
    </Layout>
  );
}

function Messages({ view, isAiming }: { view: BoardsView; isAiming: boolean }): JSX.Element {
  const salvos = view.salvoLeft === undefined ? [] : turnsIn(view.moves);
  return (
    <>
      {view.messages.map(({ text, style, by, isReply }) => {
        const turn = salvos.findLast(([first]) => first.by === by);
        if (by && turn) return <Salvo key={text} name={view.names[by]} turn={turn} />;
        return <Say key={text} text={!(isReply && isAiming) && text} tone={toneOf(style)} />;
      })}
    </>
  );
}

function hottestIn(drawing: Drawing): SquareName | undefined {
  const heatAt = heatOf(drawing, { width: 1 });
  const hottest = allSquares({ rows: drawing.tiles.length, columns: drawing.tiles[0].length }).find(
    (square) => heatAt(square)?.bold,
  );
  return hottest && formatSquare(hottest);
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
