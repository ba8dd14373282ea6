/** What the screens of a game on paper say. */

import { squareOf } from "../../game/board/square.ts";
import { TILE } from "../../game/board/tiles.ts";
import type { Rules } from "../../game/events.ts";
import type { GameState } from "../../game/state.ts";
import { plural } from "../../game/text.ts";
import type { Waters } from "../maps/scene.ts";
import { basisInWords, bestInWords, chanceInWords } from "../words/odds-words.ts";
import { nearestPreset, rulesTitle } from "../words/rules-title.ts";
import type { Advice, PaperRecorder } from "./recorder.ts";

/** Every log on paper is `solo`, so the title leaves that out. */
export function paperRulesTitle(rules: Rules): string {
  return rulesTitle({ ...rules, turns: nearestPreset(rules).turns });
}

export function paperTitle(rules: Rules): string {
  return `${paperRulesTitle(rules)} on paper`;
}

export function shipsLeftInWords({ fleet, afloat }: Waters): string {
  const sizes = fleet.filter((ship) => !ship.includes(TILE.sunk)).map((ship) => ship.length);
  if (afloat === 0) return "No ship is left.";
  return `Ships left: ${sizes.length > afloat ? `${afloat} of ` : ""}${sizes.join(", ")}.`;
}

/** What to do now, and then the odds behind it. */
export function adviceInWords(
  { odds, shots }: Advice,
  { salvo, unanswered, position }: PaperRecorder,
): [string, string] {
  const reasons = `${bestInWords(odds, position.radar)} ${basisInWords(odds)}`;
  if (unanswered) return [`${unanswered} was fired at, and still needs its answer.`, basisInWords(odds)];
  if (salvo.answered > 0 || shots.length < salvo.size)
    return [`Still to answer in this salvo: ${shots.join(", ")}.`, basisInWords(odds)];
  const chances = shots.map((name) => {
    const { row, column } = squareOf(name);
    return `${name} (${chanceInWords(odds.odds[row][column], odds.exact)})`;
  });
  return [`Fire at ${chances.join(", ")}.`, reasons];
}

export function resultInWords(state: GameState): string {
  const you = state.first;
  const { shots, hits } = state.sides[you];
  const score = `${plural(shots, "shot")}, ${plural(hits, "hit")}`;
  if (state.reason === "fleet-sunk") return `You win: the whole fleet is sunk. ${score}.`;
  return `${state.winner === you ? "You win: the other side forfeits" : "You resign"}. ${score}.`;
}

/** The further kinds of answer that each value of `announce` brings. */
const ANNOUNCE_EXAMPLES: Readonly<Record<Rules["announce"], [string, string][]>> = {
  sunk: [],
  size: [],
  position: [["B2 sunk B1-B2", "with the ship's ends if there is doubt"]],
  hit: [["B2 hit 3", "a hit, with the size of the ship struck"]],
};

/** What can be typed under these rules. */
export function paperHelp({ state: { rules }, salvo }: PaperRecorder): [typed: string, meaning: string][] {
  const rows: ([string, string] | false)[] = [
    ["B2 miss, B2 hit", "a shot and its answer"],
    ["B2 sunk 2", "a sinking, with the ship's size or name if there is doubt"],
    ...ANNOUNCE_EXAMPLES[rules.announce],
    rules.close && ["B2 close", "water beside an unhit ship square"],
    rules.close && ["B2 hit cleared B1", "a hit after which B1 is no longer close"],
    ["miss", "the answer to the advised shot"],
    salvo.size > 1 && ["A1 hit, B2 miss", "a salvo on one line, in any order"],
    salvo.size > 1 && ["shots 3", "your salvos have 3 shots from now on"],
    ["undo, undo 3", "take back the latest shots"],
    ["resign", "end the game, as when your own fleet is sunk"],
    ["quit", "leave: every answer is saved already"],
  ];
  return rows.filter((row) => row !== false);
}
