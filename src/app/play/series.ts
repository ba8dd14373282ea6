/** The score of a run of rematches. It is kept across a visit to the menu or a reload of the page. */
import { enemyOf, type Player } from "../../game/events.ts";
import type { Match, Series } from "../matches/match.ts";
import type { Settings } from "../platform.ts";

export function seriesBefore({ path, extras }: Match, drafts: Settings): Series {
  const { seriesGame, series = "" } = drafts.load();
  const [p1 = 0, p2 = 0] = seriesGame === path ? series.split(" ").map((wins) => Number(wins) || 0) : [];
  return extras?.series ?? { p1, p2 };
}

export function carrySeries(series: Series, played: Match, rematch: Match, drafts: Settings): void {
  const { winner } = played.referee.game.state;
  const wins = (player: Player): number => {
    // The person may have sat at p2 in a fork, and sits at p1 in its rematch.
    const before = rematch.you === played.you ? player : enemyOf(player);
    return series[before] + Number(winner === before);
  };
  drafts.save({ seriesGame: rematch.path, series: `${wins("p1")} ${wins("p2")}` });
}
