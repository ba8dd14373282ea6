/** Earlier releases wrote some facts as sentences in `note`. Reading moves them into their fields; the file stays as it is. */
import { type GameEvent, type GameStarted, PLAYERS, type Player } from "../game/events.ts";
import { isSolo } from "../game/turns.ts";

const EARLIER_PLAYER = /^(.*) played (p[12]) up to event (\d{1,9})\.$\n?/gm;
const SALVO = /^salvo (\d{1,3}) of ([1-9]\d{0,2})$/;

/** A valid event as this release would have written it. `start` is the first event of its log. */
export function migrate(event: GameEvent, start: GameStarted): GameEvent {
  if (event.note === undefined) return event;
  if (event.type === "game.started") return withSalvoSize(withEarlierPlayers(event));
  if (event.type !== "shot.fired") return event;
  const { note, ...shot } = event;
  const salvo = salvoIn(note, start);
  return salvo ? { ...shot, salvo } : event;
}

export function migrateLog(events: readonly GameEvent[]): GameEvent[] {
  return events.map((event) => migrate(event, events[0] as GameStarted));
}

function withEarlierPlayers(start: GameStarted): GameStarted {
  const { note = "", ...rest } = start;
  const earlierPlayers = [...note.matchAll(EARLIER_PLAYER)].map(([, name, player, until]) => ({
    player: player as Player,
    name,
    until: Number(until),
  }));
  if (!start.forkedFrom || start.earlierPlayers || earlierPlayers.length === 0) return start;
  const otherText = note.replace(EARLIER_PLAYER, "").trimEnd();
  return { ...rest, earlierPlayers, ...(otherText && { note: otherText }) };
}

function withSalvoSize(start: GameStarted): GameStarted {
  const { note, ...rest } = start;
  const salvo = salvoIn(note, start);
  return salvo ? { ...rest, salvoSize: salvo.size } : start;
}

/** Only games on paper had such notes. In any other game, a note is a bot's own text. */
function salvoIn(note = "", { rules, players }: GameStarted): { shot: number; size: number } | undefined {
  const [found, shot, size] = SALVO.exec(note) ?? [];
  const mayBeOnPaper = isSolo(rules) && PLAYERS.every((player) => players[player].agent === "human");
  return found && mayBeOnPaper ? { shot: Number(shot), size: Number(size) } : undefined;
}
