/** Training as a dialogue. */

import type { Navigation } from "../../app/navigation.ts";
import { wordIn } from "../../app/play/orders.ts";
import type { Exercise, Trainer } from "../../app/stats/trainer.ts";
import { flowed, wrapped } from "../../app/words/line.ts";
import { PERCENT_TITLE } from "../../app/words/odds-words.ts";
import { rangeOf } from "../../game/board/square.ts";
import { TILE } from "../../game/board/tiles.ts";
import { legend } from "../board.ts";
import { mapLines } from "./maps.ts";
import { outputWidth, print } from "./output.ts";
import type { Prompt } from "./prompt.ts";

export async function trainByLine(trainer: Trainer, prompt: Prompt): Promise<Navigation> {
  for (;;) {
    await trainer.next();
    const exit = await askForSquare(trainer, prompt);
    if (exit) {
      print(`${trainer.score}.`);
      return exit;
    }
    const { outcome, waters, rules } = trainer.exercise as Exercise;
    if (!outcome) continue;
    const drawing = { tiles: waters.tiles, heat: outcome.heat };
    print(...mapLines(PERCENT_TITLE, drawing, rules, Number.POSITIVE_INFINITY));
    say(`${outcome.verdict}. ${outcome.reason}`, outcome.lesson, `${trainer.score}.`);
  }
}

/** Until a square is chosen, or the position is skipped. Returns the way out, if the person leaves. */
async function askForSquare(trainer: Trainer, prompt: Prompt): Promise<Navigation | undefined> {
  const { title, origin, setting, question, waters, rules } = trainer.exercise as Exercise;
  const help = `Type a square (${rangeOf(rules)}), or skip, back or quit.`;
  const afloat = waters.fleet.filter((ship) => !ship.includes(TILE.sunk)).map(({ length }) => length);
  // A sinking may not have told its size.
  const sizes = afloat.length === waters.afloat ? ` (${afloat.join(", ")})` : "";
  print("");
  say(`${title}. ${origin}`, setting);
  print(...mapLines(`${waters.title}: ${waters.afloat} afloat${sizes}`, waters, rules, outputWidth()));
  print(...flowed(legend(rules.close), outputWidth()), help);
  while (!trainer.exercise?.outcome) {
    const line = (await prompt.ask(question))?.trim().toLowerCase() ?? "quit";
    if (wordIn(line) === "quit") return { type: "quit" };
    if (line === "back") return { type: "back" };
    if (line === "skip") break;
    const advice = line === "" || wordIn(line) ? help : await trainer.choose(line);
    if (advice) print(advice);
  }
  return undefined;
}

function say(...texts: readonly string[]): void {
  print(...texts.flatMap((text) => wrapped(text, outputWidth())));
}
