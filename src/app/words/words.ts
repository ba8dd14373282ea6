/** A game in plain words. */

import { shipName } from "../../game/board/ship.ts";
import { ABSENT, OUT_OF_TIME } from "../../game/clocks.ts";
import { type Answer, enemyOf, type GameEvent, type GameWon, type Player } from "../../game/events.ts";
import type { Game } from "../../game/state.ts";
import { percent, plural, shortened } from "../../game/text.ts";
import { cheats } from "../../players/roster.ts";
import { rulesTitle } from "./rules-title.ts";

export const CHEAT_WARNING = "This opponent cheats: it can see your fleet.";

export { ruleChoiceInWords, rulesInWords } from "../../game/rules-in-words.ts";
export { rulesTitle };

const LONGEST_NAME = 24;
/** For narrow panes, where what happened matters more than to whom. */
export const SHORT_NAME = 8;

/** Tells a game to one of its players, or, without `you`, to an onlooker. */
export class Narrator {
  constructor(
    private readonly game: Pick<Game, "players" | "rules">,
    readonly you?: Player,
    private readonly longestName = LONGEST_NAME,
  ) {}

  name(player: Player): string {
    if (player === this.you) return "You";
    const [own, other] = [player, enemyOf(player)].map((each) =>
      shortened(this.game.players[each].name.trim(), this.longestName),
    );
    if (own === "" || this.you || own !== other) return own || player;
    return shortened(`${player} ${own}`, this.longestName);
  }

  /** As in "your" or "Ann's". */
  whose(player: Player, startsSentence = false): string {
    if (player !== this.you) return `${this.name(player)}'s`;
    return startsSentence ? "Your" : "your";
  }

  /** The name, with a word on a cheat or on a player at another machine. */
  introduce(player: Player): string {
    const { agent } = this.game.players[player];
    return this.name(player) + (cheats(agent) ? " (cheats)" : agent === "remote" ? " (remote)" : "");
  }

  /** A name and a verb that agrees with it. */
  does(player: Player, verb: string): string {
    return `${this.name(player)} ${verb}${player === this.you ? "" : "s"}`;
  }

  answer({ result, ship }: Answer): string {
    if (result === "miss") return this.game.rules.close ? "water" : "miss";
    return ship ? `${result} the ${shipName(ship.size)}` : result;
  }

  /** A shot and its answer in one sentence. */
  exchange(attacker: Player, answer: Answer): string {
    const emphasis = answer.result === "miss" || answer.result === "close" ? "." : "!";
    return `${this.does(attacker, "fire")} at ${answer.square}: ${this.answer(answer)}${emphasis}`;
  }

  win({ player, reason, cause }: GameWon): string {
    const loser = enemyOf(player);
    if (reason === "resigned") return `${this.does(loser, "resign")}. ${this.does(player, "win")}.`;
    if (cause === OUT_OF_TIME) return `${this.does(loser, "run")} out of time. ${this.does(player, "win")}.`;
    if (cause === ABSENT) return `${this.does(loser, "stay")} away. ${this.does(player, "claim")} the win.`;
    if (reason === "forfeit")
      return `${this.does(loser, "forfeit")} (${shortened(cause ?? "", LONGEST_NAME)}). ${this.does(player, "win")}.`;
    return `${this.does(player, "win")}: ${this.whose(loser)} fleet is sunk${player === this.you ? "!" : "."}`;
  }

  score({ sides }: Game, player: Player): string {
    const { shots, hits } = sides[player];
    return `${this.name(player)}: ${plural(shots, "shot")}, ${plural(hits, "hit")}${shots > 0 ? `, ${percent(hits / shots)} accuracy` : ""}`;
  }

  /** The sentence that tells the players of an event as it happens, if they are told of it. */
  report(event: GameEvent): string | undefined {
    switch (event.type) {
      case "shot.answered":
        return this.exchange(enemyOf(event.player), event);
      case "hint.taken":
        return event.player === this.you ? undefined : `${this.event(event)}.`;
      case "game.won":
        return this.win(event);
      case "game.started":
      case "player.joined":
      case "fleet.placed":
      case "turn.started":
      case "shot.fired":
      case "shot.undone":
      case "fleet.revealed":
        return undefined;
      default:
        return event satisfies never;
    }
  }

  /** An event as one line of a list. */
  event(event: GameEvent): string {
    switch (event.type) {
      case "game.started":
        return `${this.name("p1")} against ${this.name("p2")}, ${rulesTitle(event.rules)}`;
      case "player.joined":
        return `${event.name} joins as ${event.player}`;
      case "fleet.placed":
        return `${this.does(event.player, "place")} a ${event.ships ? "" : "hidden "}fleet`;
      case "turn.started":
        return `${this.name(event.player)} to shoot`;
      case "hint.taken":
        return `${this.does(event.player, "take")} a hint`;
      case "shot.fired":
        return `${this.does(event.player, "fire")} at ${event.square}`;
      case "shot.answered":
        return `${event.square}: ${this.answer(event)}${event.cleared ? `, clears ${event.cleared.join(" ")}` : ""}`;
      case "shot.undone":
        return `${this.does(event.player, "take")} back ${event.square}`;
      case "game.won":
        return this.win(event);
      case "fleet.revealed":
        return `${this.does(event.player, "reveal")} the fleet`;
    }
  }
}
