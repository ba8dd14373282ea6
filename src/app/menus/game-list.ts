import { type GameStarted, PLAYERS } from "../../game/events.ts";
import { plural } from "../../game/text.ts";
import type { SavedGame } from "../../referee/saved-game.ts";
import { personIn } from "../../referee/seating.ts";
import { paperRulesTitle, paperTitle } from "../paper/words.ts";
import { fileName } from "../platform.ts";
import { type Span, STYLE } from "../words/line.ts";
import { Narrator, rulesTitle, SHORT_NAME } from "../words/words.ts";

/** For each game: result, shots, rules, players, forks. A list to type from ends with the file, and one to pick from with the time. */
export function gameRows(games: readonly SavedGame[], last: "file" | "when"): Span[][] {
  const forks = new Map<string | undefined, number>();
  for (const { start } of games)
    forks.set(start?.forkedFrom?.file, (forks.get(start?.forkedFrom?.file) ?? 0) + 1);
  return games.map((game) => cellsOf(game, forks.get(fileName(game.file)), last));
}

function cellsOf(game: SavedGame, forks: number | undefined, last: "file" | "when"): Span[] {
  const { file, start, modified, shots, onPaper } = game;
  const place: Span = last === "file" ? fileName(file) : [timeInWords(modified), STYLE.faint];
  if (!start) return [["damaged", STYLE.bad], "", "", "", "", place];
  const narrator = new Narrator(start, undefined, last === "file" ? 10 : SHORT_NAME);
  const players = PLAYERS.map(
    (player) =>
      narrator.name(player) +
      (last === "file" && start.players[player].agent === "remote" ? " (remote)" : ""),
  );
  const kin = [start.forkedFrom && "fork", forks && plural(forks, "fork")].filter(Boolean).join(", ");
  return [
    resultOf(game, start, narrator),
    plural(shots[onPaper ? start.first : personIn(start)], "shot"),
    (onPaper ? paperRulesTitle : rulesTitle)(start.rules),
    onPaper ? "on paper" : start.daily ? `daily ${start.daily.date}` : players.join(" v "),
    [kin, STYLE.accent],
    place,
  ];
}

function resultOf(game: SavedGame, start: GameStarted, narrator: Narrator): Span {
  const { win, untouched, onPaper, damage, isFoul } = game;
  if (damage || isFoul) return [damage ? "damaged" : "foul play", STYLE.bad];
  if (!win)
    return untouched && !start.forkedFrom ? ["not begun", STYLE.faint] : ["unfinished", STYLE.warning];
  const people = onPaper
    ? [start.first]
    : PLAYERS.filter((player) => start.players[player].agent === "human");
  const style = people.length !== 1 ? STYLE.plain : people[0] === win.player ? STYLE.good : STYLE.bad;
  const gaveUp = (onPaper || start.daily) && win.player !== start.first;
  return [gaveUp ? "given up" : `${narrator.name(win.player)} won`, style];
}

/** The time of day for today, and otherwise the date. */
function timeInWords(time: Date): string {
  const local = new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString();
  return time.toDateString() === new Date().toDateString() ? local.slice(11, 16) : local.slice(0, 10);
}

export function gameInWords(game?: Pick<SavedGame, "start" | "onPaper">): string {
  if (!game?.start) return "";
  if (game.onPaper) return paperTitle(game.start.rules);
  if (game.start.daily) return `the daily game of ${game.start.daily.date}`;
  const narrator = new Narrator(game.start, undefined, 12);
  return `${narrator.name("p1")} v ${narrator.name("p2")}, ${rulesTitle(game.start.rules)}`;
}
