/** How the two ends of a game come to be: for the first time, or from a log. */
import type { GameEvent, GameStarted, Seat } from "../core/events.ts";
import { whyNoFleet } from "../core/placement.ts";
import { Refusal } from "../core/refusal.ts";
import { seenBy } from "../core/view.ts";
import { Fold } from "../log/fold.ts";
import { LogFile } from "../log/log-file.ts";
import { validateEvent } from "../log/validate.ts";
import { opening } from "../play/table.ts";
import { hostAndPort } from "./address.ts";
import { Call } from "./call.ts";
import { Door } from "./door.ts";
import type { End } from "./end.ts";
import { Guest } from "./guest.ts";
import { Host } from "./host.ts";
import { loadSecrets, newSecrets, randomHex, saveSecrets } from "./secrets.ts";
import { LONGEST_NAME } from "./wire.ts";

export interface Meeting {
  readonly address: string;
  readonly code: string;
  /** Who plays this side. */
  readonly seat: Seat;
  /** Where the log goes. It is made when the game starts. */
  path(): string;
}

/** Waits at an open door for the first guest with the code. */
export function hostGame(
  door: Door,
  game: Pick<GameStarted, "rules" | "first">,
  { address, code, seat, path }: Meeting,
): Promise<Host> {
  return new Promise((resolve) => {
    door.keeper = {
      seatFor: () => "free",
      admit(socket, hello) {
        const events = [
          opening({ ...game, players: { p1: seat, p2: { name: hello.name, agent: "remote" } } }),
        ];
        const secrets = newSecrets({ you: "p1", address, code, token: hello.token });
        const file = LogFile.create(path(), events);
        saveSecrets(file.path, secrets);
        const host = new Host(file, events, secrets, door);
        host.admit(socket, hello);
        resolve(host);
      },
    };
  });
}

export function joinGame({ address, code, seat, path }: Meeting): Promise<Guest> {
  const secrets = newSecrets({ you: "p2", address, code, token: randomHex() });
  return new Promise((resolve, reject) => {
    const fail = (why: string): void => {
      call.end();
      reject(new Refusal("network", `cannot join ${address}: ${why}`));
    };
    const call: Call = new Call(
      secrets,
      { name: seat.name, have: 0 },
      {
        drop: fail,
        hear(message) {
          if (message instanceof Refusal || message.say === "refused")
            return fail(message instanceof Refusal ? message.message : message.reason);
          if (message.say !== "event") return;
          const start = guestsOpening(message.event, seat);
          if (start instanceof Refusal) return fail(start.message);
          const file = LogFile.create(path(), [start]);
          saveSecrets(file.path, secrets);
          resolve(new Guest(file, [start], secrets, call));
        },
      },
    );
  });
}

/** In each side's own log, it is the other who is remote. */
function guestsOpening(value: unknown, seat: Seat): GameStarted | Refusal {
  const start = validateEvent(value);
  if (start instanceof Refusal) return start;
  const refusal = new Fold().accept(start);
  if (refusal || start.type !== "game.started") return refusal as Refusal;
  return (
    whyNoFleet(start.rules) ?? {
      ...seenBy(start, "p2"),
      players: { p1: { name: start.players.p1.name.slice(0, LONGEST_NAME), agent: "remote" }, p2: seat },
    }
  );
}

export async function rejoinGame(file: LogFile, events: readonly GameEvent[]): Promise<End> {
  const secrets = loadSecrets(file.path);
  if (secrets.you === "p2") return new Guest(file, events, secrets);
  const door = new Door(secrets.code);
  const end = new Host(file, events, secrets, door);
  const { host, port } = hostAndPort(secrets.address);
  await door.open(host, port, "The guest will call there, so resume once it is free");
  return end;
}
