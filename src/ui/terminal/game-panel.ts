/** What the game screen says around the maps. */

import { enemyOf, type GameEvent, type Player, type ShotAnswered } from "../../core/events.ts";
import type { Game } from "../../core/game.ts";
import { TILE } from "../../core/tiles.ts";
import { legend, TILE_STYLES } from "../board.ts";
import { clipped, flowed, type Line, padded, STYLE, wrapped } from "../line.ts";
import type { Waters } from "../scene.ts";
import { type Narrator, rulesTitle } from "../words.ts";
import type { Message } from "./bulletin.ts";
import type { Layout } from "./layout.ts";
import type { Pane } from "./pane.ts";
import { banner, fleetLine, fleetSummary } from "./widgets.ts";

export interface Report {
  readonly game: Game;
  readonly events: readonly GameEvent[];
  readonly you: Player;
  readonly narrator: Narrator;
  readonly scene: readonly Waters[];
  readonly messages: readonly Message[];
}

const MOST_MOVES = 12;

/** Beside the maps, everything is in one column. */
function column(report: Report, { rest }: Layout): Pane[] {
  const { game, you, narrator, scene } = report;
  const head = [
    banner(rulesTitle(game.rules)),
    [[`against ${narrator.introduce(enemyOf(you))}`, STYLE.faint]] as Line,
    ...scene.flatMap((waters) => fleetLines(report, waters, rest.width)),
    [],
  ];
  const foot = [
    [],
    ...flowed(legend(game.rules.close), rest.width),
    [],
    ...messageLines(report, rest.width, 4),
  ];
  const room = Math.max(0, rest.height - head.length - foot.length);
  const moves = latestAnswers(report.events, room).map((answer): Line => {
    const name = clipped([narrator.name(enemyOf(answer.player))], 7);
    return [...padded(name, 8), ...moveLine(narrator, answer)];
  });
  const lines = [...head, ...moves, ...new Array<Line>(room - moves.length).fill([]), ...foot];
  return [{ ...rest, lines: lines.slice(-rest.height) }];
}

/** Under each map go its fleet and the shots that fell on it. */
function underneath(report: Report, { rest, maps }: Layout): Pane[] {
  const { game, you, narrator, scene } = report;
  const foot = [
    ...flowed(legend(game.rules.close), rest.width),
    ...messageLines(report, rest.width, 2),
  ].slice(-rest.height);
  const height = rest.height - foot.length;
  const half = Math.floor(rest.width / 2);
  const columns = scene.map((waters, index): Pane => {
    const left =
      index === 0 ? Math.min(maps[0].left + 1, rest.left + Math.max(0, half - 37)) : maps[1].left + 1;
    const width = (index === 0 ? maps[1].left : rest.left + rest.width) - left;
    const moves = latestAnswers(report.events, Math.min(MOST_MOVES, height - 2), waters.owner);
    return {
      left,
      top: rest.top,
      width,
      height,
      lines: [...fleetLines(report, waters, width), ...moves.map((answer) => moveLine(narrator, answer))],
    };
  });
  const title = banner(`${rulesTitle(game.rules)}, against ${narrator.introduce(enemyOf(you))}`);
  return [
    { ...rest, top: 0, height: 1, lines: [title] },
    ...columns,
    { ...rest, top: rest.top + height, height: foot.length, lines: foot },
  ];
}

export function gamePanel(report: Report, layout: Layout): Pane[] {
  return layout.beside ? column(report, layout) : underneath(report, layout);
}

function fleetLines({ narrator }: Report, waters: Waters, width: number): Line[] {
  return [fleetSummary(narrator.name(waters.owner), waters), fleetLine(waters, width)];
}

/** Never fewer than `least` rows, so that the screen does not jump from one message to the next. */
function messageLines({ messages }: Report, width: number, least: number): Line[] {
  const lines = messages.flatMap(({ text, style }) => wrapped(text, width, style));
  return [...new Array<Line>(Math.max(0, least - lines.length)).fill([]), ...lines];
}

/** Latest first. */
function latestAnswers(events: readonly GameEvent[], most: number, defender?: Player): ShotAnswered[] {
  const answers: ShotAnswered[] = [];
  for (let seq = events.length - 1; seq >= 0 && answers.length < most; seq--) {
    const event = events[seq];
    if (event.type === "shot.answered" && (!defender || event.player === defender)) answers.push(event);
  }
  return answers;
}

function moveLine(narrator: Narrator, answer: ShotAnswered): Line {
  const style = answer.result === "sunk" ? STYLE.bad : TILE_STYLES[TILE[answer.result]];
  return [`${answer.square.padEnd(3)} `, [narrator.answer(answer), style]];
}
