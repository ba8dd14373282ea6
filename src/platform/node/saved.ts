import { existsSync, mkdirSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import envPaths from "env-paths";
import { enemyOf, type GameEvent, type GameStarted, PLAYERS, type Player } from "../../game/events.ts";
import { asRefusal, Refusal, refusalFrom, unlessRefused } from "../../game/refusal.ts";
import { type Game, isOnPaper, isOverNetwork } from "../../game/state.ts";
import { isSolo } from "../../game/turns.ts";
import { damageIn, formatFault, openingOf, parseReading } from "../../log/parse.ts";
import { parseJson } from "../../log/records.ts";
import { validateEvent } from "../../log/validate.ts";
import { logName } from "../../referee/open-log.ts";
import { type Outline, outlineOf, type SavedGame } from "../../referee/saved-game.ts";
import { hiddenFleetIn } from "../../referee/seating.ts";
import { warn } from "../../ui/text/output.ts";
import { onDisk, readBytes } from "./files.ts";
import { loadSecrets } from "./secrets-file.ts";

export interface SavedFile {
  readonly file: string;
  readonly modified: Date;
  readonly size: number;
}

export function dataFolder(): string {
  return process.env.BATTLE_HOME || envPaths("battle", { suffix: "" }).data;
}

/** An unused path in the data folder, named for the local time. */
export function newLogPath(now = new Date(), folder = dataFolder()): string {
  onDisk("write", `the data folder ${folder} (BATTLE_HOME chooses another)`, () =>
    mkdirSync(folder, { recursive: true }),
  );
  for (let copy = 1; ; copy++) {
    const path = join(folder, logName(now, copy));
    if (!existsSync(path)) return path;
  }
}

/** The games in the data folder, latest first, each read only when it is reached. */
export function* savedGames(): Generator<SavedGame> {
  for (const entry of savedFiles()) yield { ...entry, ...summarise(entry.file) };
}

/** The logs in the data folder, latest first. */
export function savedFiles(): SavedFile[] {
  const folder = dataFolder();
  if (!existsSync(folder)) return [];
  return onDisk("read", folder, () => readdirSync(folder))
    .filter((name) => name.endsWith(".jsonl"))
    .map((name) => ({
      file: join(folder, name),
      stats: statSync(join(folder, name), { throwIfNoEntry: false }),
    }))
    .flatMap(({ file, stats }) =>
      stats?.isFile() ? [{ file, modified: stats.mtime, size: stats.size }] : [],
    )
    .sort((a, b) => b.modified.getTime() - a.modified.getTime() || (a.file < b.file ? 1 : -1));
}

/** The valid logs whose first event passes `isWanted`, latest first. The others are not folded. */
export function* savedLogs(isWanted: (start: GameStarted) => boolean): Generator<readonly GameEvent[]> {
  for (const { file } of savedFiles()) {
    const bytes = unlessRefused(() => readBytes(file));
    const start = bytes && openingOf(bytes);
    const reading = start && isWanted(start) && parseReading(bytes);
    if (reading && !reading.fault) yield reading.events;
  }
}

/** The latest game in which its person has moved. With `passOver`, the latest that is not damaged. */
export function latestGame(passOver?: (damage: string) => void): string {
  for (const { file, start, untouched, obstacle = "" } of savedGames()) {
    if (passOver && !start) passOver(obstacle);
    else if (!untouched) return file;
  }
  throw new Refusal(
    "empty",
    `there is no game with a move in it in ${dataFolder()} yet: "battle" starts one`,
  );
}

/** The latest saved game that is not damaged, for a command that is given no file. */
export function latestValidGame(): string {
  return latestGame((damage) => warn(`battle: passing over a damaged log: ${damage}`));
}

const NO_SHOTS = { p1: 0, p2: 0 };

function summarise(file: string): Outline {
  try {
    const bytes = readBytes(file);
    return skimFinished(bytes) ?? foldWhole(file, bytes);
  } catch (error) {
    return { events: 0, shots: NO_SHOTS, obstacle: asRefusal(error).message };
  }
}

/** Folding a thousand logs would take seconds, so a finished log with correctly numbered lines is not folded. */
function skimFinished(bytes: Buffer): Outline | undefined {
  const lines = bytes.toString("latin1").trimEnd().split("\n", 20_000);
  if (!lines.every((line, seq) => line.startsWith(`{"seq":${seq},`) && line.endsWith("}"))) return undefined;
  const [start, win] = [lines[0], lines[lines.length - 1]].map((line) =>
    unlessRefused(() => validateEvent(parseJson(Buffer.from(line, "latin1").toString()))),
  );
  if (start?.type !== "game.started" || win?.type !== "game.won") return undefined;
  const count = (type: string, player: Player): number =>
    lines.filter((line) => line.includes(`"type":"${type}","player":"${player}"`)).length;
  const shotsBy = (player: Player): number =>
    count("shot.answered", enemyOf(player)) - count("shot.undone", player);
  const shots = { p1: shotsBy("p1"), p2: shotsBy("p2") };
  // With its fields in another order, a log's shots cannot be counted this way.
  if (shots.p1 + shots.p2 === 0) return undefined;
  const setup = (): Buffer => Buffer.from(lines.slice(0, 1 + PLAYERS.length).join("\n"), "latin1");
  const onPaper = isSolo(start.rules) && isOnPaper(parseReading(setup()).state);
  return { start, win, events: lines.length, shots, onPaper };
}

function foldWhole(file: string, bytes: Buffer): Outline {
  const reading = parseReading(bytes);
  const { events, state } = reading;
  const damage = damageIn(reading);
  if (damage) return { events: events.length, shots: NO_SHOTS, obstacle: formatFault(file, damage) };
  const outline = outlineOf(events);
  return { ...outline, obstacle: outline.win ? undefined : missingPart(file, state) };
}

function missingPart(file: string, game: Game): string | undefined {
  if (isOverNetwork(game)) return refusalFrom(() => loadSecrets(file))?.message;
  const hidden = isOnPaper(game) ? undefined : hiddenFleetIn(game);
  return hidden && `${file} lacks ${hidden}'s fleet`;
}
