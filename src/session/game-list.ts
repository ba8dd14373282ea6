import { basename } from "node:path";
import { PLAYERS } from "../core/events.ts";
import { plural } from "../core/text.ts";
import type { SavedGame } from "../disk/saved.ts";
import { personIn } from "../engine/seating.ts";
import { clipped, type Line, type Span, STYLE, tabulated, textOf } from "../ui/line.ts";
import { Narrator, rulesTitle } from "../ui/words.ts";

/** One row a game. A list to type from ends with the file, and one to pick from with the time. */
export function gameList(games: readonly SavedGame[], last: "file" | "when"): Line[] {
  const forks = new Map<string | undefined, number>();
  for (const { start } of games)
    forks.set(start?.forkedFrom?.file, (forks.get(start?.forkedFrom?.file) ?? 0) + 1);
  return tabulated(
    games.map((game): Span[] => {
      const { file, start, modified, shots } = game;
      const place: Span = last === "file" ? basename(file) : [timeInWords(modified), STYLE.faint];
      if (!start) return [["damaged", STYLE.bad], "", "", "", "", place];
      const narrator = new Narrator(start, undefined, 10);
      const players = PLAYERS.map(
        (player) =>
          narrator.name(player) +
          (last === "file" && start.players[player].agent === "remote" ? " (remote)" : ""),
      );
      const own = forks.get(basename(file));
      const kin = [start.forkedFrom && "fork", own && plural(own, "fork")].filter(Boolean).join(", ");
      const rules =
        last === "file"
          ? rulesTitle(start.rules)
          : clipped([rulesTitle(start.rules)], 15)
              .map(textOf)
              .join("");
      return [
        resultOf(game, narrator),
        plural(shots[personIn(start)], "shot"),
        rules,
        players.join(" v "),
        [kin, STYLE.accent],
        place,
      ];
    }),
  );
}

function resultOf({ start, win, untouched }: SavedGame, narrator: Narrator): Span {
  if (!win) return untouched ? ["not begun", STYLE.faint] : ["unfinished", STYLE.warning];
  const people = PLAYERS.filter((player) => start?.players[player].agent === "human");
  const style = people.length !== 1 ? STYLE.plain : people[0] === win.player ? STYLE.good : STYLE.bad;
  return [`${narrator.name(win.player)} won`, style];
}

/** The time of day for today, and otherwise the date. */
function timeInWords(time: Date): string {
  const local = new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString();
  return time.toDateString() === new Date().toDateString() ? local.slice(11, 16) : local.slice(0, 10);
}
