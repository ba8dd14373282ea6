/** The score of the latest series, which a reload would otherwise forget. */
import type { Match } from "../../app/matches/match.ts";
import type { ShownGame } from "../../app/play/playing.ts";
import { settings } from "./settings.ts";

export function keepSeries({ match, presenter: { series } }: ShownGame): void {
  settings.save({ seriesGame: match.path, series: `${series.p1} ${series.p2}` });
}

export function withKeptSeries(match: Match): Match {
  const { seriesGame, series = "" } = settings.load();
  const [p1 = 0, p2 = 0] = series.split(" ").map((wins) => Number(wins) || 0);
  return seriesGame === match.path ? { ...match, terms: { ...match.terms, series: { p1, p2 } } } : match;
}
