/** A network game in which a program plays this side. */

import type { Match } from "../../app/matches/match.ts";
import { verdictOn } from "../../app/words/verdict.ts";
import { Narrator, rulesInWords, rulesTitle } from "../../app/words/words.ts";
import { enemyOf } from "../../game/events.ts";
import { print, warn } from "../../ui/text/output.ts";
import { farewell } from "./farewell.ts";

export async function playUnattended(match: Match): Promise<Match[]> {
  const { game } = match.referee;
  const { rules } = game.state;
  const opening = new Narrator(game.state);
  process.on("exit", () => warn(...farewell(match)));
  print(`${opening.name("p1")} against ${opening.name("p2")}, ${rulesTitle(rules)}. ${rulesInWords(rules)}`);
  game.subscribe((event) => {
    const narrator = new Narrator(game.state);
    if (event.type === "shot.answered") print(narrator.exchange(enemyOf(event.player), event));
    if (event.type === "hint.taken") print(`${narrator.event(event)}.`);
    if (event.type === "game.won") print(narrator.win(event));
  });
  if (match.notice) warn(match.notice);
  match.start(warn);
  await match.finish().finally(() => match.dismiss());
  if (game.state.winner) print(verdictOn(game.events).text);
  return [match];
}
