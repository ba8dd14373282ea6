/** The shots of a game so far, as the screen of a game lists them. */
import { type Answer, enemyOf, type GameEvent, isHit, type Player } from "../../game/events.ts";
import { plural } from "../../game/text.ts";
import { STYLE, type Style } from "../words/line.ts";
import type { Narrator } from "../words/words.ts";

export interface ListedMove extends Pick<Answer, "square" | "result"> {
  readonly by: Player;
  /** The answer, as in "sunk the cruiser". */
  readonly text: string;
  readonly style: Style;
}

/** The shots that one player fired before the other had a turn. */
export type ListedTurn = readonly ListedMove[];

export function movesIn(events: readonly GameEvent[], you: Player, narrator: Narrator): ListedMove[] {
  return events.flatMap((event) => {
    if (event.type !== "shot.answered") return [];
    const { player, square, result } = event;
    const struck = player === you ? STYLE.bad : STYLE.good;
    const style = isHit(event) ? struck : result === "close" ? STYLE.warning : STYLE.faint;
    return { by: enemyOf(player), square, result, text: narrator.answer(event), style };
  });
}

export function turnsIn(moves: readonly ListedMove[]): ListedTurn[] {
  const turns: ListedMove[][] = [];
  for (const [index, move] of moves.entries()) {
    if (move.by !== moves[index - 1]?.by) turns.push([]);
    turns[turns.length - 1].push(move);
  }
  return turns;
}

/** As in "2 hits in 5, sunk the cruiser". */
export function salvoInWords(salvo: ListedTurn): string {
  const hits = salvo.filter(isHit);
  const named = hits.flatMap(({ text }) => (text === "hit" ? [] : text === "sunk" ? "sunk a ship" : text));
  return [`${hits.length > 0 ? plural(hits.length, "hit") : "no hits"} in ${salvo.length}`, ...named].join(
    ", ",
  );
}
