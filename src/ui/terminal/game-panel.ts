/** What the game screen says around the maps. */

import { fleetInWords, type Waters } from "../../app/maps/scene.ts";
import { dailyTitle } from "../../app/play/daily-words.ts";
import type { Message } from "../../app/play/message-log.ts";
import type { PlayPresenter } from "../../app/play/play-presenter.ts";
import { type Result, seriesInWords } from "../../app/play/result.ts";
import { clipped, flowed, type Line, padded, STYLE, spread, textOf, wrapped } from "../../app/words/line.ts";
import { rulesTitle } from "../../app/words/words.ts";
import { answersTo, enemyOf, isHit, type Player, type ShotAnswered } from "../../game/events.ts";
import type { Layout } from "./layout.ts";
import type { Pane, Rect } from "./pane.ts";
import { resultCard } from "./result-card.ts";
import { banner, fleetLine, labelled, paintedLegend } from "./widgets.ts";

export interface Report {
  readonly game: PlayPresenter;
  readonly scene: readonly Waters[];
  readonly messages: readonly Message[];
  /** Once the game is won. */
  readonly result?: Result;
}

const MOST_MOVE_ROWS = 10;
/** Enough for a shot that sinks the aircraft carrier. */
const MOVE_WIDTH = 35;
const NARROWEST_BOX = 34;

export function gamePanel(report: Report, layout: Layout): Pane[] {
  return layout.beside ? column(report, layout.rest) : underneath(report, layout);
}

/** Beside the maps, everything is in one column. */
function column(report: Report, rest: Rect): Pane[] {
  const { game, scene, result } = report;
  const { narrator, state } = game;
  const head: Line[] = [
    banner(rulesTitle(state.rules)),
    [[game.daily ? dailyTitle(game.daily) : `against ${narrator.introduce(enemyOf(game.you))}`, STYLE.faint]],
    ...scene
      .slice(game.daily ? 1 : 0)
      .flatMap((waters): Line[] => [
        [[narrator.name(waters.owner), STYLE.strong], ` ${fleetInWords(waters)}`],
        fleetLine(waters, rest.width),
      ]),
    [],
  ];
  if (result) {
    const below = { ...rest, top: rest.top + head.length, height: rest.height - head.length };
    return [{ ...rest, lines: head }, resultCard(result, report, below)];
  }
  const foot = [
    [],
    ...flowed(paintedLegend(state.rules.close), rest.width),
    [],
    ...messageLines(report, rest.width, 4),
  ];
  const room = Math.max(0, rest.height - head.length - foot.length);
  const answers = game.events.filter((event) => event.type === "shot.answered");
  const moves = answers.slice(Math.max(0, answers.length - room)).map((answer): Line => {
    const attacker = enemyOf(answer.player);
    return [...padded(clipped([narrator.name(attacker)], 8), 9), ...moveLine(game, answer)];
  });
  const lines = [...head, ...moves, ...new Array<Line>(room - moves.length).fill([]), ...foot];
  return [{ ...rest, lines: lines.slice(-rest.height) }];
}

/** Under each map goes its owner's box, with that player's fleet and shots. */
function underneath(report: Report, { rest, maps }: Layout): Pane[] {
  const { game, scene, result } = report;
  const { narrator, state } = game;
  const half = Math.floor(rest.width / 2) - 1;
  const places: readonly Pick<Rect, "left" | "width">[] =
    maps[0].width >= NARROWEST_BOX
      ? maps
      : [rest.left, rest.left + rest.width - half].map((left) => ({ left, width: half }));
  const wide = { ...rest, left: places[0].left, width: places[1].left + places[1].width - places[0].left };
  const played = game.series.p1 + game.series.p2 > 0;
  const title = spread(
    banner(
      game.daily
        ? dailyTitle(game.daily)
        : `${rulesTitle(state.rules)}, against ${narrator.introduce(enemyOf(game.you))}`,
    ),
    played ? [[seriesInWords(game), STYLE.faint]] : [],
    wide.width,
  );
  const top = { ...wide, top: 0, height: 1, lines: [title] };
  if (result) return [top, resultCard(result, report, wide)];

  const foot = [
    ...messageLines(report, wide.width, 2),
    ...flowed(paintedLegend(state.rules.close), wide.width),
  ].slice(0, rest.height);
  const height = Math.min(rest.height - foot.length, MOST_MOVE_ROWS + 3);
  const boxes = scene.map((waters, index): Pane => {
    const { left, width } = places[index];
    // No one shoots at the person's fleet in a daily game.
    const fleet = game.daily && waters.side === "own" ? [] : [fleetLine(waters, width - 4)];
    const lines = [...fleet, ...movesBy(game, waters.owner, height - 2 - fleet.length, width - 4)];
    const owned = labelled(narrator.name(waters.owner), fleetInWords(waters), width - 6);
    return {
      left,
      top: rest.top,
      width,
      height,
      label: fleet.length > 0 ? owned.map(textOf).join("") : "Your shots",
      lines: lines.map((line) => [" ", ...line]),
    };
  });
  return [top, ...boxes, { ...wide, top: rest.top + height, height: foot.length, lines: foot }];
}

/** A player's latest shots, numbered and in order, in as many columns as fit. */
function movesBy(game: PlayPresenter, player: Player, rows: number, width: number): Line[] {
  const answers = answersTo(game.events, player);
  const columns = Math.max(1, Math.floor(width / MOVE_WIDTH));
  const first = Math.max(0, answers.length - rows * columns);
  const numbered = (index: number): Line =>
    answers[index]
      ? [[`${String(index + 1).padStart(3)} `, STYLE.faint], ...moveLine(game, answers[index])]
      : [];
  return Array.from({ length: Math.max(0, rows) }, (_, row) =>
    Array.from({ length: columns }, (_, each) => numbered(first + each * rows + row)).flatMap((move, each) =>
      each < columns - 1 ? padded(move, MOVE_WIDTH) : move,
    ),
  );
}

function moveLine({ narrator, you }: PlayPresenter, answer: ShotAnswered): Line {
  const struck = answer.player === you ? STYLE.bad : STYLE.good;
  const style = isHit(answer) ? struck : answer.result === "close" ? STYLE.warning : STYLE.faint;
  return [`${answer.square.padEnd(3)} `, [narrator.answer(answer), style]];
}

/** Never fewer than `least` rows, so that the screen does not jump from one message to the next. */
function messageLines({ messages }: Report, width: number, least: number): Line[] {
  const lines = messages.flatMap(({ text, style }) => wrapped(text, width, style));
  return [...lines, ...new Array<Line>(Math.max(0, least - lines.length)).fill([])];
}
