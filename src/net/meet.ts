/** How the two sides of a game come to be: for the first time, or from a log. */

import { setTimeout as sleep } from "node:timers/promises";
import { CONNECTION_DELAYS } from "../../machines/connection.ts";
import type { GameEvent, GameStarted, Seat } from "../core/events.ts";
import { whyUnknownTo } from "../core/known-rules.ts";
import { whyNoFleet } from "../core/placement.ts";
import { Refusal } from "../core/refusal.ts";
import { seenBy } from "../core/view.ts";
import { LogFile } from "../disk/log-file.ts";
import { opening } from "../engine/live-game.ts";
import { INITIAL_STATE } from "../log/fold.ts";
import { validateEvent } from "../log/validate.ts";
import { whyNot } from "../log/why-not.ts";
import { hostAndPort } from "./address.ts";
import { Connection } from "./connection.ts";
import { Guest } from "./guest.ts";
import { Host } from "./host.ts";
import { Listener } from "./listener.ts";
import type { Peer } from "./peer.ts";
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

/** Waits for the first guest with the code. */
export function hostGame(
  listener: Listener,
  setup: Pick<GameStarted, "rules" | "first">,
  { address, code, seat, path }: Meeting,
): Promise<Host> {
  return new Promise((resolve) => {
    listener.policy = {
      seatFor: () => "free",
      async admit(connection, hello) {
        const unknown = whyUnknownTo(setup.rules, hello.knows);
        if (unknown) return connection.hangUp(unknown);
        const events = opening({
          ...setup,
          players: { p1: seat, p2: { name: hello.name, agent: "remote" } },
        });
        const secrets = newSecrets({ you: "p1", address, code, token: hello.token });
        const file = LogFile.create(path(), events);
        saveSecrets(file.path, secrets);
        const host = new Host(file, events, secrets, listener);
        await host.admit(connection, hello);
        resolve(host);
      },
    };
  });
}

export async function joinGame({ address, code, seat, path }: Meeting): Promise<Guest> {
  const secrets = newSecrets({ you: "p2", address, code, token: randomHex() });
  const connection = Connection.dial(secrets, { name: seat.name, have: 0 });
  const silence = sleep(CONNECTION_DELAYS.greeting, new Refusal("network", "it does not answer"), {
    ref: false,
  });
  const start = await Promise.race([readOpening(connection, seat), silence]);
  if (start instanceof Refusal) {
    connection.hangUp();
    throw new Refusal("network", `cannot join ${address}: ${start.message}`);
  }
  const file = LogFile.create(path(), [start]);
  saveSecrets(file.path, secrets);
  return new Guest(file, [start], secrets, connection);
}

async function readOpening(connection: Connection, seat: Seat): Promise<GameStarted | Refusal> {
  for (let message = await connection.read(); message; message = await connection.read()) {
    if (message instanceof Refusal) return message;
    if (message.say === "refused") return new Refusal("network", message.reason);
    if (message.say === "event") return guestsOpening(message.event, seat);
  }
  return new Refusal("network", connection.why);
}

/** In each side's own log, it is the other who is remote. */
function guestsOpening(value: unknown, seat: Seat): GameStarted | Refusal {
  const start = validateEvent(value);
  if (start instanceof Refusal) return start;
  const refusal = whyNot(INITIAL_STATE, start);
  if (refusal || start.type !== "game.started") return refusal as Refusal;
  return (
    whyNoFleet(start.rules) ?? {
      ...seenBy(start, "p2"),
      players: { p1: { name: start.players.p1.name.slice(0, LONGEST_NAME), agent: "remote" }, p2: seat },
    }
  );
}

export async function rejoinGame(file: LogFile, events: readonly GameEvent[]): Promise<Peer> {
  const secrets = loadSecrets(file.path);
  if (secrets.you === "p2") return new Guest(file, events, secrets);
  const listener = new Listener(secrets.code);
  const peer = new Host(file, events, secrets, listener);
  const { host, port } = hostAndPort(secrets.address);
  await listener.open(host, port, "The guest will connect there, so resume once it is free");
  return peer;
}
