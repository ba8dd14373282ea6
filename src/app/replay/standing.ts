import { type GameEvent, type GameStarted, winIn } from "../../game/events.ts";
import type { GameState } from "../../game/state.ts";
import { sentence } from "../../game/text.ts";
import { audit, unrevealedIn } from "../../log/audit.ts";
import { STYLE, type Style } from "../words/line.ts";
import { foulPlayInWords, verdictOn } from "../words/verdict.ts";
import { Narrator } from "../words/words.ts";

/** What is known of a log beyond its events. */
export interface Provenance {
  /** What `verify` holds against it. */
  readonly fault?: { readonly isCheating: boolean; readonly message: string };
  /** Whether the game went on after its last event. */
  readonly isCut?: boolean;
  /** Whether the whole game is over, so that advice on a part of it spoils nothing. */
  readonly isFinished?: boolean;
  /** Whether it is being played now. */
  readonly isLive?: boolean;
}

/** For the first `shown` events of an intact log. The audit needs all of it, since the fleets are revealed last. */
export function provenanceOf(whole: readonly GameEvent[], shown = whole.length): Provenance {
  const cheat = audit(whole);
  return {
    isCut: shown < whole.length,
    isFinished: whole.some(({ type }) => type === "game.won"),
    ...(cheat && { fault: { isCheating: true, message: cheat.message } }),
  };
}

export function playersInWords(start: Pick<GameStarted, "players" | "rules">): string {
  const narrator = new Narrator(start);
  return `${narrator.introduce("p1")} v ${narrator.introduce("p2")}`;
}

/** How a logged game stands: won, unfinished, damaged, or spoilt by a cheat. */
export function standingOf(
  events: readonly GameEvent[],
  last: GameState,
  { fault, isCut, isLive }: Provenance,
): { text: string; style: Style } {
  const narrator = new Narrator(last);
  const win = winIn(events);
  if (fault?.isCheating) return { text: foulPlayInWords(fault.message, events), style: STYLE.bad };
  if (fault)
    return { text: `The log is damaged, and shown as far as it is good. ${fault.message}`, style: STYLE.bad };
  if (win && !isCut && unrevealedIn(events))
    return { text: `${narrator.win(win)} ${verdictOn(events).text}`, style: STYLE.warning };
  if (win) return { text: narrator.win(win), style: STYLE.strong };
  const due = last.turn ? `${narrator.name(last.turn.player)} to shoot` : "the fleets are being placed";
  return {
    text: isCut
      ? "This is only the start of a longer game."
      : sentence(`${isLive ? "live" : "unfinished"}: ${due}`),
    style: STYLE.warning,
  };
}
