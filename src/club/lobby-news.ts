/**
 * Tells sockets that the lobby has changed. Each one that is told loads the lobby, which costs as much as many moves.
 * So a socket that follows a game is told only what may need its player elsewhere, and the rest when it stops following.
 */
import type { ChangeNotice } from "./store/tables.ts";

/** Changes within this time are told as one. */
const DELAY_MS = 250;

export interface LobbyReader {
  readonly member?: string;
  /** The games that it follows. */
  readonly games: ReadonlyMap<string, unknown>;
  send(message: { say: "lobby" }): void;
}

export class LobbyNews {
  /** Whether each has missed a change. */
  private readonly readers = new Map<LobbyReader, boolean>();
  private notices: ChangeNotice[] = [];

  add(reader: LobbyReader): void {
    this.tell(reader);
  }

  remove(reader: LobbyReader): void {
    this.readers.delete(reader);
  }

  tellIfMissed(reader: LobbyReader): void {
    if (this.readers.get(reader)) this.tell(reader);
  }

  note(notice: ChangeNotice): void {
    if (this.readers.size > 0 && this.notices.push(notice) === 1)
      setTimeout(() => this.tellAll(), DELAY_MS).unref();
  }

  private tellAll(): void {
    const notices = this.notices.splice(0);
    const isAnything = notices.some(({ game }) => !game);
    const isPublic = notices.some(({ isNewStatus }) => isNewStatus);
    const byPlayer = new Map<string | undefined, ChangeNotice[]>();
    for (const notice of notices)
      for (const player of notice.players ?? [])
        byPlayer.set(player, [...(byPlayer.get(player) ?? []), notice]);
    for (const reader of this.readers.keys()) {
      const { games, member } = reader;
      const own = byPlayer.get(member) ?? [];
      const isUrgent = own.some(({ game = "", isNewStatus }) => isNewStatus || !games.has(game));
      if (isAnything || isUrgent || (isPublic && games.size === 0)) this.tell(reader);
      else if (isPublic || own.length > 0) this.readers.set(reader, true);
    }
  }

  private tell(reader: LobbyReader): void {
    this.readers.set(reader, false);
    reader.send({ say: "lobby" });
  }
}
