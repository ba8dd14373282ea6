/** A terminal as a club's client needs it. */
import { existsSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { WebSocket } from "ws";
import { MOST_REPLY_BYTES } from "../../../app/club/api.ts";
import { ClubClient } from "../../../app/club/client.ts";
import { interpret } from "../../../app/replay/commands.ts";
import { Debugger } from "../../../debugger/debugger.ts";
import type { GameEvent } from "../../../game/events.ts";
import { formatLog } from "../../../log/format.ts";
import { NodeSocket } from "../../../net/node-socket.ts";
import { ring } from "../../../ui/text/output.ts";
import { createWhole, onDisk } from "../files.ts";
import { dataFolder } from "../saved.ts";
import type { ClubAccount } from "./accounts.ts";

export function terminalClient(account: ClubAccount): ClubClient {
  return new ClubClient({
    url: account.load().url,
    account,
    dial: (address) => new NodeSocket(new WebSocket(address, { maxPayload: MOST_REPLY_BYTES })),
    // The game's own screen rings for its turns, and a bot needs no bell.
    alert: (_, call) => void (call && !call.isShown && account.load().kind !== "bot" && ring()),
    replayOf: (reading, options) => ({ session: new Debugger(reading, options), interpret }),
    keep: (file, events) => void keepLog(file, events),
    download: (file, events) => `The log is saved as ${keepLog(file, events)}`,
  });
}

/** A finished game never changes, so a file that is there already stays. The other player may be writing it just now. */
function keepLog(file: string, events: readonly GameEvent[]): string {
  const path = join(dataFolder(), `${file}.jsonl`);
  try {
    saveLog(path, events);
  } catch (error) {
    if (!existsSync(path)) throw error;
  }
  return path;
}

export function saveLog(path: string, events: readonly GameEvent[]): void {
  onDisk("write", path, () => {
    mkdirSync(dirname(path), { recursive: true });
    createWhole(path, formatLog(events));
  });
}
