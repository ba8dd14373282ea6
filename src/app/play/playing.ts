/** What the flow's states `opening` and `playing` do with a match, in any medium. */
import type { FlowEvent } from "../../../machines/flow.ts";
import { enemyOf, type Player } from "../../game/events.ts";
import { PlayerSeat } from "../../referee/player-seat.ts";
import type { Display, GameScreens } from "../display.ts";
import type { Match } from "../matches/match.ts";
import type { Platform } from "../platform.ts";
import { PlayPresenter } from "./play-presenter.ts";
import type { Series } from "./result.ts";

export interface ShownGame {
  readonly match: Match;
  readonly presenter: PlayPresenter;
  readonly screens: GameScreens;
}

/** Puts a match in the place of the `earlier` one, and sets it going. */
export async function showGame(
  { findOdds }: Pick<Platform, "findOdds">,
  display: Pick<Display, "game">,
  match: Match,
  cause: FlowEvent,
  earlier?: ShownGame,
): Promise<ShownGame> {
  if (!match.opponent || match.opponent !== earlier?.match.opponent) await earlier?.match.dismiss();
  const seats = match.people.map((player) => new PlayerSeat(match.referee, player));
  const series = (earlier && seriesBefore(match, cause, earlier)) ?? match.terms?.series;
  const presenter = new PlayPresenter(seats, { ...match.terms, series, findOdds });
  const screens = display.game(presenter);
  if (match.notice) presenter.onNews({ kind: "notice", text: match.notice });
  match.start((text) => presenter.onNews({ kind: "connection", text }));
  return { match, presenter, screens };
}

export async function playOn({ match, presenter, screens }: ShownGame): Promise<FlowEvent> {
  await screens.play();
  if (presenter.interlude) return { type: presenter.interlude };
  await match.finish();
  return presenter.parting ?? { type: presenter.state.winner ? "over" : "quit" };
}

/** A series goes on through rematches, and through a visit to the menu. */
function seriesBefore(
  match: Match,
  cause: FlowEvent,
  { match: earlier, presenter }: ShownGame,
): Series | undefined {
  const { series, state } = presenter;
  if (match.path === earlier.path) return series;
  if (cause.type !== "rematch" || cause.opponent) return undefined;
  // The person may have sat at p2 in a fork, and sits at p1 in its rematch.
  const seatWas = (player: Player): Player => (match.you === earlier.you ? player : enemyOf(player));
  const won = (player: Player): number => series[seatWas(player)] + Number(state.winner === seatWas(player));
  return { p1: won("p1"), p2: won("p2") };
}
