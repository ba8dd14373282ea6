/** A player's position for a program that learns: as numbers, and as text for a language model. */

import { formatRow, rangeOf, squareOf } from "../game/board/square.ts";
import { TILE } from "../game/board/tiles.ts";
import { enemyOf, type GameEvent, type Player, type Rules, type ShotAnswered } from "../game/events.ts";
import { rulesInWords } from "../game/rules-in-words.ts";
import { type GameState, shipsAfloat } from "../game/state.ts";
import { plural } from "../game/text.ts";
import { isSalvo, isSolo } from "../game/turns.ts";

export interface Observation {
  /** The enemy's waters, a row at a time: 0 unknown, 1 miss, 2 hit, 3 sunk, 4 close, 5 fired in this salvo. */
  readonly grid: number[][];
  /** For each square in reading order, 1 if it can be fired at and 0 if not. */
  readonly mask: number[];
  /** The rules, the board and the latest answers. */
  readonly text: string;
}

const PENDING = "+";
/** A tile's place here is its number in the grid. */
const TILES = [TILE.water, TILE.miss, TILE.hit, TILE.sunk, TILE.close, PENDING];

interface DrawnRow {
  readonly tiles: string;
  readonly numbers: readonly number[];
  readonly open: readonly number[];
  readonly text: string;
}

/** The latest drawing of each game. A training run makes millions, and a shot mostly changes only one row. */
const drawings = new WeakMap<Rules, { readonly heading: string; readonly rows: DrawnRow[] }>();

/** It uses only the answers to shots, so it gives no fleet away, whatever the state and the events hold. */
export function observationOf(state: GameState, events: readonly GameEvent[], you: Player): Observation {
  const { rules, turn, winner } = state;
  const pending = !winner && turn?.player === you ? turn.unanswered : [];
  const radar = [...state.sides[you].radar];
  for (const { row, column } of pending.map(squareOf))
    radar[row] = radar[row].slice(0, column) + PENDING + radar[row].slice(column + 1);

  const drawing = drawings.get(rules) ?? { heading: headingOf(rules), rows: [] };
  drawings.set(rules, drawing);
  const { rows } = drawing;
  let text = drawing.heading;
  for (const [row, tiles] of radar.entries()) {
    if (rows[row]?.tiles !== tiles) rows[row] = drawRow(row, tiles);
    text += rows[row].text;
  }
  const grid = rows.map(({ numbers }) => numbers.slice());
  const mask = ([] as number[]).concat(...rows.map(({ open }) => open));
  if (winner) mask.fill(0);
  text += "\n\n";
  for (const answer of latestAnswers(events, you)) text += `${answerText(answer, you)}\n`;
  return { grid, mask, text: `${text}${fleetsText(state, you)}\n${nextText(state, you)}` };
}

function drawRow(row: number, tiles: string): DrawnRow {
  const marks = tiles.split("");
  const numbers = marks.map((mark) => TILES.indexOf(mark));
  const open = numbers.map((number) => (number === 0 ? 1 : 0));
  return { tiles, numbers, open, text: `\n${formatRow(row).padEnd(2)}  ${marks.join("  ")}` };
}

/** The rules, the meaning of the tiles, and the numbers of the columns. */
function headingOf(rules: Rules): string {
  const close = rules.close ? ` ${TILE.close} is water beside a ship square that is not hit yet.` : "";
  const pending = isSalvo(rules) ? ` ${PENDING} is a shot of this salvo.` : "";
  const columns = Array.from({ length: rules.columns }, (_, column) => String(column + 1).padStart(3));
  return `Battleships: sink the enemy's hidden ships, which lie across or down. ${rulesInWords(rules)}
${TILE.water} is unknown, ${TILE.miss} a miss, ${TILE.hit} a hit, and ${TILE.sunk} a hit that is known to be on a sunk ship.${close}${pending}

  ${columns.join("")}`;
}

/** The answers to the player's latest turn, and to the enemy's shots since. */
function latestAnswers(events: readonly GameEvent[], you: Player): ShotAnswered[] {
  const answered = events.findLastIndex((event) => event.type === "shot.answered" && event.player !== you);
  const turn = events.findLastIndex(({ type }, seq) => type === "turn.started" && seq < answered);
  return events.slice(turn + 1).filter((event) => event.type === "shot.answered");
}

function answerText({ player, square, result, ship }: ShotAnswered, you: Player): string {
  const size = ship ? ` a ship of ${ship.size}` : "";
  return `${player === you ? "The enemy" : "You"} fired at ${square}: ${result}${size}.`;
}

function fleetsText(state: GameState, you: Player): string {
  const { wrecks, shots } = state.sides[you];
  const afloat = [...state.rules.fleet];
  for (const { size } of wrecks) if (size && afloat.includes(size)) afloat.splice(afloat.indexOf(size), 1);
  const count = shipsAfloat(state, enemyOf(you));
  // Under some rules, a sinking does not tell the size.
  const sizes = count > 0 && afloat.length === count ? ` (${afloat.join(", ")})` : "";
  const own = isSolo(state.rules) ? "" : `, and you have ${shipsAfloat(state, you)}`;
  return `After ${plural(shots, "shot")}, the enemy has ${plural(count, "ship")} afloat${sizes}${own}.`;
}

function nextText({ winner, turn, rules }: GameState, you: Player): string {
  if (winner) return `The game is over, and you have ${winner === you ? "won" : "lost"}.`;
  const salvo = turn && turn.unfired > 1 ? ` This salvo has ${turn.unfired} shots left, one at a time.` : "";
  return `Fire at one unknown square, from ${rangeOf(rules)}: the letter is the row.${salvo}`;
}
