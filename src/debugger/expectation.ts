/** The result of a log as text, for a test to compare and a person to review. */
import { allSquares, type Board, formatSquare, isOnBoard, squareOf } from "../game/board/square.ts";
import { openWater, putTile, type Tile, type Tiles, tileAt } from "../game/board/tiles.ts";
import { dueOf, formatDue } from "../game/due.ts";
import { type GameEvent, PLAYERS, type Player } from "../game/events.ts";
import { GameActor } from "../game/fold.ts";
import { type GameState, mapsOf } from "../game/state.ts";
import { plural, sanitize } from "../game/text.ts";
import { faultIn } from "../log/audit.ts";
import { parseReading, type Reading } from "../log/parse.ts";

export const MAP_NAMES = ["p1 own", "p1 radar", "p2 own", "p2 radar"] as const;
export type MapName = (typeof MAP_NAMES)[number];

/** Comes before each map's changes in an event's line. */
export const BAR = " | ";

/**
 * The whole game: a line for each event, such as `5 response shot.answered p2 A1 hit | p1 radar x A1 | p2 own x A1`,
 * then the refusal if there is one, the score and the last maps.
 */
export function expectationOf(reading: Reading): string {
  const { events, state } = reading;
  const actor = new GameActor();
  const lines = events.map((event) => eventLine(actor.state, event, actor.send(event).state));
  const fault = faultIn(reading);
  if (fault) lines.push(`refused: line ${fault.line}, ${fault.code}: ${sanitize(fault.message)}`);
  if (events.length > 0)
    lines.push(
      "",
      winnerLine(state),
      `due: ${formatDue(dueOf(state))}`,
      scoreLine(state),
      ...mapLines(state),
    );
  return `${lines.join("\n")}\n`;
}

/**
 * Only the end of the game, for a snapshot test. People hold snapshots of this, so it never changes.
 * It leaves out messages, whose wording may improve from one release to the next.
 */
export function describeLog(input: string | Uint8Array): string {
  const reading = parseReading(input);
  const { events, state } = reading;
  const fault = faultIn(reading);
  const lines = [fault ? `refused: line ${fault.line}, ${fault.code}` : "valid", `events: ${events.length}`];
  if (events.length > 0) lines.push(`phase: ${state.phase}`, winnerLine(state), ...mapLines(state));
  return `${lines.join("\n")}\n`;
}

function eventLine(before: GameState, event: GameEvent, after: GameState): string {
  const words = [
    event.type,
    "player" in event && event.player,
    "square" in event && event.square,
    "result" in event && event.result,
  ];
  const head = `${String(event.seq).padEnd(3)} ${after.phase.padEnd(8)} ${words.filter(Boolean).join(" ")}`;
  const changes = MAP_NAMES.flatMap((name) => {
    const change = changeOf(
      before.seq < 0 ? undefined : mapNamed(before, name),
      mapNamed(after, name),
      after.rules,
    );
    return change ? [`${name} ${change}`] : [];
  });
  return [head, ...changes].join(BAR);
}

/** Null for a hidden fleet. */
export function mapNamed(state: GameState, name: MapName): Tiles | null {
  const { own, radar } = mapsOf(state, name.slice(0, 2) as Player);
  return name.endsWith("own") ? own : radar;
}

/** Each new tile and its squares, as in `X A1 A2, O B1`. */
function changeOf(before: Tiles | null | undefined, after: Tiles | null, board: Board): string {
  if (!after) return before === null ? "" : "hidden";
  const old = before ?? openWater(board);
  if (after.every((row, index) => row === old[index])) return "";
  const changed = allSquares(board).filter((square) => tileAt(old, square) !== tileAt(after, square));
  return [...new Set(changed.map((square) => tileAt(after, square)))]
    .map((tile) =>
      [tile, ...changed.filter((square) => tileAt(after, square) === tile).map(formatSquare)].join(" "),
    )
    .join(", ");
}

/** The changes that an event's line lists for one map. */
export function changeIn(line: string, name: MapName): string {
  const part = line.split(BAR).find((each) => each.startsWith(name));
  return part?.slice(name.length).trim() ?? "";
}

/** A map after a change. The change may have been edited by hand, so whatever is not a square is passed over. */
export function withChange(before: Tiles | null, change: string, board: Board): Tiles {
  const tiles = [...(before ?? openWater(board))];
  for (const [tile, ...names] of change.split(", ").map((part) => part.split(" ")))
    for (const square of names.filter((name) => /^[A-Z]{1,2}[1-9]\d?$/.test(name)).map(squareOf))
      if (tile.length === 1 && isOnBoard(square, board)) putTile(tiles, square, tile as Tile);
  return tiles;
}

function winnerLine({ winner, reason }: GameState): string {
  return `winner: ${winner ? `${winner} (${reason})` : "none"}`;
}

function scoreLine({ sides }: GameState): string {
  const scores = PLAYERS.map((player) => {
    const { shots, hits, wrecks } = sides[player];
    return `${player} ${plural(shots, "shot")}, ${plural(hits, "hit")}, ${wrecks.length} sunk`;
  });
  return `score: ${scores.join("; ")}`;
}

function mapLines(state: GameState): string[] {
  const pair = (left: string, right: string): string =>
    `${left.padEnd(Math.max(state.rules.columns, 9))}   ${right}`;
  return PLAYERS.flatMap((player) => {
    const { own, radar } = mapsOf(state, player);
    return [
      "",
      pair(`${player} ${own ? "own" : "hidden"}`, `${player} radar`),
      ...radar.map((row, index) => pair(own?.[index] ?? "", row)),
    ];
  });
}
